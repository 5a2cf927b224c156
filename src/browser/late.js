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
    // The one way to get bytes that a window allows as well as a worker.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    const bytes = Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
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
