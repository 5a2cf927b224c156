// The slowest reply in Chromium, from asking the worker to hearing from it, against seeded random play.
import { heading, inChromium, row } from "./support.js";

/** @param {number} games */
async function slowestReply(games) {
  let seed = 1;
  const empty = () => [...document.querySelectorAll("button")].filter((button) => button.ariaLabel?.endsWith("empty"));
  const isThinking = () => bench.text(".sentence").includes("computer’s turn");
  /** @type {number[]} */
  const replies = [];
  const post = Worker.prototype.postMessage;
  /** @this {Worker} */
  function timedPost(/** @type {ArrayBuffer} */ message) {
    const asked = performance.now();
    this.addEventListener("message", () => replies.push(performance.now() - asked), { once: true, capture: true });
    post.call(this, message);
  }
  /** @param {HTMLElement | undefined} button */
  const press = async (button) => {
    const before = document.querySelector(".play")?.innerHTML;
    // A person leaves time for the last move to be drawn.
    await new Promise((done) => setTimeout(done, 30));
    button?.click();
    await bench.until(() => document.querySelector(".play")?.innerHTML !== before && !isThinking());
  };
  // The worker's download is no part of a reply.
  await new Promise((done) => setTimeout(done, 1500));
  Worker.prototype.postMessage = timedPost;

  for (let game = 0; game < games; game++) {
    while (bench.text(".sentence").includes("Your turn")) {
      seed = (seed * 48271) % 2147483647;
      await press(empty()[seed % empty().length]);
    }
    await press(bench.button("Rematch"));
  }
  replies.sort((a, b) => a - b);
  return [replies.length, replies[replies.length >> 1], replies[replies.length - 1]];
}

heading("Board", "Games", "Replies", "Median, ms", "Slowest, ms");
for (const [side, line, games] of [
  [3, 3, 40],
  [4, 3, 40],
  [4, 4, 40],
  [5, 4, 50],
  [5, 5, 10],
  [6, 4, 8],
  [6, 5, 6],
  [7, 5, 4],
]) {
  const route = `#/tictactoe?size=${side}&line=${line}&first=alternate&seed=1`;
  row(
    `${side} × ${side}, line of ${line}`,
    games,
    ...(await inChromium(route, (page) => page.evaluate(slowestReply, games))),
  );
}
