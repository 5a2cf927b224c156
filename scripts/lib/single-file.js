// Writes dist/gridplay.html: the built page with every file that it would fetch inside it.
import { readFileSync, writeFileSync } from "node:fs";

/**
 * @param {string} name
 * @param {string} type
 */
function inline(name, type) {
  return `data:${type};base64,${readFileSync(`dist/${name}`, "base64")}`;
}

/**
 * A replacement that must happen, so that a change in Trunk's output fails the build.
 * @param {string} html
 * @param {[RegExp, (match: string) => string]} edit
 */
function replace(html, [pattern, replacement]) {
  if (html.search(pattern) < 0) throw new Error(`dist/index.html has nothing like ${pattern}`);
  return html.replace(pattern, replacement);
}

const worker = `data-worker-script="${inline("worker.js", "text/javascript")}" data-worker-wasm="${inline("worker_bg.wasm", "application/wasm")}"`;

/** @type {[RegExp, (match: string) => string][]} */
const edits = [
  [/<link [^>]*rel="?(module)?preload[^>]*>/g, () => ""],
  [/\.\/page-[\da-f]+\.js/, (name) => inline(name, "text/javascript")],
  [/\.\/page-[\da-f]+_bg\.wasm/, (name) => inline(name, "application/wasm")],
  [/<div data-gridplay-page/, (tag) => `${tag} ${worker}`],
];
writeFileSync("dist/gridplay.html", edits.reduce(replace, readFileSync("dist/index.html", "utf8")));
