// The slowest reply in Chromium, from the click to the computer's mark, against seeded random play.
import { heading, inChromium, row } from "./support.js";

/** @param {number} games */
async function slowestReply(games) {
  let seed = 1;
  const empty = () => [...document.querySelectorAll("button")].filter((button) => button.ariaLabel?.endsWith("empty"));
  const isThinking = () => bench.text(".sentence").includes("computer’s turn");
  /** @param {HTMLElement | undefined} button */
  const reply = (button) =>
    bench.seconds(async () => {
      button?.click();
      await Promise.resolve();
      return bench.until(() => !isThinking());
    });
  // The worker's download is no part of a reply.
  await new Promise((done) => setTimeout(done, 2000));

  const replies = [];
  for (let game = 0; game < games; game++) {
    while (bench.text(".sentence").includes("Your turn")) {
      seed = (seed * 48271) % 2147483647;
      await new Promise(requestAnimationFrame);
      await new Promise((done) => setTimeout(done));
      replies.push(await reply(empty()[seed % empty().length]));
    }
    replies.push(await reply(bench.button("Rematch")));
  }
  replies.sort((a, b) => a - b);
  return [replies.length, replies[replies.length >> 1] * 1000, replies[replies.length - 1] * 1000];
}

heading("Board", "Games", "Replies", "Median, ms", "Slowest, ms");
for (const [side, line, games] of [
  [3, 3, 100],
  [4, 3, 100],
  [4, 4, 100],
  [5, 4, 100],
  [5, 5, 50],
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
