// Cuts the page and Life's worker in two, so that the first view downloads only the code it runs.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { LIFE_WORKER, PAGE } from "./late-code.js";

const FEATURES = ["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types", "sign-ext", "simd"];

const scratch = mkdtempSync(join(tmpdir(), "gridplay-split-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/**
 * @param {string} tool
 * @param {string[]} options
 */
function binaryen(tool, ...options) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  return execFileSync(tool, [...features, ...options], { encoding: "utf8", maxBuffer: Infinity });
}

/**
 * The compiler merges functions that come out alike, and keeps any one of their names. So the name
 * of a destructor or a short function does not say who calls it.
 * @param {string} name
 * @param {string} body
 */
function mayBeShared(name, body) {
  return name.startsWith("core::ptr::drop_in_place") || body.split("\n").length < 60;
}

/**
 * The functions that can be reached from outside or by pointer, without calling a `late` one.
 * @param {string} wasm
 * @param {string[]} late
 */
function earlyFunctions(wasm, late) {
  /** @type {(text: string, name: RegExp) => string[]} */
  const namesIn = (text, name) => [...text.matchAll(name)].map(([, found]) => found);
  const [declarations, ...functions] = binaryen("wasm-dis", wasm).split("\n (func $");
  const bodies = new Map(functions.map((body) => [body.split(/\s/, 1)[0], body]));
  const entries = namesIn(declarations, /^ \((?:export|elem)(.*)/gm).join();

  const unfound = late.filter((part) => ![...bodies.keys()].some((name) => name.includes(part)));
  if (unfound.length) throw new Error(`late-code.js names ${unfound.join(", ")}, but ${wasm} has no such function`);
  /** @param {string} name */
  const isEarly = (name) => {
    const body = bodies.get(name);
    return body && (mayBeShared(name, body) || !late.some((part) => name.includes(part)));
  };
  const early = new Set(namesIn(entries, /\$([^\s)]+)/g).filter(isEarly));
  for (const caller of early) {
    for (const callee of namesIn(bodies.get(caller) ?? "", /\(call \$([^\s)]+)/g).filter(isEarly)) early.add(callee);
  }
  return [...early];
}

/**
 * The name of each import ends in a hash, which does not compress. A number that is padded to the
 * same length does, and leaves every offset in the wasm as it was.
 * @param {string[]} files A module and its script.
 */
function renameImports(...files) {
  /** @type {string[]} */
  const known = [];
  /** @param {string} name */
  const rename = (name) => {
    if (!known.includes(name)) known.push(name);
    return String(known.indexOf(name)).padStart(name.length, "_");
  };
  for (const file of files) {
    writeFileSync(file, readFileSync(file, "latin1").replaceAll(/__wbg_\w+?_[\da-f]{16}/g, rename), "latin1");
  }
}

/**
 * `base` and `exports` are expressions, for the address of the site and the module's exports.
 * @param {string} name
 * @param {{ late: string[], base: string, exports: string }} module
 */
function split(name, { late, base, exports }) {
  const [wasm, script] = [`dist/${name}_bg.wasm`, `dist/${name}.js`];
  const [list, second] = [join(scratch, "early"), join(scratch, "late.wasm")];
  writeFileSync(list, earlyFunctions(wasm, late).join("\n"));
  // The parts fit only each other. Sharing a name, they cannot be mixed with another release's.
  const hash = createHash("sha256").update(readFileSync(wasm)).update(readFileSync(list)).digest("hex").slice(0, 12);
  const file = `late-${hash}.wasm`;
  binaryen("wasm-split", wasm, `--keep-funcs=@${list}`, `--placeholder-namespace=${hash}`, "-o1", wasm, "-o2", second);
  binaryen("wasm-opt", wasm, "-Os", "--one-caller-inline-max-function-size=30", "-o", wasm);
  writeFileSync(`dist/${file}`, readFileSync(second));

  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(second)));
  const table = imports.find(({ kind }) => kind === "table")?.name;
  const glue = readFileSync(script, "utf8");
  const ownImports = /"\.\/[\w-]+_bg\.js":/;
  if (!ownImports.test(glue)) throw new Error(`${script} has nothing like ${ownImports}`);
  const parts = [
    readFileSync("src/browser/late.js", "utf8").replace("export ", ""),
    `const lateCode = lateCodeAt(() => new URL("${file}", ${base}), () => ${exports}, ${JSON.stringify(table)});`,
    glue.replace(ownImports, `"${hash}": lateCode.placeholders, $&`),
  ];
  writeFileSync(script, transformSync(parts.join("\n"), { minify: true }).code);
  renameImports(wasm, script);
}

const page = readdirSync("dist").find((name) => /^page-.*\.js$/.test(name)) ?? "";
split(page.replace(".js", ""), { late: PAGE, base: "import.meta.url", exports: "initSync()" });
split("life-worker", { late: LIFE_WORKER, base: "self.site", exports: "wasm_bindgen.initSync()" });
