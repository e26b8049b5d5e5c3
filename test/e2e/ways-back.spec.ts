import { formatPrivatePath } from "../../web/device/identity/links.ts";
import { keychain } from "../support/keychain.ts";
import { LAN_HOST, LAN_ORIGIN } from "./support/address.ts";
import { apiPlayer, button, expectStatus, playerOf, startGame } from "./support/games.ts";
import { expectFits, listed, openTab, waitForListed } from "./support/home.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

const nameField = (page) => page.getByRole("textbox", { name: "Your name" });

async function enterCode(page, code) {
  await page.getByRole("textbox", { name: "Code or link" }).fill(code);
  await button(page, "Open").tap();
}

test("a passkey brings a player's games to a new phone, asks before merging others, and can be removed", async ({
  phone,
}) => {
  const [old, fresh, used] = [await phone(), await phone(), await phone()];
  const { ada } = await startGame(old, { kind: "gomoku" });
  await waitForListed(ada, 1);
  const passkeys = await keychain(old);
  await old.goto("/you");
  await button(old, "Keep my games").tap();
  await expect(old.getByText("kept by 1 passkey")).toBeVisible();
  await expectAccessible(old);

  await keychain(fresh, await passkeys());
  await fresh.goto("/");
  await fresh.getByRole("link", { name: "I have played here before" }).tap();
  await button(fresh, "Use my passkey").tap();
  await expectStatus(fresh, "This browser now has your games");
  await openTab(fresh, "Games");
  await expect(listed(fresh, "Your move")).toHaveText([/Ben/]);

  const other = await playerOf(used);
  await other.create({ kind: "popit" });
  await waitForListed(other, 1);
  await keychain(used, await passkeys());
  await used.goto("/back-in");
  await button(used, "Use my passkey").tap();
  await expect(used.getByRole("heading", { name: "These are the games of Ada" })).toBeVisible();
  expect((await other.call("/me")).retired).toBeNull();
  await button(used, "Yes, these are mine").tap();
  await button(used, "Bring 1 game along").tap();
  await waitForListed(ada, 2);

  await button(old, /^Passkeys/).tap();
  await button(old, "Remove").tap();
  await expect(button(old, "Remove")).toBeHidden();
  await fresh.goto("/back-in");
  await button(fresh, "Use my passkey").tap();
  await expect(fresh.getByRole("alert")).toContainText("That passkey opens no games here");
});

test("a code pairs two browsers once over plain http, and then a name changed on one shows on the other", async ({
  phone,
}) => {
  const [chat, app] = [await phone({ viewport: { width: 320, height: 568 } }), await phone()];
  const ada = await playerOf(chat, LAN_HOST);
  await ada.create({ kind: "gomoku", name: "Ada" });
  await waitForListed(ada, 1);
  await chat.goto(`${LAN_ORIGIN}/you`);
  await button(chat, /^Add another device/).tap();
  const code = await chat.getByLabel("Your code").textContent();
  await expect(button(chat, "Keep my games")).toHaveCount(0);
  await expectAccessible(chat);
  await expectFits(chat);
  await button(chat, "Close").tap();

  await app.goto(`${LAN_ORIGIN}/play`);
  await button(app, /^Enter a code/).tap();
  await enterCode(app, "0000 0000");
  await expect(app.getByRole("alert")).toContainText("wrong, used or out of date");
  await enterCode(app, code.toLowerCase());
  await expect(app.getByRole("heading", { name: "These are the games of Ada" })).toBeVisible();
  expect([app.url(), await app.context().cookies()]).toEqual([`${LAN_ORIGIN}/pair`, []]);
  await button(app, "Yes, these are mine").tap();
  await expectStatus(app, "This browser now has your games");

  await openTab(app, "You");
  await nameField(app).fill("Ada L");
  await expect(nameField(chat)).toHaveValue("Ada L");
  await app.goto(`${LAN_ORIGIN}/pair#${code}`);
  await expect(app.getByRole("alert")).toContainText("wrong, used or out of date");
});

test("signing out waits for a way back, and then leaves nothing in any tab", async ({ phone }) => {
  const page = await phone({ newcomer: true });
  const { ada, id } = await startGame(page, { kind: "gomoku" });
  await waitForListed(ada, 1);
  const other = await page.context().newPage();
  await other.goto("/games");
  await expect(listed(other, "Your move")).toHaveCount(1);
  await page.goto("/you");
  await button(page, "Sign out").tap();
  const confirm = page.getByRole("dialog").getByRole("button", { name: "Sign out" });
  await expect(confirm).toHaveAttribute("aria-disabled", "true");
  await expectAccessible(page);
  await page.getByRole("switch", { name: /kept my private link/ }).check();
  await confirm.tap();
  for (const tab of [page, other])
    await expect(tab.getByRole("link", { name: "I have played here before" })).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(new RegExp(`Ada|Ben|${id}`));

  await page.goto(formatPrivatePath(ada.token));
  await button(page, "Yes, this link is mine").tap();
  await expectStatus(page, "This browser now has your games");
});

test("a page that Back brings as it was left is hidden and loaded afresh, since its reader may have signed out", async ({
  phone,
}) => {
  const page = await phone({ newcomer: true });
  const { ada } = await startGame(page, { kind: "gomoku" });
  await waitForListed(ada, 1);
  await page.goto("/games");
  await expect(listed(page, "Your move")).toHaveCount(1);
  // A browser that is driven keeps no pages for Back, so this is what it would be told.
  const shown = await page.evaluate(() => {
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    return document.body;
  });
  expect(shown).toBeNull();
  await expect(listed(page, "Your move")).toHaveCount(1);
});

test("a game's code leads to it from the field and from its address, and a wrong one says so", async ({ phone }) => {
  const [page, host] = [await phone(), apiPlayer()];
  const { id } = await host.create({ kind: "popit" });
  const { code } = await host.call(`/games/${id}/code`, {});
  await page.goto("/j/000000");
  await expect(page.getByRole("alert")).toContainText("wrong, used or out of date");
  await enterCode(page, `${code.slice(0, 3)} ${code.slice(3)}`);
  await page.waitForURL(`/g/${id}`);
  await page.goto(`/j/${code.toLowerCase()}`);
  await expect(page).toHaveURL(`/g/${id}`);
});
