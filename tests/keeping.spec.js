// Links and storage: saved work is restored, and is never overwritten.
import { readFileSync } from "node:fs";
import { button, expect, GLIDER, isKept, Life, snippet, square, test } from "./support.js";

const fixture = (name) => readFileSync(`crates/links/tests/fixtures/${name}.txt`, "utf8");

test("links made in one profile restore the same state in another", async ({ page, site, life, browser }) => {
  await life.start(`x = 3, y = 3, rule = B36/S23\n${GLIDER}`, 5, "&speed=2^3");
  await life.goTo("8");
  await life.shows({ generation: 8 });
  const link = await life.link();
  await page.goto(`${site}#/tictactoe?players=person-person&size=4x3&moves=5`);
  await square(page, 1, 4).click();
  await button(page.locator(".setup"), "Copy link").click();
  const game = await page.locator(".setup").getByLabel("Link").inputValue();

  const other = new Life(await browser.newPage(), site);
  await other.page.goto(link);
  await other.paints(2, 2, ".o.", "..o", "ooo");
  expect(await other.link()).toBe(link);
  await other.page.goto(game);
  await expect(other.page.locator(".sentence")).toHaveText("O took row 1, column 4. Your turn, X.");
  await other.page.close();
});

test("a link and a record of version 1 open", async ({ page, site, life }) => {
  await page.goto(site + fixture("life-link-1"));
  await life.shows({ generation: 4_000_000_000_000_004, population: 5 });
  await page.evaluate((record) => localStorage.setItem("gridplay/life/named/1-1", record), fixture("record-1"));
  await life.start("o!", 1);
  await life.kept();
  await life.press("My glider");
  await life.shows({ population: 5 });
});

test("a link of version 2 opens at its generation, and goes back to its start", async ({ page, site, life }) => {
  await page.goto(site + fixture("life-link-2"));
  await life.shows({ generation: 12, population: 5 });
  await life.press("Reset");
  await life.shows({ generation: 4, population: 6 });
});

test("a cut link says so, and a huge pattern is offered as a file", async ({ page, site, life }) => {
  await page.goto(site + fixture("life-link-1").slice(0, -8));
  await expect(life.alert).toContainText("cut short");
  await life.tab("Patterns");
  await page.getByLabel("Soup size").selectOption("1024");
  await life.press("Random soup");
  await life.tab("Share");
  await life.press("Copy link");
  await expect(life.alert).toContainText("share the file");
});

test("work survives a reload and a closed tab in both games", async ({ page, context, site, life }) => {
  await life.startOwn();
  await life.click(0, 0);
  await life.click(3, 0);
  await isKept(page, "2 cells");
  await page.getByRole("link", { name: "Tic-tac-toe" }).click();
  await square(page, 1, 1).click();
  await isKept(page, "3 × 3, move 2");
  await page.reload();
  await expect(square(page, 2, 2)).toHaveAccessibleName(/O$/);
  await page.close();

  const later = new Life(await context.newPage(), site);
  await later.page.goto(site);
  await later.shows({ population: 2 });
  await later.page.getByRole("link", { name: "Tic-tac-toe" }).click();
  await expect(square(later.page, 1, 1)).toHaveAccessibleName(/X$/);
});

test("changing someone's link keeps both it and your own work, and Back and Forward work", async ({ page, life }) => {
  await life.startOwn();
  await life.click(0, 0);
  await isKept(page, "1 cell");
  await life.start(GLIDER, 5);
  await life.click(-5, 0);
  await isKept(page, "6 cells");
  await page.reload();
  await life.shows({ population: 6 });
  await page.goBack();
  await life.shows({ population: 1 });
  await page.goForward();
  await life.shows({ population: 6 });
});

test("a drawing stays in the list after it is run or replaced", async ({ page, life }) => {
  await life.startOwn();
  await life.click(0, 0);
  await isKept(page, "1 cell");
  await life.press("Step");
  await life.click(0, 0);
  await life.click(3, 0);
  await isKept(page, "2 cells");
  await life.drop(GLIDER);
  await isKept(page, "5 cells");
  await page.reload();
  await life.kept();
  await expect(page.locator(".saved > .entry")).toHaveText(["5 cells", "2 cells"]);
  await life.press("1 other version");
  await life.press("1 cell");
  await life.shows({ generation: 0, population: 1 });
  await life.press("Go on from generation 1");
  await life.shows({ generation: 1, population: 0 });
});

test("two tabs keep their own work", async ({ page, context, site, life }) => {
  await life.startOwn();
  await life.click(0, 0);
  await isKept(page, "1 cell");
  await page.reload();
  await life.shows({ population: 1 });
  const second = new Life(await context.newPage(), site);
  await second.page.goto(site);
  await second.shows({ population: 1 });
  await second.click(5, 5);
  await isKept(page, "2 cells");
  await Promise.all([page.reload(), second.page.reload()]);
  await life.shows({ population: 1 });
  await second.shows({ population: 2 });
});

test("a pattern is saved under a name, opened and deleted", async ({ page, life }) => {
  await life.start(GLIDER, 5);
  await life.kept();
  await page.getByLabel("Name").fill("Mine");
  await life.press("Save");
  await life.drop("o!");
  await life.shows({ population: 1 });
  await life.press("Mine");
  await life.shows({ population: 5 });
  page.once("dialog", (dialog) => dialog.accept());
  await life.press("Delete Mine");
  await expect(button(page, "Mine")).toBeHidden();
});

for (const [record, words] of [
  ["{half a", "damaged"],
  ["2\nfrom the future", "newer version"],
]) {
  test(`a stored record ending “${record.slice(-6)}” gets a notice and is left alone`, async ({ page, site, life }) => {
    await page.goto(`${site}example.html`);
    await page.evaluate((record) => localStorage.setItem("gridplay/life/own/1-1", record), record);
    await page.goto(site);
    await expect(page.locator(".life .notices")).toContainText(words);
    await life.drop("3o!");
    await isKept(page, "3 cells");
    expect(await page.evaluate(() => localStorage.getItem("gridplay/life/own/1-1"))).toBe(record);
  });
}

test("a stored record whose cells are cut short gets a notice and is not overwritten", async ({ page, site, life }) => {
  await page.goto(`${site}example.html`);
  await page.evaluate((text) => localStorage.setItem("gridplay/life/own/1-1", text), fixture("record-1").slice(0, -9));
  await page.goto(site);
  await expect(life.alert).toContainText("damaged");
  await life.drop("3o!");
  await isKept(page, "3 cells");
  await isKept(page, "My glider");
});

test("a name and comments that are HTML stay text everywhere", async ({ page, life, blog }) => {
  const html = `</gridplay-life></textarea><img src=x onerror="throw 1">&amp;`;
  await life.start(`#N ${html}\n#C ${html}\n${GLIDER}`, 5);
  await life.press("About this pattern");
  await expect(page.locator(".name")).toHaveText(html);
  await expect(page.locator(".comments")).toHaveText(html);
  await life.kept();
  await life.press("Save");
  await expect(button(page, html)).toBeVisible();
  await life.tab("Share");
  await life.press("Embed");
  await expect(page.frameLocator(".preview").locator("dd").last()).toHaveText("5");
  const snippets = [await snippet(page, "HTML"), await snippet(page, "iframe")];
  await expect(page.locator("img")).toHaveCount(0);

  await page.goto(blog.post(snippets.join("\n")));
  expect(await page.locator("gridplay-life").evaluate((element) => element.textContent)).toContain(`#N ${html}`);
  await expect(page.locator("dd").last()).toHaveText("5");
  await expect(page.frameLocator("iframe").locator("dd").last()).toHaveText("5");
  await expect(page.locator("img")).toHaveCount(0);
});
