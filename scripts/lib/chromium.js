/** How tests and benchmarks start the Chromium that tools.sh found, with its own traffic turned off. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};
