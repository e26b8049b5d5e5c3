import { chromium } from "@playwright/test";
import { once } from "node:events";
import { installedBrowser } from "../../../cli/launcher/browser.js";
import { KINDS } from "../../../shared/rules/kinds.ts";
import { screenPoint } from "../../support/goban.ts";
import { endlessMoves } from "../../support/http.ts";
import { startSite } from "../../support/site.ts";
import { latencies, median, ms, report, timed } from "./figures.ts";

const PHONE = { viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true };
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const MOVES_TIMED = 40;
const COLD_LOADS = 7;

/** Runs in the page. Resolves, with the time since 1970, at the end of the frame that draws the first element to match. */
function whenShown(selector) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.timeOrigin + performance.now())));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
}

async function openPhone(browser, site, token) {
  const context = await browser.newContext(PHONE);
  if (token) await context.addCookies([{ name: "turnpost", value: token, url: site.origin }]);
  return context.newPage();
}

async function tapToScreen(browser, site) {
  const { id, tokens } = await site.newGame();
  const pages = await Promise.all(tokens.map((token) => openPhone(browser, site, token)));
  for (const page of pages) {
    await page.goto(`${site.origin}/g/${id}`);
    await page.evaluate(`window.whenShown = ${whenShown.toString()}`);
    await page.evaluate(() =>
      addEventListener("click", (tap) => (window.tappedAt = performance.timeOrigin + tap.timeStamp), true),
    );
  }
  const times = [];
  for (const [number, point] of endlessMoves(15).slice(0, MOVES_TIMED).entries()) {
    const [mover, opponent] = number % 2 ? pages.toReversed() : pages;
    const { x, y } = await mover.locator(".goban.open > svg").evaluate(screenPoint, point);
    await mover.touchscreen.tap(x, y);
    // The opponent's board opens for input in the same render that shows the new stone.
    await opponent.evaluate(() => void (window.shown = window.whenShown(".goban.open")));
    await mover.getByRole("button", { name: `Play ${point.toUpperCase()}`, exact: true }).tap();
    times.push((await opponent.evaluate(() => window.shown)) - (await mover.evaluate(() => window.tappedAt)));
  }
  report("A confirming tap to the opponent's screen", latencies(times), {
    text: "median under 50 ms",
    met: median(times) < 50,
  });
  for (const page of pages) await page.context().close();
}

/** The same way of a move with no browser at either end: post, nudge, fetch. */
async function moveToView(site) {
  const game = await site.newGame();
  const socket = new WebSocket(`ws://127.0.0.1:${site.port}${game.path}/socket`);
  const nudged = () => once(socket, "message");
  await nudged();
  const times = [];
  for (const [number, move] of endlessMoves(15).slice(0, MOVES_TIMED).entries()) {
    const seeing = timed(() => nudged().then(() => site.json("GET", game.path)));
    await game.move(number, move);
    times.push(await seeing);
  }
  socket.close();
  report("  the server's part of that", latencies(times));
}

async function coldLoad(browser, site, kind) {
  const { id, tokens } = await site.newGame({ kind });
  const times = [];
  for (let load = 0; load < COLD_LOADS; load++) {
    const page = await openPhone(browser, site, tokens[0]);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(`window.shown = (${whenShown.toString()})(".stage")`);
    await page.goto(`${site.origin}/g/${id}`, { waitUntil: "commit" });
    times.push(await page.evaluate(async () => (await window.shown) - performance.timeOrigin));
    await page.context().close();
  }
  report(`A link to a usable ${kind} board, cold`, ms(median(times)), { text: "under 1 s", met: median(times) < 1000 });
}

export async function screens() {
  const site = await startSite();
  const browser = await chromium.launch({ executablePath: installedBrowser(process.env) });
  try {
    await tapToScreen(browser, site);
    await moveToView(site);
    for (const kind of KINDS) await coldLoad(browser, site, kind);
  } finally {
    await browser.close();
    await site.stop();
  }
}
