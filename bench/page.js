// How the page feels: jumps, answers, smoothness, loading and scaling.
import { statSync } from "node:fs";
import {
  GRIDPLAY,
  heading,
  inLife,
  median,
  mediansInTurn,
  native,
  pattern,
  press,
  row,
  soup,
  workerMegabytes,
} from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const GUN = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

/**
 * @param {string} name
 * @param {string | undefined} file
 * @param {(page: Page) => Promise<number>} time
 */
async function milliseconds(name, file, time) {
  const { seconds } = await median(() => inLife({ file }, async (page) => ({ seconds: await time(page) })));
  row(name, seconds * 1000, "ms");
}

/**
 * Drags and zooms for some seconds, then presses `stop`.
 * @param {Page} page
 * @param {string} stop
 */
async function roam(page, stop) {
  const tasks = await page.evaluateHandle(() => {
    const durations = [0];
    const observer = new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map((entry) => entry.duration)),
    );
    observer.observe({ type: "longtask" });
    return durations;
  });
  await page.mouse.move(400, 300);
  await page.mouse.down();
  for (let step = 0; step < 120; step++) {
    await page.mouse.move(400 + 200 * Math.sin(step / 9), 300 + 100 * Math.cos(step / 7));
    if (step % 10 === 0) await page.mouse.wheel(0, step < 70 ? -240 : 240);
  }
  await page.mouse.up();
  const seconds = await page.evaluate((stop) => bench.secondsToStop(stop), stop);
  return { seconds, longTasks: await tasks.evaluate((durations) => durations.length - 1) };
}

heading("Measure", "Figure", "Unit");

for (const [generation, population] of [
  [2 ** 30, 178_957_021],
  [1e12, 166_666_666_713],
]) {
  await milliseconds(`Gosper gun to generation ${generation}`, undefined, async (page) => {
    await page.evaluate((gun) => bench.load(gun), GUN);
    const seconds = await page.evaluate((generation) => bench.seconds(() => bench.goTo(generation)), generation);
    if ((await page.evaluate(() => bench.population())) !== String(population)) throw new Error("wrong population");
    return seconds;
  });
}

/** A square of blocks, and one cell that dies. @param {number} side */
const blocks = (side) => `o4$${`${"2o2b".repeat(side)}$${"2o2b".repeat(side)}3$`.repeat(side)}!`;

for (const [name, rle] of [
  ["the R-pentomino", "b2o$2o$bo!"],
  ["the acorn", "bo$3bo$2o2b3o!"],
  ["176² blocks and a cell", blocks(176)],
  ["557² blocks and a cell", blocks(557)],
]) {
  await milliseconds(`Identify ${name}`, undefined, async (page) => {
    await page.evaluate((rle) => bench.load(rle), rle);
    return page.evaluate(() =>
      bench.seconds(() => {
        bench.button("Identify")?.click();
        return bench.until(() => bench.text(".verdict").includes("settles"));
      }),
    );
  });
}

await milliseconds("Stop identifying 557² blocks and a cell", undefined, (page) =>
  page.evaluate(async (rle) => {
    await bench.load(rle);
    bench.button("Identify")?.click();
    await new Promise((done) => setTimeout(done, 500));
    return bench.secondsToStop("Stop");
  }, blocks(557)),
);

await milliseconds("Step back from generation 2,000 of the 1024² soup", soup(1024), (page) =>
  page.evaluate(async () => {
    await bench.load();
    await bench.goTo(2000);
    return bench.seconds(() => {
      bench.button("Step back")?.click();
      return bench.until(() => bench.generation() === "1999");
    });
  }),
);

for (const [name, file, stop] of [
  ["the 4096² soup, playing", soup(4096), "Pause"],
  ["the metapixel gun, seeking", pattern("metapixel-p216-gun.mc.gz"), "Cancel"],
]) {
  const { seconds, longTasks } = await median(() =>
    inLife({ file }, async (page) => {
      await page.evaluate(() => bench.load());
      await page.getByLabel("Speed").selectOption("max");
      if (stop === "Pause") await press(page, "Play");
      else await page.evaluate(() => void bench.goTo(2 ** 40 - 1));
      return roam(page, stop);
    }),
  );
  row(`Main-thread tasks over 50 ms while panning ${name}`, longTasks, "tasks");
  row(`${stop}, with ${name}`, seconds * 1000, "ms");
}

await inLife({ file: soup(512) }, async (page) => {
  await page.evaluate(() => bench.load());
  await press(page, "Rules");
  await page.getByLabel("Rule", { exact: true }).fill("B3/S23:T512,512");
  await press(page, "Use");
  await press(page, "Patterns");
  await page.getByLabel("Soup size").selectOption("1024");
  await press(page, "Random soup");
  await page.getByLabel("Speed").selectOption("60");
  await press(page, "Play");
  const seconds = await page.evaluate(async () => {
    await bench.until(() => Number(bench.generation()) >= 10);
    return bench.seconds(() => bench.until(() => Number(bench.generation()) >= 310));
  });
  row("512² torus soup, set to 60 a second", 300 / seconds, "generations a second");
});

for (const [name, doublings] of Object.entries({ "all in view": 0, "a pixel to a cell": 2 })) {
  await inLife({ file: soup(2048) }, async (page) => {
    await page.evaluate(() => bench.load());
    for (let step = 0; step < doublings; step++) await press(page, "Zoom in");
    await page.getByLabel("Speed").selectOption("60");
    await press(page, "Play");
    /** @param {boolean} hasTrails */
    const rate = (hasTrails) => async () => {
      await page.getByLabel("Colour newborn cells and trails").setChecked(hasTrails);
      return { seconds: await page.evaluate(() => bench.secondsForEachPicture()) };
    };
    const [on, off] = await mediansInTurn(rate(true), rate(false));
    row(`2048² soup, ${name}, with trails`, 1 / on.seconds, "pictures a second");
    row(`2048² soup, ${name}, without`, 1 / off.seconds, "pictures a second");
  });
}

await inLife({ file: pattern("high-bandwidth-telegraph.rle.gz") }, async (page) => {
  await page.evaluate(async () => (await bench.load()) && bench.goTo(256));
  row("Telegraph at generation 256", await page.evaluate(() => bench.population()), "cells");
});

heading(
  "Soup",
  "File, MB",
  "Load: Golly, s",
  "Chromium, s",
  "Native, s",
  "Golly, MB",
  "Native, MB",
  "Load and 512 generations: Chromium, s",
  "MB",
);
for (const size of [1620, 5122]) {
  const file = soup(size);
  const peer = await median(() => native(["bgolly", "-q", "-m", "0", file], /$^/g));
  const ours = await median(() => native([GRIDPLAY, "life", "run", file, "--json"], /$^/g));
  const { load, seconds, megabytes } = await median(() =>
    inLife({ file }, async (page) => {
      const [load, run] = await page.evaluate(async () => [
        await bench.seconds(() => bench.load()),
        await bench.seconds(() => bench.goTo(512)),
      ]);
      return { load, seconds: load + run, megabytes: await workerMegabytes(page) };
    }),
  );
  row(
    `${size}²`,
    statSync(file).size / 1e6,
    peer.seconds,
    load,
    ours.seconds,
    peer.megabytes,
    ours.megabytes,
    seconds,
    megabytes,
  );
}
