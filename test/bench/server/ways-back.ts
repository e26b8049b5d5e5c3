// What each way back in costs the page: from the tap to the screen that shows its outcome.
import { keychain } from "../../support/keychain.ts";
import { median, ms, report, timed } from "./figures.ts";
import { mainThreadMeter } from "./meters.ts";
import { openPhone } from "./phone.ts";

const TIMES = 5;

export async function waysBackInPage(worker, browser, token, gameId) {
  // A passkey needs a host name.
  const origin = `http://localhost:${worker.port}`;
  const figures = new Map();

  /** Each has a new browser profile. A stranger's has no key. */
  async function on(path, { isStranger = false } = {}, job) {
    const page = await openPhone(browser, origin, token);
    if (isStranger) await page.context().clearCookies();
    const cost = await mainThreadMeter(page);
    await page.goto(origin + path, { waitUntil: "networkidle" });
    async function tap(what, name, outcome) {
      let took;
      const button = await page.getByRole("button", { name }).elementHandle();
      const { x, y, width, height } = await button.scrollIntoViewIfNeeded().then(() => button.boundingBox());
      const touch = () => page.touchscreen.tap(x + width / 2, y + height / 2);
      const show = () => page.waitForFunction((text) => document.body.innerHTML.includes(text), outcome);
      const mainMs = await cost(async () => (took = await timed(() => touch().then(show))));
      figures.set(what, [...(figures.get(what) ?? []), { took, mainMs }]);
    }
    return job(page, tap).finally(() => page.context().close());
  }

  const typeCode = (code, what, outcome) =>
    on("/pair", { isStranger: true }, async (page, tap) => {
      await page.getByRole("textbox", { name: "Code or link" }).fill(code);
      await tap(what, "Open", outcome);
    });

  for (let time = 0; time < TIMES; time++) {
    const passkeys = await on("/you", {}, async (page, tap) => {
      const held = await keychain(page);
      await tap("Making a passkey", "Keep my games", "kept by 1 passkey");
      return held();
    });
    await on("/back-in", { isStranger: true }, async (page, tap) => {
      await keychain(page, passkeys);
      await tap("Signing in with it", "Use my passkey", "now has your games");
    });
    const [{ id }] = (await worker.json("GET", "/api/me", { token })).passkeys;
    await worker.json("DELETE", `/api/me/passkeys/${id}`, { token });

    const code = await on("/you", {}, async (page, tap) => {
      await tap("Showing a pairing code", /^Add another device/, '"Your code"');
      return page.getByLabel("Your code").textContent();
    });
    await typeCode(code, "Typing it", "Yes, these are mine");
    const link = await worker.json("POST", `/api/games/${gameId}/code`, { token });
    await typeCode(link.code, "Typing a game's code", "goban");
  }
  for (const [what, each] of figures) {
    const [took, mainMs] = ["took", "mainMs"].map((part) => ms(median(each.map((figure) => figure[part]))));
    report(`  The page: ${what}`, `${mainMs}; by the clock ${took}`);
  }
}
