// The lesson from end to end, by touch and by keyboard. The model's tests solve every challenge.
import { audit, button, expect, PHONE, square, swipe, test } from "./support.js";

/** Each step's title, and what is pressed in it: a button's name, or a cell's row and column. */
const LESSON = [
  ["Count the neighbours", [1, 1], /too far away/, [2, 2], [2, 3], [4, 4], /Yes!/],
  ["A lonely cell", "It lives", /Not quite.*too few/, "It dies", /Yes!/, "Show me", /leaves 0 live cells/],
  ["A crowded cell", "It dies", /Yes!.*too many/],
  ["Just enough company", "It lives", /Yes!/],
  ["A birth", [3, 3], /Yes!/],
  ["Predict the future", [2, 2], [2, 3], [3, 2], [3, 3], "Check", /1 cell to fix/, [4, 3], "Check", /Yes/],
  ["Meet the block", "Step", "Step", /still life/],
  ["Meet the blinker", "Step", "Step", /oscillator/],
  ["Meet the glider", "Step", "Step", "Step", "Step", /spaceship/],
  ["Never change", [3, 3], [3, 4], [4, 3], "Run", /Not yet/, "Edit", [4, 4], "Run", /You did it/],
];

async function openStep(page, site, step) {
  await page.goto(`${site}#/learn?step=${step}`);
  await button(page, "Go on without a name").click();
  await expect(square(page, 1, 1)).toBeVisible();
}

async function takeLesson(page, site, press) {
  await page.goto(site);
  await press(page.getByRole("navigation").getByRole("link", { name: "Learn" }));
  await expect(page.getByRole("heading", { name: "Who is learning?" })).toBeFocused();
  await audit(page);
  await press(button(page, "Go on without a name"));
  for (const [title, ...moves] of LESSON) {
    await expect(page.getByRole("heading", { name: title })).toBeFocused();
    for (const move of moves) {
      if (move instanceof RegExp) {
        await expect(page.locator(".feedback")).toHaveText(move);
        await audit(page);
      } else {
        await press(Array.isArray(move) ? square(page, ...move) : button(page, move), move);
      }
    }
    await press(page.getByRole("link", { name: "Next" }));
  }
  await expect(page.getByText("10 of 29 done")).toBeVisible();
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("the lesson can be taken by touch, and leads to the full board", async ({ page, site, life }) => {
    test.slow();
    await takeLesson(page, site, (control) => control.tap());
    await page.goto(`${site}#/learn`);
    await page.reload();
    await expect(page.getByRole("heading", { name: "Round and round" })).toBeVisible();
    await page.getByText("All steps").tap();
    await audit(page);
    await page.getByRole("link", { name: "The board is yours" }).tap();
    await audit(page);
    for (let visit = 0; visit < 2; visit++) {
      await button(page, "Open the full board").tap();
      await life.shows({ generation: 0, population: 4 });
      await button(page, "Step").tap();
      await life.shows({ generation: 1 });
      await page.getByRole("navigation").getByRole("link", { name: "Learn" }).tap();
    }
  });

  test("no button moves when a slow board arrives", async ({ page, site }) => {
    const requested = [];
    await page.route(/board-worker_bg\.wasm/, (route) => requested.push(route));
    await page.goto(`${site}#/learn?step=beehive`);
    await button(page, "Go on without a name").tap();
    await expect(button(page, "Run")).toBeVisible();
    const places = () =>
      page
        .locator(".learn :is(a, button, summary):visible")
        .evaluateAll((all) => all.map((it) => `${it.textContent} at ${it.getBoundingClientRect().top}`));
    const before = await places();
    await expect.poll(() => requested.length).toBeGreaterThan(0);
    await Promise.all(requested.map((route) => route.continue()));
    await expect(page.getByText("An empty cell with exactly 3")).toBeVisible();
    expect(await places()).toEqual(expect.arrayContaining(before));
  });

  test("a finger draws a line of cells, and the page stays where it is", async ({ page, site }) => {
    await openStep(page, site, "beehive");
    const middle = async (...place) => {
      const { x, y, width, height } = await square(page, ...place).boundingBox();
      return [x + width / 2, y + height / 2];
    };
    await swipe(page, await middle(6, 3), await middle(3, 3));
    await expect(page.locator(".tally")).toContainText("4 of 5 cells");
    await button(page, "Run").tap();
    await expect(page.locator(".star")).toBeVisible();
  });
});

test("the lesson can be taken with the keyboard alone", async ({ page, site }) => {
  test.slow();
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel?.match(/^Row (\d), column (\d)/)?.slice(1));
  await takeLesson(page, site, async (control, move) => {
    const isCell = Array.isArray(move);
    await expect(control).toBeEnabled();
    const hasArrived = () => (isCell ? focused() : control.evaluate((it) => it === document.activeElement));
    while (!(await hasArrived())) await page.keyboard.press("Tab");
    for (let at = await focused(); isCell && String(at) !== String(move); at = await focused()) {
      const [down, right] = [move[0] - at[0], move[1] - at[1]];
      await page.keyboard.press(down ? (down > 0 ? "ArrowDown" : "ArrowUp") : right > 0 ? "ArrowRight" : "ArrowLeft");
    }
    await page.keyboard.press("Enter");
  });
});

test("every challenge has its own link, and axe finds nothing in it", async ({ page, site }) => {
  test.slow();
  await openStep(page, site, "stop");
  const links = await page.locator(".onward li a").evaluateAll((links) => links.map((it) => [it.href, it.textContent]));
  for (const [address, title] of links.slice(9, -1)) {
    await page.goto(address);
    await expect(page.getByRole("heading", { name: title })).toBeVisible();
    await button(page, "Hint").click();
    await audit(page);
  }
});

for (const [width, height] of [
  [320, 568],
  [375, 667],
  [844, 390],
  [640, 330],
]) {
  test(`at ${width} × ${height} the board and its buttons fit, and a hint covers no button`, async ({ page, site }) => {
    await page.setViewportSize({ width, height });
    await openStep(page, site, "stop");
    for (const part of [page.locator(".slate"), button(page, "Run")]) await expect(part).toBeInViewport({ ratio: 1 });
    await button(page, "Hint").click();
    const [hint, run] = [page.locator(".feedback.remark"), button(page, "Run")];
    for (const part of [hint, run]) await expect(part).toBeInViewport({ ratio: 1 });
    const [above, below] = [await run.boundingBox(), await hint.boundingBox()];
    expect(above.y + above.height).toBeLessThanOrEqual(below.y);
  });
}

test("a double click on Next goes one step, and on Run runs", async ({ page, site }) => {
  await openStep(page, site, "lonely");
  await button(page, "It dies").click();
  await page.getByRole("link", { name: "Next" }).dblclick();
  await button(page, "It dies").click();
  await expect(page.locator(".feedback")).toHaveText(/too many/);
  await page.goto(`${site}#/learn?step=destroy`);
  await square(page, 3, 2).click();
  await button(page, "Run").dblclick();
  await square(page, 7, 7).click({ force: true });
  await expect(page.locator(".feedback")).toHaveText(/won a star/);
});

test("today's puzzle goes by the visitor's calendar", async ({ browser, site }) => {
  const titles = [];
  for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const page = await browser.newPage({ timezoneId });
    await page.goto(`${site}#/learn?puzzle`);
    await button(page, "Go on without a name").click();
    const date = await page.evaluate(() => new Date().toLocaleDateString("en-GB", { dateStyle: "long" }));
    await expect(page.getByRole("heading", { level: 2 })).toContainText(`Puzzle of ${date}`);
    titles.push(date);
    await page.close();
  }
  expect(titles[0]).not.toBe(titles[1]);
});
