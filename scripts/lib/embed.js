// Bundles the custom elements into gridplay.js, in the folder given.
import { join } from "node:path";
import { build } from "esbuild";

await build({
  entryPoints: ["src/embed/script.js"],
  outfile: join(process.argv[2] ?? "dist", "gridplay.js"),
  bundle: true,
  minify: true,
  target: "es2022",
});
