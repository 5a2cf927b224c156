// What the first view does without, as parts of function names. Whatever only these functions call
// goes with them. A function that the compiler would inline needs #[inline(never)] to be found.

/** @type {(prefix: string, names: string, suffix?: string) => string[]} */
const each = (prefix, names, suffix = "") => names.split(" ").map((name) => prefix + name + suffix);

const PANICS = ["Debug>::fmt", "slice_error_fail"];

/** The page may call these only once `late::is_here()`. The browser tests hold it to that. */
export const PAGE = [
  ...PANICS,
  "tictactoe",
  // The panel, and what only it uses.
  "panel_view",
  "gridplay_life::rule",
  "life::sharing::<impl",
  "links::snippet",
  "ui::saved",
  "ui::share::Sharing::",
];

/** The worker may call these at any time, and waits if they have not come. */
export const LIFE_WORKER = [
  ...PANICS,
  // All but Conway's rule on tiles.
  ...each("engine::", "hashlife sparse tiles::edges"),
  ...each("rule::", "grid hensel parse::map spell::is_isotropic spell::lettered"),
  ...each("Rule>::", "map_digits wolfram_number"),
  "kernel::circuit",
  // All but plain RLE, and gzip round it.
  ...each("format::", "apgcode brackets life macrocell mcell plaintext", "::read"),
  ...each("format::", "brackets life macrocell plaintext", "::write"),
  ...each("format::", "decode::normalised error"),
  // The workbench.
  ...each("Cells::", "outside placed_at soup turned union"),
  ...each("tree::", "edit::Cutter edit::rewrite_block edit::union translate"),
  ...each("worker::life::", "files::cards files::export film hand job Session::why"),
  "analysis",
];
