// What a newcomer meets, at each size of screen.
import { button, expect, GLIDER, PHONE, test } from "./support.js";

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const boxes = (locator) => locator.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
const isWhole = (element) => element.scrollWidth <= element.clientWidth && element.scrollHeight <= element.clientHeight;

for (const [width, height, rows] of [
  [1280, 800, 1],
  [820, 1180, 1],
  [844, 390, 1],
  [390, 844, 2],
  [320, 568, 2],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ ...(width < 900 && PHONE), viewport: { width, height } });

    test("the first view names its pattern and offers the lesson, clear of the board", async ({ page, site, life }) => {
      await page.goto(site);
      await expect(page.getByRole("heading", { name: "Gosper glider gun" })).toBeVisible();
      await expect(page.getByRole("link", { name: "Learn how" })).toHaveAttribute("href", "#/learn");
      for (const text of await page.locator(".intro, .line, .title > h2").all()) {
        await expect(text).toBeInViewport({ ratio: 1 });
        expect(await text.evaluate(isWhole)).toBe(true);
        expect(overlap(await text.boundingBox(), await life.canvas.boundingBox())).toBe(false);
      }
    });

    test("the toolbar has words, and no control moves as it is used", async ({ page, life }) => {
      await life.start(GLIDER, 5);
      const words = page.locator(".toolbar span");
      await expect(words).toHaveText(
        "Back Play Step Reset Speed Clear Undo Pan Draw Erase Select Why? Share More".split(" "),
      );
      const controls = page.locator(".toolbar :is(button, select)");
      const before = await boxes(controls);
      expect(new Set(before.map(({ y }) => y)).size).toBe(rows);
      expect(Math.min(...before.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(44);
      for (const name of ["Play", "Why?", "Clear", "Patterns and more", "Add Glider to the board"]) {
        await life.press(name);
        expect(await boxes(controls)).toEqual(before);
      }
    });

    test("the hint and the buttons for a pattern in hand are in a row, off the board", async ({ page, life }) => {
      await life.start("o!", 1);
      await life.tab("Patterns");
      await life.press("Add Pulsar to the board");
      await expect(life.caption).toContainText("place it");
      const buttons = await boxes(page.locator(".below button:visible"));
      expect(new Set(buttons.map(({ y }) => y)).size).toBe(1);
      const canvas = await life.canvas.boundingBox();
      for (const box of [...buttons, await life.caption.boundingBox()]) {
        expect(overlap(box, canvas) || box.x < 0 || box.x + box.width > width).toBe(false);
      }
      await life.press("Place");
      await life.shows({ population: 49 });
    });

    test("Why? pauses, and its sentence is beside the cell and lets a tap through", async ({ page, life }) => {
      await life.start("2o$2o!", 4, "&autoplay");
      await expect(button(page, "Pause")).toBeVisible();
      await life.press("Why?");
      await expect(button(page, "Play")).toBeVisible();
      await life.click(0, 0);
      const label = page.locator(".callout .label");
      await expect(label).toContainText("survival");
      await expect(page.getByRole("status").filter({ hasText: "survival" })).toHaveCount(1);
      const [[x, y], box] = [await life.place(0, 0), await label.boundingBox()];
      expect(overlap(box, { x: x - 30, y: y - 30, width: 60, height: 60 })).toBe(false);
      await page.mouse.click(box.x + box.width / 2, box.y + 10);
      await expect(label).toContainText("stays empty");
    });
  });
}

test("on a wide touch screen, Clear leaves cells of 44 px", async ({ browser, site }) => {
  const page = await browser.newPage({ ...PHONE, viewport: { width: 820, height: 1180 } });
  await page.goto(`${site}#/life?pattern=gosper-gun`);
  await expect(page.getByRole("heading", { name: "Gosper glider gun" })).toBeVisible();
  await button(page, "Clear").click();
  await expect(page.getByRole("heading", { name: "Your board" })).toBeVisible();
  await button(page, "Why?").click();
  await page.locator("canvas").tap();
  await expect(page.locator(".callout .outline")).toHaveCSS("width", `${3 * 44}px`);
  await page.close();
});

test("on a small phone with the panel open, Why? says its words above the board", async ({ browser, site }) => {
  const page = await browser.newPage({ ...PHONE, viewport: { width: 320, height: 568 } });
  await page.goto(`${site}#/life?rle=3o!`);
  await expect(page.getByRole("heading", { name: "Your board" })).toBeVisible();
  await button(page, "Why?").click();
  await button(page, "Patterns and more").click();
  const [canvas, caption] = [page.locator("canvas"), page.locator(".caption")];
  await canvas.tap();
  await expect(caption).toContainText("neighbour");
  await expect(page.locator(".callout .label")).toBeHidden();
  expect(overlap(await caption.boundingBox(), await canvas.boundingBox())).toBe(false);
  await page.close();
});

test("a picture in the gallery moves under the pointer or the focus, with its story", async ({ page, life }) => {
  await life.start("o!", 1);
  await life.tab("Patterns");
  await expect(page.locator(".gallery h2")).toContainText(["Spaceships", "Guns", "Oscillators", "Still lifes"]);
  const [glider, blinker] = [/^Glider Space/, /^Blinker Osc/].map((name) => page.getByRole("button", { name }));
  await expect(glider).toHaveAccessibleName(/Richard K. Guy.*walks diagonally/);
  await glider.hover();
  await expect(page.locator(".details")).toContainText("Richard K. Guy");
  await expect(glider.locator("animate")).toBeAttached();

  await page.mouse.move(0, 0);
  await blinker.focus();
  const isUpright = (path) => path.getBBox().height > 2 * path.getBBox().width;
  for (const expected of [true, false]) {
    await expect
      .poll(() => blinker.locator("path:has(animate)").evaluate(isUpright), { intervals: [70] })
      .toBe(expected);
  }
  await expect(page.locator("animate")).toHaveCount(1);
});

test("a link's preview has a picture of 1200 × 630, which is not kept offline", async ({ page, site }) => {
  await page.goto(site);
  await expect(page.locator("[property='og:image']")).toHaveAttribute("content", /preview\.png$/);
  const picture = Buffer.from(await (await fetch(`${site}preview.png`)).arrayBuffer());
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(picture.length).toBeLessThan(50_000);
  expect(await (await fetch(`${site}offline.js`)).text()).not.toContain("preview.png");
});
