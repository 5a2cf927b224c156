// Minifies wasm-bindgen's scripts in the folder given. Trunk's minifier cannot parse the modules, and leaves the
// workers larger.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";

const folder = process.argv[2];
for (const name of readdirSync(folder).filter((name) => /^(page-\w+|\w+-figure|\w+-worker)\.js$/.test(name))) {
  const path = join(folder, name);
  const format = name.endsWith("-worker.js") ? undefined : "esm";
  writeFileSync(path, transformSync(readFileSync(path, "utf8"), { minify: true, format }).code);
}
