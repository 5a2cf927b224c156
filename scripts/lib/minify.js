// Minifies wasm-bindgen's modules in the folder given. Trunk tries to, but its minifier cannot parse them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";

const folder = process.argv[2];
for (const name of readdirSync(folder).filter((name) => /^(page-\w+|\w+-figure)\.js$/.test(name))) {
  const path = join(folder, name);
  writeFileSync(path, transformSync(readFileSync(path, "utf8"), { minify: true, format: "esm" }).code);
}
