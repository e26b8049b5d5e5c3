// How soon a shared link can be played on a slow phone. With the site running: `node test/bench/first-screen.ts [ORIGIN]`.
import { chromium, type Browser } from "@playwright/test";
import { installedBrowser } from "../../cli/launcher/browser.js";
import { KINDS } from "../../shared/rules/kinds.ts";

const origin = process.argv[2] ?? "http://localhost:8787";
const RUNS = 9;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;

async function createInvite(kind: string): Promise<string> {
  const response = await fetch(`${origin}/api/games`, {
    method: "POST",
    headers: { Authorization: `Bearer ${crypto.randomUUID()}`, "Content-Type": "application/json" },
    body: JSON.stringify({ kind, name: "Ada" }),
  });
  return `${origin}/g/${(await response.json()).id}`;
}

/** From the start of navigation, with an empty cache, to the end of the first frame that holds the board. */
async function timeToBoard(browser: Browser, url: string): Promise<number> {
  const context = await browser.newContext({ viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true });
  const page = await context.newPage();
  // A phone's browser is already running when a link is tapped.
  await page.goto(`${origin}/api/health`);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(() => {
    const boardShown = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (document.querySelector(".stage")) requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { childList: true, subtree: true });
    });
    Object.assign(window, { boardShown });
  });
  await page.goto(url);
  const ms = await page.evaluate<number>("boardShown");
  await context.close();
  return Math.round(ms);
}

const browser = await chromium.launch({ executablePath: installedBrowser(process.env) });
for (const kind of KINDS) {
  const url = await createInvite(kind);
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await timeToBoard(browser, url));
  times.sort((a, b) => a - b);
  console.log(`${kind}: median ${times[RUNS >> 1]} ms, from ${times[0]} to ${times.at(-1)}, ${RUNS} runs`);
}
await browser.close();
