import { audit, download, expect, GLIDER, test } from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a selection is turned, moved, cut and pasted, and all of it undone", async ({ page, life }) => {
  await life.start(GLIDER, 5);
  await life.press("Select");
  await life.drag([0, 0], [2, 2]);
  await page.keyboard.press("x");
  await page.keyboard.press("Enter");
  await life.paints(0, 0, ".o.", "o..", "ooo");
  await page.mouse.move(...(await life.place(1, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await life.place(2, 1)));
  await expect(life.caption).toContainText("place it");
  await page.mouse.move(...(await life.place(4, 1)));
  await page.mouse.up();
  await life.paints(0, 0, "....o.", "...o..", "...ooo");

  await page.keyboard.press("Control+x");
  await life.shows({ population: 0 });
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("bo$o$3o!");
  await page.keyboard.press("Control+v");
  await life.press("Rotate right");
  await life.click(-4, 1);
  await life.paints(-5, 0, "oo.", "o.o", "o..");

  for (let step = 0; step < 4; step++) await page.keyboard.press("Control+z");
  await life.paints(-1, 0, "..o....", "...o...", ".ooo...");
});

test("a paste on the first view opens the pattern", async ({ page, site, life }) => {
  await page.goto(site);
  await expect(life.caption).toContainText("drag to pan");
  await page.evaluate(() => navigator.clipboard.writeText("[[0 0] [0 1] [0 2]]"));
  await page.keyboard.press("Control+v");
  await life.shows({ generation: 0, population: 3 });
});

test("the catalogue is searched, and a pattern added or opened", async ({ page, life }) => {
  await life.start("o!", 1);
  await life.tab("Patterns");
  await page.getByLabel("Search").fill("pentad");
  await expect(page.locator(".pattern b")).toHaveText(["Pentadecathlon", "Pentadecathlon synthesis"]);
  await life.press("Add Pentadecathlon to the board");
  await expect(life.caption).toContainText("place it");
  await life.click(0, 6);
  await life.shows({ population: 13 });
  await page.getByRole("button", { name: /^Pentadecathlon Osc/ }).click();
  await life.shows({ population: 12 });
});

test("a blinker is drawn and explained by keyboard alone", async ({ page, life }) => {
  await life.start("9bo!", 1);
  for (const key of ["Enter", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(life.caption).toHaveText("x 2, y 0: alive.");
  await page.keyboard.press("w");
  await expect(life.caption).toContainText("underpopulation");
  await page.keyboard.press("ArrowLeft");
  await expect(life.caption).toContainText("survival");
  await page.keyboard.press("ArrowDown");
  await expect(life.caption).toContainText("birth");
  await page.keyboard.press("?");
  await expect(page.getByText("Fit the pattern")).toBeVisible();
});

test("identify counts what the R-pentomino leaves, and the timeline scrubs through it", async ({ page, life }) => {
  await life.start("b2o$2o$bo!", 5);
  await life.tab("Explore");
  await life.press("Identify");
  await expect(page.locator(".verdict")).toContainText("settles at generation 1,103 into 8 × block, 6 × glider");
  await life.goTo("1,000");
  await life.shows({ generation: 1000 });
  await expect(page.getByRole("img", { name: "Population graph" })).toBeVisible();
  await page.getByLabel("Timeline").fill("1");
  await life.shows({ generation: 1, population: 6 });
});

test("the page says when everything has died or stopped", async ({ life }) => {
  await life.start("o!", 1);
  await life.press("Step");
  await expect(life.caption).toHaveText("Everything died at generation 1.");
  await life.start("2o$o!", 3);
  await life.press("Play");
  await expect(life.caption).toHaveText("Nothing is changing any more.");
});

test("the camera follows a glider, and lets go at a pan", async ({ page, life }) => {
  await life.start(GLIDER, 5, "&follow");
  await life.goTo("4e9");
  await life.shows({ generation: 4e9 });
  expect(await life.link()).toContain("x=1000000001.5&y=1000000001.5");
  await life.tab("Explore");
  await life.drag([5, 5], [8, 5]);
  await expect(page.getByLabel("Follow the pattern")).not.toBeChecked();
});

test("the view is exported as a PNG and a run as a looping GIF", async ({ page, life }) => {
  await life.start("3o!", 3);
  const { width } = await life.canvas.boundingBox();
  await life.tab("Share");
  const png = await download(page, () => life.press("Picture (PNG)"));
  expect([String(png.subarray(1, 4)), png.readUInt32BE(16)]).toEqual(["PNG", width]);
  const gif = await download(page, () => life.press("Animation (GIF)"));
  const decode = async (bytes) => {
    const decoder = new ImageDecoder({ type: "image/gif", data: new Uint8Array(bytes) });
    await decoder.decode();
    return [decoder.tracks.selectedTrack.frameCount, decoder.tracks.selectedTrack.repetitionCount];
  };
  expect(await page.evaluate(decode, [...gif])).toEqual([2, Infinity]);
});

test("a glider in hand is timed with keys and buttons, under a preview", async ({ page, life }) => {
  const status = page.locator(".status-line");
  await life.start("2o$2o!", 4);
  await expect(status).toHaveCount(0);
  await page.evaluate((rle) => navigator.clipboard.writeText(rle), GLIDER);
  await page.keyboard.press("Control+v");
  await page.mouse.move(...(await life.place(-9, 5)));
  await expect(status).toContainText("3 × 3 at x -10, y 4");
  for (const key of [".", ".", ".", ".", ".", ","]) await page.keyboard.press(key);
  await expect(status).toContainText("4 generations on");
  await life.press("Preview");
  await expect(status).toContainText("9 cells after 100");
  await audit(page);
  await life.click(-9, 5);
  await life.paints(-9, 5, ".o.", "..o", "ooo");
});

test("comments are text with links, and edited details name the download", async ({ page, life }) => {
  await life.start(`#C <b>See</b> https://example.org/a?b=1. javascript:alert(1)\n${GLIDER}`, 5);
  await life.press("About this pattern");
  const comments = page.locator(".comments");
  await expect(comments).toContainText("<b>See</b>");
  await expect(comments.getByRole("link")).toHaveAttribute("href", "https://example.org/a?b=1");
  await life.press("Edit the details");
  await page.getByLabel("Name", { exact: true }).fill("My first ship");
  await audit(page);
  await life.press("Save the details");
  await expect(page.getByRole("heading", { name: "My first ship" })).toBeVisible();
  await life.tab("Share");
  const [file] = await Promise.all([page.waitForEvent("download"), life.press("Save file")]);
  expect(file.suggestedFilename()).toBe("My-first-ship.rle");
});

test("a pattern with no name takes its file's", async ({ page, life }) => {
  await life.start(GLIDER, 5);
  await life.pick("3o!");
  await expect(life.population).toHaveText("3");
  await life.tab("Share");
  const [file] = await Promise.all([page.waitForEvent("download"), life.press("Save file")]);
  expect(file.suggestedFilename()).toBe("picked.rle");
});

test("a soup is made to a recipe", async ({ page, life }) => {
  await life.start(GLIDER, 5);
  await life.tab("Patterns");
  await page.getByText("More soup options").click();
  await page.getByLabel("Width").fill("7");
  await page.getByLabel("Height").fill("3");
  await page.getByLabel("Density").fill("100");
  await life.press("Random soup");
  await life.shows({ population: 21 });
});

test("a picture in the census leads to its object", async ({ page, life }) => {
  await life.start("b2o$2o$bo!", 5);
  await life.tab("Explore");
  await life.press("Identify");
  await life.press("1 × Boat");
  await life.shows({ population: 116 });
  await expect(life.caption).toContainText(/^x -?\d+, y -?\d+/);
  await audit(page);
});
