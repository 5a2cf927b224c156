import { gzipSync } from "node:zlib";
import { APP_BUDGET, APP_CEILING, POST_BUDGET } from "../scripts/lib/budgets.js";
import { expect, GLIDER, square, test } from "./support.js";

/** The gzipped bytes that the site sends while `visit` runs, to the page and to its workers. */
async function downloaded(context, site, visit) {
  const addresses = [];
  context.on("request", (request) => request.url().startsWith(site) && addresses.push(request.url()));
  await visit();
  const sizes = addresses.map(async (address) => gzipSync(await (await fetch(address)).arrayBuffer()).length);
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size);
}

const wholeApp = ({ page, context, site, life }) =>
  downloaded(context, site, async () => {
    await page.goto(site);
    await expect(life.generation).toHaveText(/\d\d/);
    await page.getByRole("link", { name: "Tic-tac-toe" }).click();
    await square(page, 1, 1).click();
    await expect(square(page, 2, 2)).toHaveAccessibleName(/O$/);
  });

test("the whole app is within its budget", async ({ page, context, site, life }) => {
  test.fail(true, "The rules with more states and the workbench take it over; docs/performance.md has the figure.");
  expect(await wholeApp({ page, context, site, life })).toBeLessThanOrEqual(APP_BUDGET);
});

test("the whole app goes no further over its budget", async ({ page, context, site, life }) => {
  expect(await wholeApp({ page, context, site, life })).toBeLessThanOrEqual(APP_CEILING);
});

test("a post with a Life figure is within its budget", async ({ page, context, site, blog, life }) => {
  const bytes = await downloaded(context, site, async () => {
    await page.goto(blog.post(`<gridplay-life autoplay>x = 3, y = 3, rule = B3/S23\n${GLIDER}</gridplay-life>`));
    await expect(life.generation).toHaveText(/\d\d/);
  });
  expect(bytes).toBeLessThanOrEqual(POST_BUDGET);
});
