// What people do at the worst moment of a backup: when players and groups have been copied, and games have not.
import { expect, it, vi } from "vitest";
import { appendChecksum, Archive } from "../../cli/backup/archive.ts";
import { copyFolder } from "../../cli/backup/copy-folder.ts";
import { ADMIN_KEY, DONE, operator, wayTo } from "./operator.ts";

// A folder's copy pauses here after each object.
const { pause } = vi.hoisted(() => ({ pause: vi.fn() }));
vi.mock("node:timers/promises", async (original) => ({ ...(await original()), setImmediate: pause }));

const { file: newFile, run, serve } = operator();
const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });
const newKeys = (count) => Array.from({ length: count }, () => crypto.randomUUID());
const CLOCK = { daysPerMove: 3, onTimeout: "forfeit" };

async function gather(site, format, tokens) {
  const { id } = await site.json("POST", "/api/groups", { token: tokens[0], body: { format, kind: "popit" } });
  const path = `/api/groups/${id}`;
  const join = (token) => site.json("POST", `${path}/join`, { token, body: {} });
  for (const token of tokens.slice(1)) await join(token);
  return { path, join, act: (token, body) => site.json("POST", `${path}/actions`, { token, body }) };
}

const read = (site, path, token) => site.json("GET", path, { token });

/** Each sets something up, and gives what then `happens`, and how to `check` the restored site. */
const STORIES = {
  async holiday(site) {
    const { path, tokens } = await site.newGame({ kind: "gomoku", clock: CLOCK });
    const [token] = tokens;
    await soon(async () => expect(await read(site, "/api/me", token)).toMatchObject({ games: 1 }));
    let until;
    return {
      happens: async () => ({ until } = await site.json("PUT", "/api/me/holiday", { token, body: { days: 5 } })),
      async check(copy) {
        expect((await read(copy, "/api/me", token)).holiday.until).toBe(until);
        expect((await read(copy, path, token)).holidays[0]).toBe(until);
      },
    };
  },

  async newKey(site) {
    const [host, token, key] = newKeys(3);
    const open = await gather(site, "open", [host, token]);
    await site.json("PUT", "/api/me/saves/notes/a", { token, body: { data: "kept", version: 0 } });
    return {
      async happens() {
        await site.json("POST", "/api/me/key/replace", { token, body: { key } });
        await soon(async () => expect(await read(site, "/api/me", key)).toMatchObject({ games: 1, pending: 0 }));
      },
      async check(copy) {
        expect(await read(copy, "/api/me", token)).toMatchObject({ retired: "replaced", games: 0, groups: 0 });
        expect(await read(copy, "/api/me", key)).toMatchObject({ games: 1, groups: 1 });
        expect(await read(copy, open.path, key)).toMatchObject({ you: 1 });
        expect((await read(copy, "/api/me/saves", key)).saves).toMatchObject([{ data: "kept" }]);
      },
    };
  },

  async joining(site) {
    const [host, guest] = newKeys(2);
    const open = await gather(site, "open", [host]);
    return {
      happens: () => open.join(guest),
      async check(copy) {
        const { you, games } = await read(copy, open.path, guest);
        expect([you, games.length]).toEqual([1, 1]);
        for (const token of [host, guest])
          expect((await read(copy, "/api/me/games", token)).games).toMatchObject([{ id: games[0].id }]);
      },
    };
  },

  async gettingAPlaceBack(site) {
    const [host, lost, asker] = newKeys(3);
    const open = await gather(site, "open", [host, lost]);
    return {
      async happens() {
        const { id } = await site.json("POST", `${open.path}/recovery`, { token: asker, body: { member: 1 } });
        await open.act(host, { type: "grant_recovery", id });
      },
      async check(copy) {
        const { you, games } = await read(copy, open.path, asker);
        expect([you, (await read(copy, `/api/games/${games[0].id}`, asker)).you]).toEqual([1, 1]);
      },
    };
  },

  async leaving(site) {
    const [host, token] = newKeys(2);
    const club = await gather(site, "club", [host, token]);
    await soon(async () => expect(await read(site, "/api/me", token)).toMatchObject({ groups: 1 }));
    return {
      happens: () => club.act(token, { type: "leave" }),
      async check(copy) {
        expect(await read(copy, "/api/me", token)).toMatchObject({ groups: 0 });
        expect(await read(copy, club.path, token)).toMatchObject({ you: null });
      },
    };
  },

  async removal(site) {
    const { id, path, tokens } = await site.newGame();
    await site.json("POST", `${path}/actions`, { token: tokens[0], body: { type: "resign" } });
    for (const token of tokens)
      await soon(async () =>
        expect((await read(site, "/api/me/games", token)).games).toMatchObject([{ status: "over" }]),
      );
    return {
      happens: () => site.json("DELETE", `/api/admin/games/${id}`, { token: ADMIN_KEY }),
      async check(copy) {
        expect((await copy.send("GET", path)).status).toBe(404);
        for (const token of tokens) {
          const { rivals } = await read(copy, "/api/me/rivals", token);
          expect([(await read(copy, "/api/me", token)).games, rivals]).toEqual([0, []]);
        }
      },
    };
  },

  async challenge(site) {
    const tokens = newKeys(2);
    const club = await gather(site, "club", tokens);
    let id;
    return {
      async happens() {
        [{ id }] = (await club.act(tokens[0], { type: "challenge", member: 1 })).games;
        await site.json("POST", `/api/games/${id}/join`, { token: tokens[1], body: {} });
        await site.json("POST", `/api/games/${id}/actions`, { token: tokens[1], body: { type: "resign" } });
      },
      // It is kept or left out, but the same everywhere.
      async check(copy) {
        const kept = Number((await copy.send("GET", `/api/games/${id}`)).status === 200);
        const { games, standings } = await read(copy, club.path, tokens[0]);
        const listed = await Promise.all(tokens.map(async (token) => (await read(copy, "/api/me", token)).games));
        expect([games.length, standings[0].played, ...listed]).toEqual([kept, kept, kept, kept]);
      },
    };
  },
};

const COPIERS = {
  async site(site, file, meanwhile) {
    const way = await wayTo(site, async (path) => path.includes("/objects/games/") && meanwhile());
    expect(await run("backup", file, "--site", way.origin)).toMatchObject(DONE);
  },

  async folder(site, file, meanwhile) {
    const archive = Archive.draft(file);
    const put = vi.spyOn(archive, "put");
    // The first pass is followed by another in any case.
    pause.mockImplementation(async () => {
      const [name] = put.mock.lastCall ?? [""];
      if (name.startsWith("games/") && put.mock.calls.filter(([each]) => each === name).length > 1) await meanwhile();
    });
    expect(await copyFolder(site.data, archive)).toBe(true);
    pause.mockReset();
    archive.close();
    await appendChecksum(file);
  },
};

it.each(Object.keys(COPIERS))(
  "restores a %s in which all agree on holidays, keys, places and games",
  async (copier) => {
    const [site, file] = [await serve(), newFile()];
    const stories = await Promise.all(Object.values(STORIES).map((story) => story(site)));
    // So that a game has changed since the first pass, however slow this is.
    const { move } = await site.newGame();
    await move(0, "h8");
    let happening: Promise<unknown> | undefined;
    await COPIERS[copier](site, file, () => (happening ??= Promise.all(stories.map((story) => story.happens()))));
    expect(happening).toBeDefined();
    await happening;

    const copy = await serve();
    expect(await run("restore", file, "--site", copy.origin)).toMatchObject(DONE);
    for (const story of stories) await soon(() => story.check(copy));
  },
  180_000,
);

it("leaves out a game that is removed after it was copied", async () => {
  const [site, file] = [await serve(), newFile()];
  const story = await STORIES.removal(site);
  let [hasCopiedGame, happening] = [false, undefined];
  const way = await wayTo(site, async (path) => {
    if (path.includes("/objects/games/")) hasCopiedGame = true;
    else if (hasCopiedGame) await (happening ??= story.happens());
  });
  expect(await run("backup", file, "--site", way.origin)).toMatchObject(DONE);
  const copy = await serve();
  expect(await run("restore", file, "--site", copy.origin)).toMatchObject(DONE);
  await story.check(copy);
}, 120_000);

it("finishes with a warning when a player never stops deciding things", async () => {
  const [site, file] = [await serve(), newFile()];
  const { path, tokens } = await site.newGame();
  const [token] = tokens;
  await soon(async () => expect(await read(site, "/api/me", token)).toMatchObject({ games: 1 }));
  const { id } = await read(site, "/api/me", token);
  const mergeIn = () =>
    site.json("POST", "/api/me/merge", { token: crypto.randomUUID(), body: { key: token, confirm: true } });
  const way = await wayTo(site, async (asked) => asked.endsWith(`/players/${id}`) && mergeIn());
  expect(await run("backup", file, "--site", way.origin)).toMatchObject({
    ...DONE,
    stderr: expect.stringContaining("very busy"),
  });

  const copy = await serve();
  expect(await run("restore", file, "--site", copy.origin)).toMatchObject(DONE);
  expect(await read(copy, path, token)).toMatchObject({ you: 0 });
}, 120_000);
