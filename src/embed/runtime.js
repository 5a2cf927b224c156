// Each game is a wasm program, which is fetched once for all of its elements on a page.

/**
 * @typedef {"life" | "tictactoe"} Game
 *
 * @typedef {object} Source Where Gridplay's files are.
 * @property {string} page The full page, or nothing if there is none to link to.
 * @property {(file: string, build: string) => string} addressOf For the files of a worker.
 * @property {(game: Game) => Promise<Program>} load Fetches and starts a program.
 *
 * @typedef {object} Program
 * @property {(host: Host) => Figure} mount
 * @property {() => string} styles
 *
 * @typedef {object} Host What a game needs of its element. See `src/figure.rs` for this and `Figure`.
 * @property {Element} parent
 * @property {(call: number, value: unknown, failure?: string) => void} answer
 * @property {() => void} show
 * @property {(properties: Record<string, unknown>) => void} setProperties
 * @property {(name: string, detail: any) => void} emit
 *
 * @typedef {object} Figure
 * @property {(query: string, marks: string, steps: string, slots: Node[], colours: number) => void} update
 * @property {(id: number, method: string, query: string, file: Uint8Array) => void} call
 * @property {() => void} unmount
 *
 * @typedef {object} Runtime
 * @property {(host: Host) => Figure} mount
 * @property {CSSStyleSheet} sheet
 */

/** @type {Source} */
let source;
/** @type {Map<Game, Promise<Runtime>>} */
const runtimes = new Map();
/** Announces each game whose program has come. */
export const arrivals = new EventTarget();
/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/** @param {Source} given */
export function setSource(given) {
  source = given;
}

/** @param {Game} game */
export const isFetched = (game) => runtimes.has(game);

/** @param {Game} game */
async function fetchRuntime(game) {
  const { page, addressOf, load } = source;
  try {
    const program = await load(game);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(program.styles());
    setTimeout(() => arrivals.dispatchEvent(new Event(game)));
    return { sheet, mount: (/** @type {Host} */ host) => program.mount(Object.assign(host, { page, addressOf })) };
  } catch (error) {
    runtimes.delete(game);
    const isTooOld =
      typeof Worker === "undefined" || typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
    const message = isTooOld
      ? "This game needs a newer browser, with WebAssembly SIMD and workers."
      : "This game could not be loaded. Check the connection, and reload the page.";
    throw new Error(message, { cause: error });
  }
}

/**
 * Each caller goes on in a task of its own, so that many figures do not make one long task.
 * @param {Game} game
 */
export async function runtimeOf(game) {
  const fetched = runtimes.get(game) ?? fetchRuntime(game);
  runtimes.set(game, fetched);
  const runtime = await fetched;
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  lastTurn = lastTurn.then(() => new Promise((resolve) => setTimeout(resolve)));
  await lastTurn;
  return runtime;
}
