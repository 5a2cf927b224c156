import { button, expect, square, test } from "./support.js";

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

test("careless play loses, and the review finds the mistake", async ({ page, site }) => {
  await page.goto(`${site}#/tictactoe?players=computer-person&moves=0-1`);
  for (let left = 6; !/wins/.test(await sentence(page).textContent()); left -= 2) {
    await expect(empty(page)).toHaveCount(left);
    if (/wins/.test(await sentence(page).textContent())) break;
    await empty(page).first().click();
  }
  await expect(page.getByRole("button", { name: "in the winning line" })).toHaveCount(3);
  await expect(page.locator(".score")).toContainText("X 1");
  await button(page, "Review").click();
  await expect(sentence(page)).toContainText("Move 2: O took row 1, column 2. This let X force a win");
  await expect(square(page, 2, 2)).toHaveAccessibleName(/better/);
  await button(page, "Play from here").click();
  await expect(empty(page)).toHaveCount(8);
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
  await expect(page.getByText("The other player has that symbol")).toBeVisible();
  await page.getByLabel("First symbol").fill("👩‍🚀");
  await page.getByLabel("Who goes first").selectOption("Take turns");
  await square(page, 1, 1).focus();
  for (const keys of [[], ["ArrowDown"], ["ArrowUp", "ArrowRight"], ["ArrowDown"], ["ArrowUp", "ArrowRight"]]) {
    for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
  }
  await expect(sentence(page)).toHaveText("👩‍🚀 took row 1, column 3 and wins with 3 in a row!");
  await button(page, "Rematch").click();
  await expect(sentence(page)).toHaveText("Your turn, O.");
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
  const level = page.getByLabel("Level").locator("option:checked");
  await page.goto(`${site}#/tictactoe`);
  await button(page, "4 × 4").click();
  await expect(empty(page)).toHaveCount(16);
  await expect(level).toHaveText("Unbeatable");
  await page.getByLabel("In a row").selectOption({ label: "3" });
  await expect(page.getByText("whoever goes first can force a win")).toBeVisible();
  await expect(level).toHaveText("Strongest");
});
