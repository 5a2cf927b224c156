// The package's entry for a script tag. Unlike the site, its folder has no full page to link to.
import { defineElements } from "../embed/define.js";
import { filesIn } from "../embed/folder.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);

defineElements({ page: "", ...filesIn(new URL(".", script.src).href) });
