import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { button, expect, GLIDER, square, test } from "./support.js";

const LIMIT = 280_000;
const LATE = "**/late-*.wasm";
const NOT_LOADED = "Part of Gridplay could not be loaded";

test.skip(!process.env.CI && !readdirSync("dist").some((name) => name.startsWith("late-")), "the build is not split");

/** The gzipped bytes that the site sends while `visit` runs, to the page and to its workers. */
async function downloaded(context, site, visit) {
  const addresses = [];
  context.on("request", (request) => request.url().startsWith(site) && addresses.push(request.url()));
  await visit();
  const sizes = addresses.map(async (address) => gzipSync(await (await fetch(address)).arrayBuffer()).length);
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size);
}

test("the first view of Life is within the limit", async ({ page, context, site, life }) => {
  const bytes = await downloaded(context, site, async () => {
    await page.goto(site);
    await expect(life.generation).toHaveText(/\d\d/);
  });
  expect(bytes).toBeLessThanOrEqual(LIMIT);
});

test("a game of tic-tac-toe is within the limit", async ({ page, context, site }) => {
  const bytes = await downloaded(context, site, async () => {
    await page.goto(`${site}#/tictactoe`);
    await square(page, 1, 1).click();
    await expect(square(page, 2, 2)).toHaveAccessibleName(/O$/);
  });
  expect(bytes).toBeLessThanOrEqual(LIMIT);
});

test("a post that plays an RLE is within the limit", async ({ page, context, site, blog, life }) => {
  const bytes = await downloaded(context, site, async () => {
    await page.goto(blog.post(`<gridplay-life autoplay>x = 3, y = 3, rule = B3/S23\n${GLIDER}</gridplay-life>`));
    await expect(life.generation).toHaveText(/\d\d/);
  });
  expect(bytes).toBeLessThanOrEqual(LIMIT);
});

test("without its late code the page says so, and goes on once that can be had", async ({ page, context, life }) => {
  await context.route(LATE, (route) => route.abort());
  await life.start(GLIDER, 5);
  await life.press("Patterns and more");
  await expect(life.alert).toContainText(NOT_LOADED);
  await life.press("Step");
  await life.shows({ generation: 1, population: 5 });
  await page.getByRole("link", { name: "Tic-tac-toe" }).click();
  await expect(page.getByText(NOT_LOADED)).toBeVisible();

  await context.unroute(LATE);
  await page.getByRole("link", { name: "Life" }).click();
  await life.press("Patterns and more");
  await expect(button(page, "Open a file")).toBeVisible();
  await expect(page.getByText(NOT_LOADED)).toHaveCount(0);
});

test("without its late code the worker says so, and keeps the board", async ({ context, life }) => {
  await context.route(LATE, (route) => route.fulfill({ status: 404 }));
  await life.start(GLIDER, 5);
  await life.drop("#Life 1.06\n0 0\n");
  await expect(life.alert).toContainText(NOT_LOADED);
  await life.press("Step");
  await life.shows({ generation: 1, population: 5 });

  await context.unroute(LATE);
  await life.drop("#Life 1.06\n0 0\n");
  await life.shows({ population: 1 });
});

test("an element that lacks late code does not stop its neighbour", async ({ page, context, blog }) => {
  await context.route(LATE, (route) => route.abort());
  await page.goto(
    blog.post(`<gridplay-life rule="B2a/S">3o!</gridplay-life><gridplay-life autoplay>3o!</gridplay-life>`),
  );
  const [lacking, plain] = [0, 1].map((index) => page.locator("gridplay-life").nth(index));
  await expect(lacking.getByText(NOT_LOADED)).toBeVisible();
  await expect(plain.locator("dd").first()).toHaveText(/\d\d/);
});

test("late code that the page calls too soon is waited for", async ({ browser, site }) => {
  const page = await browser.newPage();
  // The page then believes that its late code is there.
  await page.addInitScript("WebAssembly.instantiate = async () => {}");
  await page.goto(`${site}#/tictactoe?moves=0`);
  await expect(square(page, 2, 2)).toHaveAccessibleName(/O$/);
  await page.close();
});
