// Prints what the first view downloads.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1).padStart(7)} KB`;

let total = 0;
for (const name of readdirSync("dist").filter((name) => /^(index\.html|page-|life-worker)/.test(name))) {
  const bytes = gzipSync(readFileSync(`dist/${name}`)).length;
  console.log(`${kilobytes(bytes)}  ${name}`);
  total += bytes;
}
console.log(`${kilobytes(total)}  gzipped, for the first view, where the tests allow 280 KB`);
