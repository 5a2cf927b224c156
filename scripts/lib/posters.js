// Draws the poster of each figure in example.html with the command, from the figure's own cells and view.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** What a poster shows besides its figure's first view. @type {Record<string, string[]>} */
const EXTRAS = {
  second: ["--mark", "17 7 1 1"],
  gun: ["--mark", "0 0 36 9=Gosper’s gun, 1970", "--mark", "29 16 5 5=A glider"],
  tour: [
    ["--generations", "120"],
    ["--mark", "0 0 36 9=Input gun", "--mark", "1 54 36 9=Supply gun"],
    ["--mark", "62 10 6 6=Eater", "--mark", "39 26 11 13=Crossing"],
  ].flat(),
  gate: ["--mark", "27 13 4 4=Stopper", "--mark", "51 16 10 10=Output"],
  lace: ["--generations", "4096", "--view", "-500 -4600 9200 9200", "--mark", "0 0 8192 1=8,192 cells"],
};

/**
 * @param {string} id
 * @param {string[]} command
 * @param {string} [input]
 */
function draw(id, command, input) {
  const output = ["--background", "transparent", "--output", `src/example/posters/example.${id}.svg`];
  execFileSync("cargo", ["run", "--quiet", "--package", "gridplay-cli", "--", ...command, ...output], { input });
}

const figures = readFileSync("example.html", "utf8").matchAll(/<gridplay-(life|tictactoe) (.*?)<\/gridplay-\1>/gs);
for (const [, game, markup] of figures) {
  const attribute = (/** @type {string} */ name) => new RegExp(`\\b${name}="(.*?)"`).exec(markup)?.[1] ?? "";
  const id = attribute("id");
  if (game === "tictactoe") {
    draw(id, ["tictactoe", "draw", attribute("position")]);
    continue;
  }
  const extras = EXTRAS[id] ?? [];
  const view = extras.includes("--view") ? [] : ["--view", attribute("view")];
  const cells = attribute("rle") || /<pre>(.*?)<\/pre>/s.exec(markup)?.[1];
  draw(id, ["life", "draw", "-", "--color", "mark=#a33d17", ...view, ...extras], cells);
}
