// Memory over ten minutes of play.
import { heading, inChromium, row, workerMegabytes } from "./support.js";

heading("Minute", "Generation", "Worker, MB", "JavaScript, MB", "DOM nodes");
await inChromium("#/life?pattern=gosper-gun&autoplay&speed=60", async (page) => {
  const devtools = await page.context().newCDPSession(page);
  for (let minute = 2; minute <= 10; minute += 2) {
    await page.waitForTimeout(120_000);
    await devtools.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = [
      await devtools.send("Runtime.getHeapUsage"),
      await devtools.send("Memory.getDOMCounters"),
    ];
    row(minute, await page.evaluate(() => bench.generation()), await workerMegabytes(page), usedSize / 2 ** 20, nodes);
  }
});
