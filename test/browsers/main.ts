// `npm run test:browsers`: follows an invite and wins a game of Gomoku with the pointer, in WebKit and in Firefox.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { screenPoint } from "../support/goban.ts";
import { until } from "../support/http.ts";
import { ROOT } from "../support/runtime.ts";
import { startSite } from "../support/site.ts";
import { openFirefox } from "./firefox.ts";
import { openWebKit } from "./webkit.ts";

/** Runs in the page: the middle of the button with this label, once a press there would reach it. */
function buttonPoint(label) {
  const button = [...document.querySelectorAll("button:enabled")].find((each) => each.textContent.startsWith(label));
  if (!button) return null;
  const { x, y, width, height } = button.getBoundingClientRect();
  const middle = { x: x + width / 2, y: y + height / 2 };
  return button.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
}

async function playGame(site, browser) {
  const token = crypto.randomUUID();
  const { id } = await site.json("POST", "/api/games", { token, body: { kind: "gomoku", seat: 1, name: "Host" } });
  const read = () => site.json("GET", `/api/games/${id}`);

  async function clickAt(what, expression) {
    let point;
    await until(`${what} is on the screen`, async () => (point = await browser.evaluate(expression)));
    await browser.click(point);
  }
  const press = (label) => clickAt(label, `(${buttonPoint.toString()})(${JSON.stringify(label)})`);

  await browser.goTo(`${site.origin}/g/${id}`);
  await press("Join");
  for (const [index, column] of ["f", "g", "h", "i", "j"].entries()) {
    const board = 'document.querySelector(".goban.open > svg")';
    await clickAt("the board", `${board} && (${screenPoint.toString()})(${board}, "${column}8")`);
    await press(`Play ${column.toUpperCase()}8`);
    await until("the move is stored", async () => (await read()).moves.length === 2 * index + 1);
    // The seat must outlive a reload, which tests the cookie.
    if (index === 1) await browser.goTo(`${site.origin}/g/${id}`);
    if (index < 4) await site.json("POST", `/api/games/${id}/moves`, { token, body: { move: `${column}7` } });
  }
  assert.deepEqual((await read()).result, { winner: 0, reason: "line" });
  await until("the page says so", () => browser.evaluate('document.body.textContent.includes("You won")'));
}

const site = await startSite();
try {
  for (const [name, open] of Object.entries({ webkit: openWebKit, firefox: openFirefox })) {
    const browser = await open();
    try {
      await playGame(site, browser);
      console.log(`${browser.version}: played and won. See test-results/${name}.png`);
    } finally {
      mkdirSync(join(ROOT, "test-results"), { recursive: true });
      writeFileSync(join(ROOT, `test-results/${name}.png`), await browser.screenshot());
      await browser.close();
    }
  }
} finally {
  await site.stop();
}
