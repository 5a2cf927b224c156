// Golly's time over ours, on groups of workloads. Each side starts cold, loads the file and runs it.
// WORKLOADS may hold a regular expression, to run only those whose names match.
import {
  findPattern,
  GRIDPLAY,
  heading,
  inElement,
  inLife,
  mediansInTurn,
  native,
  pattern,
  row,
  soup,
  workerMegabytes,
} from "./support.js";

/** @typedef {import("./support.js").Measure} Measure */
/** @typedef {{ group?: string, name: string, file: string, generations: number, singleSteps?: boolean,
 *   algorithm?: string }} Workload */

/** @type {Workload[]} */
const CONWAY = [
  { name: "soup 1024²", file: soup(1024), generations: 8192 },
  { name: "soup 4096²", file: soup(4096), generations: 1024 },
  { name: "lidka", file: pattern("lidka-predecessor.rle"), generations: 32_768 },
  { name: "Turing machine", file: pattern("Turing-Machine-3-state.rle"), generations: 2 ** 30 },
  { name: "twin primes", file: pattern("twinprimes.rle"), generations: 2 ** 19 },
  { name: "metapixel galaxy", file: pattern("metapixel-galaxy.mc.gz"), generations: 2 ** 24 },
  { name: "metapixel gun", file: pattern("metapixel-p216-gun.mc.gz"), generations: 2 ** 20 },
  { name: "catacryst", file: pattern("catacryst.mc"), generations: 2 ** 22 },
];

/** @type {(group: string, side: number, rule: string, generations: number) => Workload} */
const soupUnder = (group, side, rule, generations) => ({
  group,
  name: `soup ${side}², ${rule}`,
  file: soup(side, rule),
  generations,
});
const [turingMachine, lava] = ["1d-turing-machine.rle", "lava.rle"].map((name) => {
  const file = findPattern(name);
  if (!file) console.error(`${name} is left out: it needs GOLLY_PATTERNS to name Golly 5's patterns.`);
  return file;
});
const GOLLY_RULES = process.env.GOLLY_RULES ?? "/usr/share/golly/Rules/";

/** @type {Workload[]} */
const WORKLOADS = [
  ...CONWAY.map((workload) => ({ ...workload, group: "B3/S23" })),
  // Golly is held to single steps and we are not, so this counts towards no mean.
  { name: "breeder", file: pattern("breeder.lif"), generations: 8192, singleSteps: true },
  soupUnder("totalistic", 1500, "B36/S23", 2048),
  soupUnder("totalistic", 1500, "B3678/S34678", 2048),
  soupUnder("Hensel", 1500, "B3/S2-i34q", 1024),
  soupUnder("Hensel", 1000, "B2-a/S12", 1024),
  ...(turingMachine ? [{ group: "Hensel", name: "1D Turing machine", file: turingMachine, generations: 2 ** 20 }] : []),
  soupUnder("bounded", 1024, "B3/S23:T1024,1024", 2048),
  soupUnder("bounded", 512, "B3/S23:K512*,512", 2048),
  ...(lava ? [{ group: "Generations", name: "lava", file: lava, generations: 2048, algorithm: "Generations" }] : []),
  { ...soupUnder("Generations", 512, "/2/3", 512), algorithm: "Generations" },
  { ...soupUnder("Larger than Life", 512, "R5,C0,M1,S34..58,B34..45,NM:T512,512", 512), algorithm: "Larger than Life" },
  {
    group: "table",
    name: "Wireworld primes",
    file: pattern("primes.mc"),
    generations: 2 ** 24,
    algorithm: "RuleLoader",
  },
];

/**
 * Finds Golly's best mode, and returns a run in it. One that falls behind the best so far is stopped.
 * @param {Workload} workload
 */
function bestOfGolly({ file, generations, singleSteps, algorithm }) {
  /** @type {(mode: string[], patience?: number) => Measure} */
  const run = (mode, patience) =>
    native(
      ["bgolly", "-s", GOLLY_RULES, "-M", "2000", "-m", String(generations), ...mode, file],
      /^[\d,]+: ([\d,]+)$/gm,
      patience,
    );
  const steps = singleSteps
    ? [["-i", "1", "-q", "-q"]]
    : [generations, generations / 16].map((step) => ["-i", String(step)]);
  const twoState = generations > 2 ** 16 ? ["HashLife", "QuickLife"] : ["QuickLife", "HashLife"];
  const algorithms = algorithm ? [algorithm] : twoState;
  let best = { mode: [""], seconds: 120 };
  for (const mode of algorithms.flatMap((algorithm) => steps.map((step) => ["-a", algorithm, ...step]))) {
    const { seconds } = run(mode, best.seconds);
    if (seconds < best.seconds) best = { mode, seconds };
  }
  // Quiet runs print no population.
  const known = singleSteps ? { population: run(["-a", "HashLife", "-i", String(generations)]).population } : {};
  return () => ({ ...run(best.mode), ...known });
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

/**
 * The same through `<gridplay-life>`, out of view, which leaves out only the painting.
 * @param {Workload} workload
 * @returns {Promise<Measure>}
 */
function element({ file, generations }) {
  return inElement(file, async (page) => ({
    ...(await page.evaluate((generations) => bench.runElement(generations), generations)),
    megabytes: await workerMegabytes(page),
  }));
}

/** @type {Map<string, number[][]>} */
const groups = new Map();
/** @type {(string | number)[][]} */
const details = [];
heading("Workload", "Golly, s", "Worker, s", "Ratio", "Page, s", "Ratio", "Native, s", "Ratio");
for (const workload of WORKLOADS.filter(({ name }) => new RegExp(process.env.WORKLOADS ?? "").test(name))) {
  const golly = bestOfGolly(workload);
  const command = [GRIDPLAY, "life", "run", workload.file, "--generations", String(workload.generations), "--json"];
  const [peer, ...ours] = await mediansInTurn(
    golly,
    () => element(workload),
    () => chromium(workload, "auto"),
    () => native(command, /"population":"(\d+)"/g),
  );
  const [, page, binary] = ours;
  // HashLife takes no bounded grid, so there is no choice to compare.
  const choices = /bounded|Larger/.test(workload.group ?? "") ? [] : ["tiles", "hashlife"];
  const engines = await mediansInTurn(
    ...choices.map((engine) => () => chromium(workload, engine, 2 * page.seconds + 0.5)),
  );
  for (const { population, seconds } of [...ours, ...engines]) {
    if (seconds < Infinity && population !== peer.population) {
      throw new Error(`${workload.name}: we have ${population} cells, and Golly has ${peer.population}`);
    }
  }
  const { name, group } = workload;
  if (group) groups.set(group, [...(groups.get(group) ?? []), ours.map(({ seconds }) => peer.seconds / seconds)]);
  row(name, peer.seconds, ...ours.flatMap(({ seconds }) => [seconds, peer.seconds / seconds]));
  const seconds = [page, engines[0], engines[1]].map((measure) => measure?.seconds ?? "");
  details.push([name, ...seconds, ...[peer, page, binary].map(({ megabytes }) => megabytes)]);
}
for (const [group, results] of groups) {
  /** @param {number} side */
  const mean = (side) => results.reduce((product, ratios) => product * ratios[side], 1) ** (1 / results.length);
  row(`Geometric mean, ${group}`, "", ...[0, 1, 2].flatMap((side) => ["", mean(side)]));
}

heading("Workload", "Auto, s", "Tiles, s", "HashLife, s", "Golly, MB", "Page, MB", "Native, MB");
for (const cells of details) row(...cells);
