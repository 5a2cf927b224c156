// Serves dist/ on the port in PORT or 8080, or on any other if that is taken.
import { serve } from "./static-server.js";

const { address } = await serve("dist", { port: Number(process.env.PORT ?? 8080) }).catch(() => serve("dist"));
console.log(`\nGridplay is at ${address} (Ctrl+C stops it)`);
