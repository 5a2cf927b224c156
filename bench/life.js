// Golly's time over ours on nine workloads. Each side starts cold, loads the file and runs it.
// WORKLOADS may hold a regular expression, to run only those whose names match.
import { GRIDPLAY, heading, inLife, median, native, pattern, row, soup, workerMegabytes } from "./support.js";

/** @typedef {import("./support.js").Measure} Measure */
/** @typedef {{ name: string, file: string, generations: number, singleSteps?: boolean }} Workload */

/** @type {Workload[]} */
const WORKLOADS = [
  { name: "soup 1024²", file: soup(1024), generations: 8192 },
  { name: "soup 4096²", file: soup(4096), generations: 1024 },
  { name: "lidka", file: pattern("lidka-predecessor.rle"), generations: 32_768 },
  { name: "breeder", file: pattern("breeder.lif"), generations: 8192, singleSteps: true },
  { name: "Turing machine", file: pattern("Turing-Machine-3-state.rle"), generations: 2 ** 30 },
  { name: "twin primes", file: pattern("twinprimes.rle"), generations: 2 ** 19 },
  { name: "metapixel galaxy", file: pattern("metapixel-galaxy.mc.gz"), generations: 2 ** 24 },
  { name: "metapixel gun", file: pattern("metapixel-p216-gun.mc.gz"), generations: 2 ** 20 },
  { name: "catacryst", file: pattern("catacryst.mc"), generations: 2 ** 22 },
];

/**
 * Golly in the best of its modes. One that falls behind the best so far is stopped.
 * @param {Workload} workload
 */
async function golly({ file, generations, singleSteps }) {
  /** @type {(mode: string[], patience?: number) => Measure} */
  const run = (mode, patience) =>
    native(["bgolly", "-M", "2000", "-m", String(generations), ...mode, file], /^[\d,]+: ([\d,]+)$/gm, patience);
  const steps = singleSteps
    ? [["-i", "1", "-q", "-q"]]
    : [generations, generations / 16].map((step) => ["-i", String(step)]);
  const algorithms = generations > 2 ** 16 ? ["HashLife", "QuickLife"] : ["QuickLife", "HashLife"];
  let best = { mode: [""], seconds: 120 };
  for (const mode of algorithms.flatMap((algorithm) => steps.map((step) => ["-a", algorithm, ...step]))) {
    const { seconds } = run(mode, best.seconds);
    if (seconds < best.seconds) best = { mode, seconds };
  }
  const measure = await median(() => run(best.mode));
  // Quiet runs print no population.
  return singleSteps
    ? { ...measure, population: run(["-a", "HashLife", "-i", String(generations)]).population }
    : measure;
}

/**
 * @param {Workload} workload
 * @param {string} engine
 * @returns {Promise<Measure>}
 */
function chromium({ file, generations }, engine, patience = 120) {
  return inLife({ file, engine }, async (page) => {
    const run = (/** @type {number[]} */ [generations, patience]) =>
      bench.seconds(async () => (await bench.load()) && bench.goTo(Number(bench.generation()) + generations, patience));
    const seconds = await page.evaluate(run, [generations, patience]);
    return {
      seconds,
      megabytes: await workerMegabytes(page),
      population: await page.evaluate(() => bench.population()),
    };
  });
}

heading(
  "Workload",
  "Golly, s",
  "Chromium, s",
  "Ratio",
  "Native, s",
  "Ratio",
  "Tiles, s",
  "HashLife, s",
  "Golly, MB",
  "Chromium, MB",
  "Native, MB",
);
/** @type {number[][]} */
const ratios = [];
for (const workload of WORKLOADS.filter(({ name }) => new RegExp(process.env.WORKLOADS ?? "").test(name))) {
  const peer = await golly(workload);
  const auto = await median(() => chromium(workload, "auto"));
  const command = [GRIDPLAY, "life", "run", workload.file, "--generations", String(workload.generations), "--json"];
  const ours = await median(() => native(command, /"population":"(\d+)"/g));
  const patience = 2 * auto.seconds + 0.5;
  const tiles = await median(() => chromium(workload, "tiles", patience));
  const hashLife = await median(() => chromium(workload, "hashlife", patience));
  for (const { population, seconds } of [auto, ours, tiles, hashLife]) {
    if (seconds < Infinity && population !== peer.population) {
      throw new Error(`${workload.name}: we have ${population} cells, and Golly has ${peer.population}`);
    }
  }
  const [inBrowser, natively] = [auto, ours].map(({ seconds }) => peer.seconds / seconds);
  ratios.push([inBrowser, natively]);
  const times = [peer.seconds, auto.seconds, inBrowser, ours.seconds, natively, tiles.seconds, hashLife.seconds];
  row(workload.name, ...times, peer.megabytes, auto.megabytes, ours.megabytes);
}
const [inBrowser, natively] = [0, 1].map(
  (side) => ratios.reduce((product, pair) => product * pair[side], 1) ** (1 / ratios.length),
);
row("Geometric mean", "", "", inBrowser, "", natively, "", "", "", "", "");
