// WCAG AA for the design tokens: 4.5 to 1 for text, and 3 to 1 for cells and the edges of controls.
import { expect, test } from "./support.js";

const GROUNDS = ["paper", "surface", "sunken"];
const pairs = (inks, grounds, minimum) => inks.flatMap((ink) => grounds.map((ground) => ({ ink, ground, minimum })));

const COMMON = [
  ...pairs(["text", "quiet", "accent", "problem"], [...GROUNDS, "accent-wash"], 4.5),
  ...pairs(["on-accent"], ["accent"], 4.5),
  ...pairs(["cell", "newborn", "field-line"], ["paper", "surface"], 3),
  ...pairs(["cell"], ["sunken", "accent-wash"], 3),
];
const PAGE_ONLY = [
  ...pairs(["success"], [...GROUNDS, "accent-wash"], 4.5),
  ...pairs(["second", "text", "quiet"], [...GROUNDS, "second-wash"], 4.5),
  ...pairs(["surface"], ["accent", "second"], 4.5),
];

/** Runs in the page, and gives the ratio for each pair. */
function contrasts(frame, pairs) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const luminance = (token) => {
    const colour = getComputedStyle(frame).getPropertyValue(`--${token}`);
    if (!colour) throw new Error(`there is no token ${token}`);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const linear = (share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((byte) => linear(byte / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  return pairs.map((pair) => {
    const both = [luminance(pair.ink) + 0.05, luminance(pair.ground) + 0.05];
    return { ...pair, ratio: Math.max(...both) / Math.min(...both) };
  });
}

for (const colorScheme of ["light", "dark"]) {
  for (const [name, route, wanted] of [
    ["the page", "#/life?rle=o!", [...COMMON, ...PAGE_ONLY]],
    ["a figure", "#/life?rle=o!&embed", COMMON],
  ]) {
    test(`the ${colorScheme} tokens of ${name} meet WCAG AA`, async ({ page, site }) => {
      await page.emulateMedia({ colorScheme });
      await page.goto(site + route);
      const found = await page.locator(`.gridplay[data-theme=${colorScheme}]`).evaluate(contrasts, wanted);
      expect(found.filter(({ ratio, minimum }) => ratio < minimum)).toEqual([]);
    });
  }
}
