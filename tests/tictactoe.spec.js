import { audit, button, expect, square, test } from "./support.js";

const sentence = (page) => page.locator(".sentence");
const empty = (page) => page.getByRole("button", { name: /, empty/ });

/** Holds back what the page sends its workers until `release()`, to stand in for a slow computer. */
function delayWorkers() {
  const post = Worker.prototype.postMessage;
  const held = [];
  globalThis.hold = () => {
    Worker.prototype.postMessage = function (...message) {
      held.push(() => post.apply(this, message));
    };
  };
  globalThis.release = () => {
    Worker.prototype.postMessage = post;
    for (const send of held.splice(0)) send();
  };
}

const LOST = "#/tictactoe?level=easy&moves=0-7-8-4-2-1&seed=2699292658";

test("the review opens on the person's mistake, shows why, and gives them the turn", async ({ page, site }) => {
  await page.goto(site + LOST);
  await expect(page.getByRole("button", { name: "in the winning line" })).toHaveCount(3);
  await button(page, "Review").click();
  await expect(sentence(page)).toHaveText("Move 5: X took row 1, column 3.");
  await expect(square(page, 1, 2)).toHaveAccessibleName(/better/);
  await audit(page);
  await button(page, "Move 3: X’s chance").click();
  await button(page, "Show why").click();
  await expect(page.locator(".aside")).toContainText("and wins");
  await audit(page);
  await button(page, "Play from here").click();
  await expect(empty(page)).toHaveCount(7);
  await expect(sentence(page)).toContainText("Your turn, X");
});

for (const width of [320, 390, 1280]) {
  test(`at ${width} px a double tap on Review or its close button loses nothing`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.goto(site + LOST);
    for (const x of [4, (await button(page, "Review").boundingBox()).width - 4]) {
      await button(page, "Review").dblclick({ position: { x, y: 10 } });
      await expect(sentence(page)).toContainText("Move 5");
      await button(page, "End the review").dblclick();
      await expect(sentence(page)).toContainText("Good try");
    }
    await button(page, "Review").click();
    await expect(sentence(page)).toContainText("Move 5");
    await button(page, "Play from here").dblclick();
    await expect(empty(page)).toHaveCount(5);
  });
}

test("each puzzle has its own address, and the game and the progress are kept", async ({ page, site }) => {
  await page.goto(`${site}#/tictactoe`);
  await square(page, 1, 1).click();
  await expect(empty(page)).toHaveCount(7);
  await button(page, "Puzzles").click();
  await expect(sentence(page)).toHaveText("Puzzle 1: win in 2 moves.");
  const squares = await empty(page).count();
  for (const left of [squares, squares - 2]) {
    await expect(empty(page)).toHaveCount(left);
    await expect(page.locator(".aside")).toContainText("Your turn");
    await button(page, "Hint").click();
    await page.getByRole("button", { name: /, hint/ }).click();
  }
  await expect(sentence(page)).toHaveText("Solved!");
  await button(page, "Next puzzle").click();
  await expect(sentence(page)).toContainText("Puzzle 2");
  await expect(page).toHaveURL(/puzzle=2$/);
  await page.reload();
  await expect(sentence(page)).toContainText("Puzzle 2");
  await button(page, "Back to the game").click();
  await expect(empty(page)).toHaveCount(7);
  await page.getByText("1 of 30 solved").click();
  await audit(page);
});

test("a review with many mistakes keeps its buttons on a phone's screen", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${site}#/tictactoe?size=4x4&line=3&players=person-person&moves=0-5-15-3-12-2-14-7-13`);
  await button(page, "Review").click();
  await expect(page.locator(".bookmarks > button")).toHaveCount(4);
  await expect(button(page, "Play from here")).toBeInViewport({ ratio: 1 });
});

test("on a phone, a change of set-up says that it began a new game, and can be taken back", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`${site}#/tictactoe?players=person-person&moves=0-4`);
  await button(page, "4 × 4").click();
  await expect(empty(page)).toHaveCount(16);
  await expect(button(page, "Back to the last one")).toBeInViewport({ ratio: 1 });
  await audit(page);
  await button(page, "Back to the last one").click();
  await expect(empty(page)).toHaveCount(7);
});

test("on a phone held sideways, the squares of the largest board fit a finger", async ({ page, site }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto(`${site}#/tictactoe?size=7x7&line=5`);
  expect((await square(page, 7, 7).boundingBox()).width).toBeGreaterThanOrEqual(44);
  for (const control of [square(page, 7, 7), button(page, "Easy"), button(page, "Rematch")]) {
    await expect(control).toBeInViewport({ ratio: 1 });
  }
});

test("wrong clicks get a friendly answer and cost no turn", async ({ page, site }) => {
  await page.addInitScript(delayWorkers);
  await page.goto(`${site}#/tictactoe?moves=0`);
  await expect(empty(page)).toHaveCount(7);
  await square(page, 1, 1).click();
  await expect(page.getByText("That square is taken")).toBeVisible();
  await page.evaluate(() => hold());
  await square(page, 1, 2).click();
  await square(page, 3, 3).click();
  await expect(page.getByText("Just a moment")).toBeVisible();
  await page.evaluate(() => release());
  await expect(square(page, 1, 3)).toHaveAccessibleName("Row 1, column 3, O");
  await expect(empty(page)).toHaveCount(5);
});

test("a reply that comes after an undo is dropped", async ({ page, site }) => {
  await page.addInitScript(delayWorkers);
  await page.goto(`${site}#/tictactoe?moves=0`);
  await expect(empty(page)).toHaveCount(7);
  await page.evaluate(() => hold());
  await square(page, 1, 2).click();
  await button(page, "Undo").click();
  await square(page, 2, 1).click();
  await page.evaluate(() => release());
  await expect(square(page, 3, 1)).toHaveAccessibleName("Row 3, column 1, O");
  await expect(square(page, 1, 3)).toHaveAccessibleName("Row 1, column 3, empty");
});

test("two people play by keyboard with symbols of their own", async ({ page, site }) => {
  await page.goto(`${site}#/tictactoe`);
  await page.getByLabel("Who plays").selectOption("Two people");
  await page.getByLabel("First symbol").fill("O");
  await expect(page.getByLabel("Second symbol")).toHaveValue("X");
  await page.getByText("Pick", { exact: true }).last().click();
  await button(page, "🦄").click();
  await page.getByLabel("First symbol").focus();
  await page.keyboard.insertText("👩‍🚀");
  await page.getByLabel("Who goes first").selectOption("Take turns");
  await square(page, 1, 1).focus();
  for (const keys of [[], ["ArrowDown"], ["ArrowUp", "ArrowRight"], ["ArrowDown"], ["ArrowUp", "ArrowRight"]]) {
    for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
  }
  await expect(sentence(page)).toHaveText("👩‍🚀 took row 1, column 3 and wins with 3 in a row!");
  await button(page, "Rematch").click();
  await expect(sentence(page)).toHaveText("Your turn, 🦄.");
});

test("the coach hints and labels every empty square", async ({ page, site }) => {
  await page.goto(`${site}#/tictactoe?position=XX.OO....`);
  await button(page, "Hint").click();
  await expect(page.getByText("Try row 1, column 3.")).toBeVisible();
  await button(page, "Outcomes").click();
  await expect(square(page, 1, 3)).toHaveAccessibleName(/win in 1/);
  await expect(square(page, 2, 3)).toHaveAccessibleName(/draw/);
  await expect(square(page, 3, 1)).toHaveAccessibleName(/lose in 1/);
});

test("the computer can be watched, paused and stepped", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${site}#/tictactoe?players=computer-computer`);
  await button(page, "Step").click();
  await expect(empty(page)).toHaveCount(8);
  await button(page, "Play").click();
  await expect(sentence(page)).toContainText("draw");
});

test("Unbeatable is said only where it is proved", async ({ page, site }) => {
  const level = page.getByRole("group", { name: "Level" }).getByRole("button", { pressed: true });
  await page.goto(`${site}#/tictactoe`);
  await button(page, "4 × 4").click();
  await expect(empty(page)).toHaveCount(16);
  await expect(level).toHaveText("Unbeatable");
  await page.getByLabel("In a row").selectOption({ label: "3" });
  await expect(page.getByText("whoever goes first can force a win")).toBeVisible();
  await expect(level).toHaveText("Strongest");
});
