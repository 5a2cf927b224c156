// Playwright drives only its own patched Firefox, so the stock one is driven through WebDriver BiDi.
import puppeteer from "puppeteer-core";
import { expect, test } from "./support.js";

test("both games play in Firefox", async ({ site }) => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await firefox.newPage();
    const text = (selector) =>
      page.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);
    await page.goto(`${site}#/life?pattern=r-pentomino&autoplay&speed=2^6`);
    await expect.poll(() => text(".readout > :last-child dd")).toBe("116");
    await page.locator("nav a:last-child").click();
    await page.locator("[aria-label='Row 1, column 1, empty']").click();
    await expect.poll(() => text(".sentence")).toContain("took row 2, column 2");
  } finally {
    await firefox.close();
  }
});
