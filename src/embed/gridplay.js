// Defines <gridplay-life> and <gridplay-tictactoe>. Each game is a wasm program, which is fetched
// once for all of its elements on a page.
(() => {
  if (customElements.get("gridplay-life")) return;

  /**
   * @typedef {object} Embed
   * @property {(query: string) => void} update
   * @property {(method: string, argument: Uint8Array) => Promise<object>} call
   * @property {() => void} unmount
   *
   * @typedef {object} Runtime
   * @property {(parent: Element, site: string) => Embed} mount
   * @property {CSSStyleSheet} sheet
   */

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const site = new URL(".", script.src).href;

  /** @type {Map<string, Promise<Runtime>>} */
  const runtimes = new Map();
  /** @type {WeakSet<Embed>} */
  const unmounted = new WeakSet();

  /**
   * The two files have the same names in every release. The wasm is checked with the server, and its
   * date goes in the script's address, so that a cache cannot pair it with an older script.
   * @param {string} game
   * @returns {Promise<Runtime>}
   */
  async function fetchRuntime(game) {
    const wasm = await fetch(`${site}${game}-figure_bg.wasm`, { cache: "no-cache" });
    const module = await import(`${site}${game}-figure.js?${Date.parse(wasm.headers.get("last-modified") ?? "")}`);
    await module.default({ module_or_path: wasm });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(module.styles());
    return { mount: module.mount, sheet };
  }

  /** @param {unknown} error */
  function explain(error) {
    return typeof Worker === "undefined" ||
      typeof WebAssembly === "undefined" ||
      error instanceof WebAssembly.CompileError
      ? "This game needs a newer browser, with WebAssembly SIMD and workers."
      : "This game could not be loaded. Check the connection, and reload the page.";
  }

  /**
   * Text without the indentation that the HTML round it gave it. Other spaces may be empty cells.
   * @param {string} text
   */
  function dedent(text) {
    const lines = text.trimEnd().split("\n");
    // A row beside the tag has no indentation. If dots are the empty cells, the rest may have some.
    const kept = text.includes(".") ? 1 : 0;
    const indents = lines.slice(kept).map((line) => line.search(/\S/));
    const indent = indents.reduce((least, next) => (next < 0 ? least : Math.min(least, next)), Infinity);
    const rows = lines.map((line, index) => (index < kept ? line.trimStart() : line.slice(indent)));
    return rows.join("\n").replace(/^\s*\n/, "");
  }

  class GameElement extends HTMLElement {
    #root = document.createElement("div");
    #shadow = this.attachShadow({ mode: "open" });
    #game;
    #options;
    /** @type {Promise<Embed> | undefined} */
    #embed;

    /**
     * @param {string} game
     * @param {string[]} options
     * @param {number} height The same from the start, so that nothing moves when the game arrives.
     */
    constructor(game, options, height) {
      super();
      this.#game = game;
      this.#options = options;
      const style = document.createElement("style");
      style.textContent = `:host{display:block;height:${height}px}:host([hidden]){display:none!important}:host>div,:host>div>div{height:100%}`;
      this.#shadow.append(style, this.#root);
    }

    connectedCallback() {
      // A failure is shown in the element.
      GameElement.embedOf(this).catch(() => {});
    }

    disconnectedCallback() {
      // An element that is only being moved keeps its game.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#embed?.then(
          (embed) => {
            unmounted.add(embed);
            embed.unmount();
          },
          () => {},
        );
        this.#embed = undefined;
      });
    }

    attributeChangedCallback() {
      this.#embed?.then(
        (embed) => unmounted.has(embed) || embed.update(this.#query()),
        () => {},
      );
    }

    /** @param {GameElement} element */
    static embedOf(element) {
      element.#embed ??= element.#mount();
      return element.#embed;
    }

    async #mount() {
      try {
        const runtime = runtimes.get(this.#game) ?? fetchRuntime(this.#game);
        runtimes.set(this.#game, runtime);
        const { mount, sheet } = await runtime;
        if (document.readyState === "loading") {
          await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
        }
        this.#shadow.adoptedStyleSheets = [sheet];
        this.#root.textContent = "";
        const embed = mount(this.#root, site);
        embed.update(this.#query());
        return embed;
      } catch (error) {
        runtimes.delete(this.#game);
        this.#root.textContent = explain(error);
        throw new Error(explain(error), { cause: error });
      }
    }

    #query() {
      const given = this.#options.filter((name) => this.hasAttribute(name));
      const options = given.map((name) => [name, this.getAttribute(name) ?? ""]);
      const text = this.#game === "life" ? dedent(this.textContent ?? "") : "";
      if (text) options.push(["rle", text]);
      return String(new URLSearchParams(options)).replaceAll("+", "%20");
    }
  }

  class LifeElement extends GameElement {
    static observedAttributes = [
      "pattern",
      "src",
      "rule",
      "autoplay",
      "speed",
      "zoom",
      "x",
      "y",
      "follow",
      "loop",
      "controls",
      "theme",
    ];
    /** @type {Promise<unknown>} */
    #lastCall = Promise.resolve();
    #pauses = 0;

    constructor() {
      super("life", LifeElement.observedAttributes, 400);
    }

    /** @param {string | ArrayBuffer | ArrayBufferView | Blob} textOrBytes */
    load(textOrBytes) {
      return this.#callInTurn("load", textOrBytes);
    }

    /** @param {number | bigint | string} generations */
    advance(generations = 1) {
      return this.#callInTurn("advance", String(generations));
    }

    status() {
      return this.#callInTurn("status");
    }

    play() {
      this.#callInTurn("play").catch(() => {});
    }

    pause() {
      this.#pauses++;
      // Once at once, to end a long advance, and once in turn, to follow any play before it.
      this.#call("pause", GameElement.embedOf(this)).catch(() => {});
      this.#callInTurn("pause").catch(() => {});
    }

    /**
     * @param {string} method
     * @param {string | ArrayBuffer | ArrayBufferView | Blob} argument
     */
    #callInTurn(method, argument = "") {
      const copy = new Blob([/** @type {BlobPart} */ (argument)]);
      const embed = GameElement.embedOf(this);
      const pauses = this.#pauses;
      const call = this.#lastCall.then(async () => {
        const result = this.#call(method, embed, new Uint8Array(await copy.arrayBuffer()));
        // A pause that came while this waited its turn still ends it.
        if (method === "advance" && this.#pauses !== pauses) this.#call("pause", embed).catch(() => {});
        return result;
      });
      this.#lastCall = call.catch(() => {});
      return call;
    }

    /**
     * @param {string} method
     * @param {Promise<Embed>} embed
     */
    async #call(method, embed, bytes = new Uint8Array()) {
      const mounted = await embed;
      if (unmounted.has(mounted)) throw new Error("The element was removed from the page.");
      return mounted.call(method, bytes);
    }
  }

  class TicTacToeElement extends GameElement {
    static observedAttributes = [
      "size",
      "line",
      "players",
      "level",
      "symbols",
      "first",
      "position",
      "moves",
      "seed",
      "controls",
      "theme",
    ];

    constructor() {
      super("tictactoe", TicTacToeElement.observedAttributes, 480);
    }
  }

  customElements.define("gridplay-life", LifeElement);
  customElements.define("gridplay-tictactoe", TicTacToeElement);
})();
