import { evictDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import * as v from "valibot";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { groupSchema } from "../../shared/api/routes/groups.ts";
import { GameObject } from "../../worker/game/game-object.ts";
import { groupPreview } from "../../worker/routes/group-preview.ts";
import { replaceMethod } from "./simulation/platform.ts";
import {
  actingAs,
  alarmOf,
  call,
  DAY,
  eventually,
  expectOk,
  newPlayer,
  ORIGIN,
  outcome,
  ringPlayer,
  spectator,
  tablesOf,
  travel,
} from "./support/api.ts";
import { groupObject } from "./support/basics.ts";
import { groupsOf, newGroup, ringGroup } from "./support/groups.ts";

const LEAGUE = { format: "league" };
const ONE_CODE = { format: "open", kind: "mastermind", code: "OPOP" };
const pointsOf = ({ standings }) => standings.map(({ member, points }) => [member, points]);

describe("a league", () => {
  it("is played from its start to a final table", async () => {
    const league = await newGroup(
      { ...LEAGUE, kind: "gomoku", options: { boardSize: 3 }, title: " Club\u202e\n night " },
      2,
    );
    expect(await league.read(league.members[2])).toMatchObject({ title: "Club night", status: "waiting", you: 2 });
    const { games } = await league.start();
    const [drawn, ...others] = games;
    const [first, second] = drawn.members.map((member) => league.members[member]);
    expect(await first.read(drawn.id)).toMatchObject({
      status: "playing",
      group: league.id,
      deadlines: [expect.any(Number), null],
    });

    await first.move(drawn.id, "b2");
    expect((await league.settled()).games[0]).toMatchObject({
      toMove: [1],
      moveCount: 1,
      position: (await spectator.read(drawn.id)).position,
    });
    await first.act(drawn.id, "offer_draw");
    await second.act(drawn.id, "offer_draw");
    for (const { id } of others) expectOk(await league.members[2].act(id, "resign"));

    const over = await league.settled();
    expect(v.parse(groupSchema, over)).toEqual(over);
    expect(over).toMatchObject({
      status: "over",
      standings: [
        { member: 0, rank: 1, played: 2, points: 1.5, tiebreak: 0.75 },
        { member: 1, rank: 1, played: 2, points: 1.5, tiebreak: 0.75 },
        { member: 2, rank: 3, played: 2, points: 0, tiebreak: 0 },
      ],
    });
    expect(await groupsOf(league.members[2])).toMatchObject([{ id: league.id, status: "over", you: 2, rank: 3 }]);
  });

  it("keeps each game with its two players", async () => {
    const league = await newGroup(LEAGUE, 1);
    const [{ id }] = (await league.start()).games;
    const { host } = league;
    const attempts = [
      host.act(id, "cancel"),
      host.act(id, "free_seat"),
      host.send("POST", `/api/games/${id}/continue`, {}),
    ];
    expect((await Promise.all(attempts)).map(outcome)).toEqual(Array(3).fill("409 not_allowed"));
  });

  it("cannot be stalled by somebody who leaves, is removed or never turns up", async () => {
    const league = await newGroup({ ...LEAGUE, plays: false }, 4);
    await league.start();
    expectOk(await league.act(league.members[1], "leave"));
    const removed = expectOk(await league.act(league.host, "remove", { member: 2 }));
    expect(removed.games.filter(({ result }) => !result).map(({ members }) => members)).toEqual([[3, 4]]);
    travel(3 * DAY);
    const over = await league.settled();
    expect([over.status, pointsOf(over)].flat()).toEqual(["over", [4, 1], [3, 0], [1, 0], [2, 0]]);
  });

  it("gives a new version to the finished game of a nameless member who is removed, and can no longer be named", async () => {
    const league = await newGroup(LEAGUE, 1);
    const [guest, [{ id }]] = [league.members[1], (await league.start()).games];
    expectOk(await guest.act(id, "rename", { name: "" }));
    const before = expectOk(await guest.act(id, "resign"));
    await league.settled();
    expectOk(await league.act(league.host, "remove", { member: 1 }));
    const after = await guest.read(id);
    expect([before, after].map(({ actions }) => actions.includes("rename"))).toEqual([true, false]);
    expect(after.version).toBeGreaterThan(before.version);
  });

  it("makes each game once, though it is started twice at once and its calls fail", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const league = await newGroup({ ...LEAGUE, cycles: 2 }, 3);
    let calls = 0;
    const halfFail = (real) =>
      function (order) {
        const report = calls++ % 4 === 0 ? null : real.call(this, order);
        if (calls % 2 === 1) throw new Error("Lost.");
        return report;
      };
    const mend = replaceMethod(GameObject.prototype, "followOrder", halfFail);
    onTestFinished(mend);
    const [started] = await Promise.all([league.start(), league.start()]);
    expect([started.making > 0, started.games.length + started.making]).toEqual([true, 12]);
    mend();
    await ringGroup(league.id);
    await eventually(async () => expect(await league.read()).toMatchObject({ making: 0 }));
    for (const member of league.members) await eventually(async () => expect(await member.games()).toHaveLength(6));
  });

  it("sends each member one push as it starts, and not one for each game", async () => {
    const league = await newGroup({ ...LEAGUE, cycles: 2, title: "<b>Club</b>" }, 2);
    const devices = [];
    for (const member of league.members) {
      devices.push(await (await fetch("https://push.test/subscribe", { method: "POST", body: "[]" })).json());
      expectOk(await member.send("PUT", "/api/me/push", devices.at(-1)));
    }
    await league.start();
    await league.settled();
    for (const [member, { endpoint }] of devices.entries()) {
      await eventually(async () => expect(await league.members[member].games()).toHaveLength(4));
      await ringPlayer(league.members[member].id);
      const notification = {
        title: "<b>Club</b>",
        body: "The league has begun. Your games are ready.",
        navigate: `${ORIGIN}/r/${league.id}`,
      };
      await eventually(async () =>
        expect(await (await fetch(endpoint)).json()).toMatchObject([{ payload: { notification } }]),
      );
    }
  });
});

it("gives each guest of an open group a game at once, against a host who may be a bot", async () => {
  const open = await newGroup({ format: "open", bot: true });
  const guest = await newPlayer();
  const [joined, again] = (await Promise.all([open.join(guest, "Ann"), open.join(guest, "Ann")])).map((answer) =>
    expectOk(answer),
  );
  expect(again).toEqual(joined);
  expect(joined).toMatchObject({ you: 1, members: [{ bot: true }, { name: "Ann" }], games: [{ members: [0, 1] }] });
  expect(await guest.read(joined.games[0].id)).toMatchObject({
    you: 1,
    clock: null,
    seats: [{ name: "Host", bot: true }, { name: "Ann" }],
  });
  // A game's link is no invitation to its group.
  const shownOfGame = [
    `/api/games/${joined.games[0].id}`,
    `/api/games/${joined.games[0].id}/export`,
    `/g/${joined.games[0].id}`,
  ];
  for (const path of shownOfGame) expect((await spectator.send("GET", path)).text).not.toContain(open.id);
  expect(outcome(await open.act(guest, "close"))).toBe("403 not_host");
  expectOk(await open.act(open.host, "close"));
  expect(outcome(await open.join(await newPlayer()))).toBe("409 group_closed");
});

describe("one code for all", () => {
  async function everythingShownTo(player, group, games) {
    const paths = [group.path, `/r/${group.id}`, "/api/me/groups", "/api/me/games", "/api/me/export"];
    paths.push(...["json", "csv"].map((format) => `${group.path}/export?format=${format}`));
    for (const { id } of games) {
      paths.push(
        `/g/${id}`,
        `/api/games/${id}`,
        ...["json", "text", "emoji"].map((format) => `/api/games/${id}/export?format=${format}`),
      );
    }
    const answers = await Promise.all(paths.map((path) => player.send("GET", path)));
    // A text board spaces the pegs out.
    return answers.map(({ text }) => text.replaceAll(" ", "")).join("\n");
  }

  it("shows no neighbour's guess, and no code, until the group is over", async () => {
    const group = await newGroup(ONE_CODE, 3);
    const [host, finder, quitter, slow] = group.members;
    const { games } = await group.read();
    await finder.move(games[0].id, "YRYR");
    await finder.move(games[0].id, "OPOP");
    await quitter.act(games[1].id, "resign");
    await host.act(games[1].id, "rematch");
    const { links } = expectOk(await quitter.act(games[1].id, "rematch"));
    await group.act(host, "close");
    expect((await group.settled()).standings[0]).toMatchObject({ member: 1, guesses: 2 });
    for (const player of [host, finder]) {
      const paths = [group.path, `/api/games/${games[0].id}`].map((path) => `${path}/export?format=json`);
      for (const path of paths) expect((await player.send("GET", path)).text).not.toContain("OPOP");
    }
    for (const player of [quitter, slow, spectator]) {
      expect(await everythingShownTo(player, group, [...games, { id: links.rematch }])).not.toMatch(/OPOP|YRYR/);
    }

    await slow.move(games[2].id, "OPOP");
    expect(await group.settled()).toMatchObject({
      status: "over",
      revealedCode: "OPOP",
      standings: [
        { member: 3, rank: 1, guesses: 1 },
        { member: 1, rank: 2, guesses: 2 },
        { member: 2, rank: 3, guesses: null },
      ],
    });
    await eventually(async () => {
      expect((await spectator.read(games[1].id)).position.boards[0]).toMatchObject({
        code: "OPOP",
        salt: expect.any(String),
      });
    });
  });

  it("answers 403 to all but a game's two players, on every route", async () => {
    const group = await newGroup(ONE_CODE, 2);
    const path = `/api/games/${(await group.read()).games[0].id}`;
    const { send } = group.members[2];
    const answers = await Promise.all([
      spectator.send("GET", path),
      send("GET", path, undefined, { "If-None-Match": "*" }),
      send("GET", `${path}/export`),
      send("GET", `${path}/socket`, undefined, { Upgrade: "websocket", Origin: ORIGIN }),
      send("POST", `${path}/moves`, { move: "GGGG" }),
      send("POST", `${path}/actions`, { type: "resign" }),
      ...["join", "continue", "challenge"].map((route) => send("POST", `${path}/${route}`, {})),
    ]);
    expect(answers.map(outcome)).toEqual(Array(9).fill("403 not_seated"));
    expect(answers[0].text).not.toContain(group.id);
  });
});

describe("a member's place", () => {
  it("follows a new key, into games that are made later", async () => {
    const league = await newGroup(LEAGUE, 1);
    const heir = actingAs(expectOk(await league.host.send("POST", "/api/me/key/replace")));
    await eventually(async () => expect(await groupsOf(heir)).toMatchObject([{ id: league.id, you: 0 }]));
    expect(await groupsOf(league.host)).toEqual([]);
    expect(outcome(await league.act(league.host, "start"))).toBe("403 not_host");
    expect(outcome(await league.join(league.host))).toBe("409 key_retired");
    expect(outcome(await league.host.send("POST", "/api/groups", { ...LEAGUE, kind: "popit" }))).toBe(
      "409 key_retired",
    );
    const [{ id }] = expectOk(await league.act(heir, "start")).games;
    expect((await heir.read(id)).you).toBe(0);
  });

  it("follows a chain of merges, which asks first", async () => {
    const league = await newGroup(LEAGUE, 1);
    const [middle, last] = [await newPlayer(), await newPlayer()];
    const merge = async (from, { token }, confirm) =>
      expectOk(await from.send("POST", "/api/me/merge", { key: token, confirm }));
    expect(await merge(league.members[1], middle, false)).toMatchObject({ merged: false, groups: 1 });
    await merge(league.members[1], middle, true);
    await merge(middle, last, true);
    await eventually(async () => expect(await groupsOf(last)).toMatchObject([{ id: league.id, you: 1 }]));
    expect((await league.read(last)).you).toBe(1);
  });

  it("is given up with a deleted identity, whose name is erased everywhere", async () => {
    const league = await newGroup({ ...LEAGUE, name: "Zebedee", title: "Zebedee's league" }, 2);
    await league.start();
    await eventually(async () => expect(expectOk(await league.host.send("DELETE", "/api/me")).pending).toBe(0));
    await eventually(async () => {
      const group = await league.settled();
      expect(pointsOf(group).at(-1)).toEqual([0, 0]);
      const games = await Promise.all(group.games.map(({ id }) => spectator.read(id)));
      const kept = [games, await tablesOf(groupObject(league.id)), await groupsOf(league.members[1])];
      expect(JSON.stringify(kept)).not.toContain("Zebedee");
    });
  });
});

it("makes one group of a repeated request, and refuses its key for another", async () => {
  const { send } = await newPlayer();
  const create = (body) => send("POST", "/api/groups", { kind: "popit", ...body }, { "Idempotency-Key": "once" });
  const [first, second] = [await create(LEAGUE), await create(LEAGUE)];
  expect(expectOk(second, 201)).toEqual(first.json);
  expect(first.headers.get("Location")).toBe(`/api/groups/${first.json.id}`);
  expect(outcome(await create({ format: "open" }))).toBe("409 key_reused");
  expect((await create({ ...LEAGUE, title: "x".repeat(61) })).json.detail).toMatch(/^title: .*60/);
});

it("answers 304 until it changes, and says so on its socket", async () => {
  const league = await newGroup(LEAGUE);
  const { headers, json } = await spectator.send("GET", league.path);
  const poll = (player) => player.send("GET", league.path, undefined, { "If-None-Match": headers.get("ETag") });
  const { socket } = await call("GET", `${league.path}/socket`, { headers: { Upgrade: "websocket", Origin: ORIGIN } });
  const heard = [];
  socket.addEventListener("message", ({ data }) => void heard.push(JSON.parse(data).version));
  socket.accept();
  await ringGroup(league.id);
  await evictDurableObject(groupObject(league.id));
  expect([await poll(spectator), await poll(league.host)].map(outcome)).toEqual(["304", "200"]);
  const { version } = expectOk(await league.join(await newPlayer()));
  expect(outcome(await poll(spectator))).toBe("200");
  await eventually(() => expect(heard).toEqual([json.version, version]));
});

it("lists and exports every group once, over several pages", async () => {
  const host = await newPlayer();
  const made = [];
  for (let count = 0; count < 52; count++) {
    made.push(expectOk(await host.send("POST", "/api/groups", { ...LEAGUE, kind: "popit" }), 201).id);
  }
  await host.send("POST", `/api/groups/${made[51]}/actions`, { type: "close" });
  async function allOf(path) {
    const groups = [];
    for (let cursor = ""; cursor !== null;) {
      const page = expectOk(await host.send("GET", `${path}?cursor=${cursor}`));
      groups.push(...page.groups);
      cursor = page.next;
    }
    return groups;
  }
  const [listed, exported] = [await allOf("/api/me/groups"), await allOf("/api/me/export")];
  for (const groups of [listed, exported]) {
    expect([groups.length, new Set(groups.map(({ id }) => id))]).toEqual([52, new Set(made)]);
  }
  expect(listed.at(-1)).toMatchObject({ id: made[51], status: "over" });
  expect(exported[0]).toMatchObject({ you: 0, members: [{ name: "" }] });
  expect(outcome(await host.send("GET", "/api/me/groups?cursor=nonsense"))).toBe("400 bad_request");
});

it("deletes a group that never had a game after 90 days, and stores nothing for an unknown id", async () => {
  const [unused, used] = [await newGroup(LEAGUE, 1), await newGroup({ format: "open" }, 1)];
  for (const { id } of [unused, used]) await ringGroup(id);
  expect(await alarmOf(groupObject(used.id))).toBeNull();
  travel(90 * DAY);
  await ringGroup(unused.id);
  expect(outcome(await unused.join(await newPlayer()))).toBe("404 not_found");
  expect([await tablesOf(groupObject(unused.id)), await groupsOf(unused.members[1])]).toEqual([{}, []]);
});

it("is previewed in its creator's language", async () => {
  const english = await newGroup({ ...LEAGUE, title: "Club night" });
  expect(await groupPreview(env, english.id)).toMatchObject({
    title: "Club night",
    description: "Host invites you to a league of Pop-It",
  });
  const { json } = await english.host.send("POST", "/api/groups", ONE_CODE, { "Accept-Language": "en-XA" });
  expect(await groupPreview(env, json.id)).toMatchObject({ language: "en-XA", kind: "mastermind" });
  expect(await groupPreview(env, "nonsense")).toBeNull();
});
