// Bundled in place of the global, so that the elements' classes can be declared where there is no DOM.
export const HTMLElement = globalThis.HTMLElement ?? class {};
