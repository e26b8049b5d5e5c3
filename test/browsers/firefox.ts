// Playwright drives only its own build of Firefox; Puppeteer can drive the one that people install.
import puppeteer from "puppeteer-core";
import { findProgram } from "./programs.ts";

export async function openFirefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findProgram("firefox-esr", "firefox") });
  const page = await browser.newPage();
  await page.setViewport({ width: 390, height: 664 });
  return {
    version: await browser.version(),
    goTo: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: ({ x, y }) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
