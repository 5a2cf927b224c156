import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  // A service worker would answer requests that tests mean to intercept. Its own tests allow it.
  use: { launchOptions, viewport: { width: 1280, height: 800 }, actionTimeout: 30_000, serviceWorkers: "block" },
});
