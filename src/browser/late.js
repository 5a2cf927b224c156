// scripts/lib/split.js adds this to the script of each wasm module that it cuts in two.

/**
 * The second part of a module. Each of its functions has a slot in the first part's table, which
 * holds a placeholder until the second part is instantiated and writes over it.
 * @param {() => URL} address
 * @param {() => WebAssembly.Exports} primary
 * @param {string} table The table's name among the exports.
 */
export function lateCodeAt(address, primary, table) {
  /** @type {Promise<unknown> | undefined} */
  let loading;

  async function load() {
    const response = await fetch(address());
    await WebAssembly.instantiate(await response.arrayBuffer(), { primary: primary() });
  }

  // Wasm cannot pause in the middle of a call, so this has to block.
  function loadAtOnce() {
    const request = new XMLHttpRequest();
    request.open("GET", address(), false);
    // A window that blocks may ask only for text, and this charset keeps each byte.
    if ("document" in globalThis) request.overrideMimeType("text/plain; charset=x-user-defined");
    else request.responseType = "arraybuffer";
    request.send();
    const { response } = request;
    const bytes = request.responseType ? response : Uint8Array.from(String(response), (byte) => byte.charCodeAt(0));
    new WebAssembly.Instance(new WebAssembly.Module(bytes), { primary: primary() });
    loading = Promise.resolve();
  }

  /** @param {number} slot */
  function placeholder(slot) {
    return (/** @type {unknown[]} */ ...values) => {
      try {
        loadAtOnce();
      } catch (cause) {
        throw new Error("late code is missing", { cause });
      }
      return /** @type {WebAssembly.Table} */ (primary()[table]).get(slot)(...values);
    };
  }

  return {
    placeholders: new Proxy({}, { get: (_, slot) => placeholder(Number(slot)) }),
    load() {
      loading ??= load().catch((failure) => {
        loading = undefined;
        throw failure;
      });
      return loading;
    },
  };
}
