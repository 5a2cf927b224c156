// The entry for a script tag. Every other file is in the script's own folder.
import { defineElements } from "./define.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const folder = new URL(".", script.src).href;

defineElements({
  page: folder,
  addressOf: (file, build) => `${folder}${file}?${build}`,

  // The two files have the same names in every release. The wasm is checked with the server, and its
  // date goes in the script's address, so that a cache cannot pair it with an older script.
  async load(game) {
    const wasm = await fetch(`${folder}${game}-figure_bg.wasm`, { cache: "no-cache" });
    const program = await import(`${folder}${game}-figure.js?${Date.parse(wasm.headers.get("last-modified") ?? "")}`);
    await program.default({ module_or_path: wasm });
    return program;
  },
});
