// Firefox and WebKit, each as `goto`, `evaluate` and `close`. Playwright drives only its own patched
// builds of them, so the stock ones are driven through WebDriver.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

export async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    evaluate: (script) => page.evaluate(script),
    close: () => browser.close(),
  };
}

export const hasWebKit = spawnSync("sh", ["-c", "command -v WebKitWebDriver && command -v xvfb-run"]).status === 0;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => send("GET", "/status")).toPass();
  const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (script) => send("POST", `${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    close: () => send("DELETE", session).finally(() => process.kill(-driver.pid)),
  };
}
