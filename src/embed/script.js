// The entry for a script tag. Every other file is in the script's own folder.
import { defineElements } from "./define.js";
import { filesIn } from "./folder.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const folder = new URL(".", script.src).href;

defineElements({ page: folder, ...filesIn(folder) });
