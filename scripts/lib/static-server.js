// A static server that behaves as GitHub Pages does, for people, tests and benchmarks.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves `folder` at `path` on loopback. Port 0 takes any that is free.
 * @param {string} folder
 * @param {{ port?: number, path?: string, compresses?: boolean }} options
 * @returns {Promise<{ address: string, close: () => void }>}
 */
export function serve(folder, { port = 0, path = "/", compresses = false } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const asked = normalize(decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname));
      if (!asked.startsWith(path)) throw new Error("outside the site");
      const file = join(folder, asked.slice(path.length), asked.endsWith("/") ? "index.html" : "");
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      if (compresses) response.setHeader("Content-Encoding", "gzip");
      response.writeHead(200, { "Content-Type": type, "Access-Control-Allow-Origin": "*" });
      response.end(compresses ? gzipSync(body) : body);
    } catch {
      response.writeHead(404, { "Content-Type": TYPES[".html"], "Access-Control-Allow-Origin": "*" }).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => server.close().closeAllConnections();
      resolve({ address: `http://127.0.0.1:${bound.port}${path}`, close });
    });
  });
}
