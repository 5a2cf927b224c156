// example.html, as its reader uses it.
import { button, expect, PHONE, square, test } from "./support.js";

test.use(PHONE);
test.beforeEach(({ page, site }) => page.goto(`${site}example.html`));

test("the gate's output follows its input, and leaves no debris", async ({ page }) => {
  const gate = page.locator("#gate");
  await gate.scrollIntoViewIfNeeded();
  for (const [output, population] of [
    ["Input 1, output 0", "109"],
    ["Input 0, output 1", "116"],
  ]) {
    await button(page, "Stopper").tap();
    await expect(page.locator("#output")).toContainText(output);
    expect(await gate.evaluate((life) => life.seek(30000))).toMatchObject({ population });
  }
});

test("scrolling drives the tour, and a button the long zoom", async ({ page }) => {
  const view = (id) => expect.poll(() => page.locator(id).evaluate((life) => life.view.width));
  await page.getByText("A perfect crash.").evaluate((it) => scrollBy(0, it.getBoundingClientRect().top - 550));
  await view("#tour").toBe("21");
  await expect(page.locator("#tour")).toBeInViewport({ ratio: 1 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(page, "Zoom out from one cell").tap();
  await view("#lace").toBe("9200");
  await expect(page.locator("#lace").getByText("8,192 cells")).toBeVisible();
});

test("the prose answers the puzzle", async ({ page }) => {
  const puzzle = page.locator("#puzzle");
  await puzzle.scrollIntoViewIfNeeded();
  await square(page, 1, 3).tap();
  await puzzle.evaluate(async (game) => game.move((await game.move(6)).moves.includes(3) ? 4 : 3));
  await expect(page.locator("#verdict")).toContainText("You win");
  await button(page, "Start over").tap();
  await expect(page.locator("#verdict")).toContainText("You are X");
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("every figure shows its poster, and nothing else", async ({ page }) => {
    for (const figure of await page.locator("gridplay-life, gridplay-tictactoe").all()) {
      await expect(figure.locator("> :visible")).toHaveCount(1);
      await expect(figure.getByRole("img")).toBeVisible();
    }
    await expect(page.getByRole("button")).toHaveCount(0);
  });
});
