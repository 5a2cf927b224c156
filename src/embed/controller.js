// What the two elements share: when the game starts and ends, and what it is told.
import { Connection } from "./connection.js";
import { attributesOf, queryOf } from "./options.js";
import { arrivals, isFetched } from "./runtime.js";
import { View } from "./view.js";

/**
 * @typedef {import("./options.js").Options} Options
 *
 * @typedef {object} Kind
 * @property {import("./runtime.js").Game} game
 * @property {string[]} attributes
 * @property {number} height The same from the start, so that nothing moves when the game arrives.
 * @property {() => Options} [moreOptions] Those that are not attributes.
 * @property {(properties?: Options) => void} [onProperties] It is given none when the game ends.
 */

/** The game is fetched when its element comes this near to the window. */
const NEAR = "600px";
const MARK = ["rect", "color", "from", "until", "track", "toggle"];
const STEP = ["generation", "view", "speed", "seconds"];

export class Controller {
  #element;
  #kind;
  #view;
  /** @type {Connection | undefined} */
  #connection;
  #isUpdateDue = false;
  #children = new MutationObserver((records) => this.#onMutations(records));
  #nearness = new IntersectionObserver(
    // Colours that change in a hidden element are not heard of, so they are read again here.
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#start() && this.update(),
    { rootMargin: NEAR },
  );
  /** Once the program has come, a figure that needs nothing more need not wait to be near. */
  #onArrival = () => this.#element.hasAttribute("src") || this.#start();

  /**
   * @param {HTMLElement} element
   * @param {Kind} kind
   */
  constructor(element, kind) {
    this.#element = element;
    this.#kind = kind;
    this.#view = new View(element, () => this.update());
    this.#view.setHeight(kind.height);
  }

  get hasStarted() {
    return this.#connection !== undefined;
  }

  connect() {
    this.#children.observe(this.#element, { subtree: true, childList: true, characterData: true, attributes: true });
    this.#nearness.observe(this.#element);
    arrivals.addEventListener(this.#kind.game, this.#onArrival);
    if (isFetched(this.#kind.game)) this.#onArrival();
    this.update();
  }

  disconnect() {
    // An element that is only being moved keeps its game.
    queueMicrotask(() => {
      if (this.#element.isConnected) return;
      this.#children.disconnect();
      this.#nearness.disconnect();
      arrivals.removeEventListener(this.#kind.game, this.#onArrival);
      this.#connection?.close();
      this.#connection = undefined;
      this.#view.setShown(false);
      this.#kind.onProperties?.();
    });
  }

  /** @param {string} name */
  onAttribute(name) {
    if (name === "height") this.#view.setHeight(this.#height() ?? this.#kind.height);
    this.update();
  }

  /** Tells the game how the element stands. Changes that come together are told together. */
  update() {
    const element = this.#element;
    this.#view.setPoster(element.querySelector(":scope > :is(img, svg, picture)"), element.getAttribute("alt"));
    if (!this.#connection || this.#isUpdateDue) return;
    this.#isUpdateDue = true;
    // A failure to start is shown in the element.
    this.#connection.send((figure) => this.#describeTo(figure)).catch(() => {});
  }

  /**
   * @param {string} method
   * @param {Options} [options]
   * @param {BlobPart} [file]
   */
  call(method, options = {}, file = undefined) {
    // A child that was added just before the call is there for it.
    this.#onMutations(this.#children.takeRecords());
    return this.#start().call(method, queryOf(options), file);
  }

  #height() {
    const pixels = /^\s*(\d+(?:\.\d+)?)(?:px)?\s*$/.exec(this.#element.getAttribute("height") ?? "");
    return pixels ? Number(pixels[1]) : undefined;
  }

  /** @param {MutationRecord[]} records */
  #onMutations(records) {
    if (records.some((record) => record.target !== this.#element || record.type !== "attributes")) this.update();
  }

  #start() {
    if (this.#connection) return this.#connection;
    const view = this.#view;
    view.message.textContent = "";
    const connection = new Connection(this.#kind.game, view.shadow, {
      parent: view.game,
      show: () => view.setShown(true),
      setProperties: (properties) => this.#kind.onProperties?.(properties),
      emit: (name, detail) => this.#emit(name, detail),
    });
    this.#connection = connection;
    this.#isUpdateDue = true;
    connection
      .send((figure) => this.#describeTo(figure))
      .catch(({ message }) => {
        if (this.#connection !== connection) return;
        view.message.textContent = message;
        this.#emit("error", { message });
      });
    return connection;
  }

  /** @param {import("./runtime.js").Figure} figure */
  #describeTo(figure) {
    this.#isUpdateDue = false;
    const [element, view] = [this.#element, this.#view];
    const { height, ...options } = attributesOf(element, this.#kind.attributes);
    const isBadHeight = height !== undefined && this.#height() === undefined;
    view.message.textContent = isBadHeight
      ? `The option height=“${height}” cannot be used: use a number of pixels.`
      : "";
    const theme = view.restyle();
    if ((options.theme ?? "auto") === "auto") options.theme = theme;

    const [marks, steps] = ["mark", "step"].map((tag) => [...element.querySelectorAll(`gridplay-${tag}`)]);
    const markLines = marks.map((mark) => {
      const { color, ...rest } = attributesOf(mark, MARK);
      return queryOf({ ...rest, color: (color && view.colours.resolve(color)) || color });
    });
    const stepLines = steps.map((step) => queryOf(attributesOf(step, STEP)));
    const query = queryOf({ ...options, ...this.#kind.moreOptions?.() });
    const slots = view.slotsFor([...marks, ...steps]);
    figure.update(query, markLines.join("\n"), stepLines.join("\n"), slots, view.coloursVersion);
  }

  /**
   * A listener may call the element, so it runs once the game has finished what it is doing.
   * @param {string} name
   * @param {Options} given
   */
  #emit(name, { status, ...given }) {
    const detail = Object.assign(given, status);
    // A figure in a line of text has no room for its message.
    if (name === "error" || name === "ready") this.#view.game.title = String(detail.message ?? "");
    queueMicrotask(() => this.#element.dispatchEvent(new CustomEvent(name, { detail })));
  }
}
