// Swiss events and clubs, on the real objects.
import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { groupSchema } from "../../shared/api/routes/groups.ts";
import { readRecords } from "../../shared/records/read.ts";
import {
  actingAs,
  call,
  DAY,
  eventually,
  expectOk,
  newPlayer,
  ORIGIN,
  outcome,
  spectator,
  travel,
} from "./support/api.ts";
import { groupObject, tablesOf } from "./support/basics.ts";
import { groupAt, groupsOf, newGroup, ringGroup } from "./support/groups.ts";

/** The member with the higher number resigns. */
async function finishGames(group) {
  for (const { id, members, result } of (await group.read()).games) {
    if (!result) expectOk(await group.members[Math.max(...members)].act(id, "resign"));
  }
  return group.settled();
}

async function playChallenge(club, from, to) {
  const { id } = expectOk(await club.act(club.members[from], "challenge", { member: to })).games.at(-1);
  expectOk(await club.members[to].send("POST", `/api/games/${id}/join`, {}));
  await finishGames(club);
  return id;
}

it("plays a Swiss to its winner, across sleeps, with one push for each round", async () => {
  const swiss = await newGroup({ format: "swiss", rounds: 3 }, 4);
  const device = await (await fetch("https://push.test/subscribe", { method: "POST", body: "[]" })).json();
  expectOk(await swiss.host.send("PUT", "/api/me/push", device));
  const pushed = async () =>
    (await (await fetch(device.endpoint)).json()).map(({ payload }) => payload.notification.body);
  await swiss.start();
  for (const round of [1, 2, 3]) {
    await eventually(async () => expect(await swiss.read()).toMatchObject({ round, rounds: 3, making: 0 }));
    await eventually(async () =>
      expect((await pushed()).filter((body) => body.startsWith("Round"))).toHaveLength(round),
    );
    await evictDurableObject(groupObject(swiss.id));
    await finishGames(swiss);
  }
  const over = await swiss.read();
  expect(v.parse(groupSchema, over)).toEqual(over);
  expect([over.status, over.games.map(({ round }) => round), over.byes.length]).toEqual([
    "over",
    [1, 1, 2, 2, 3, 3],
    3,
  ]);
  // The pairings are drawn by lot. The host always ends on three points, but another who never met them may too.
  const scorers = [...over.games.map(({ members }) => Math.min(...members)), ...over.byes.map(({ member }) => member)];
  const rows = over.standings.toSorted((one, other) => one.member - other.member);
  expect(rows.map(({ points }) => points)).toEqual(
    swiss.members.map((_, member) => scorers.filter((scorer) => scorer === member).length),
  );
  const best = Math.max(...rows.filter(({ points }) => points === 3).map(({ tiebreak }) => tiebreak));
  expect([rows[0].points, over.standings[0]]).toMatchObject([3, { rank: 1, points: 3, tiebreak: best }]);
  for (const { member, rank } of rows) {
    await eventually(async () =>
      expect(await groupsOf(swiss.members[member])).toMatchObject([{ status: "over", rank }]),
    );
  }
});

it("plays a league with a live clock in rounds, and charges a first move after a minute", async () => {
  const league = await newGroup({ format: "league", clock: { seconds: 60, increment: 0 } }, 3);
  expect(await league.start()).toMatchObject({ round: 1, rounds: 3, games: [{ round: 1 }, { round: 1 }] });
  travel(100_000);
  expect((await league.settled()).round).toBe(1);
  travel(25_000);
  await eventually(async () => expect(await league.settled()).toMatchObject({ round: 2, making: 0 }));
  await finishGames(league);
  await eventually(async () => expect((await league.read()).making).toBe(0));
  const { status, games } = await finishGames(league);
  expect([status, new Set(games.map(({ members }) => String(members.toSorted()))).size]).toEqual(["over", 6]);
});

describe("a club's event", () => {
  async function eventOf(club) {
    const request = { format: "swiss", kind: "popit", rounds: 2, title: "Evening", from: club.id };
    const { id } = expectOk(await club.host.send("POST", "/api/groups", request), 201);
    return groupAt(id, club.members);
  }

  it("invites the club in their own lists, is listed there, and counts once in its ratings", async () => {
    const club = await newGroup({ format: "club" }, 2);
    const [host, ann, bob] = club.members;
    const stolen = await ann.send("POST", "/api/groups", { format: "league", kind: "popit", from: club.id });
    expect(outcome(stolen)).toBe("403 not_host");
    const event = await eventOf(club);
    const lineOf = async (player) => (await groupsOf(player)).find(({ id }) => id === event.id);
    expect(await lineOf(ann)).toMatchObject({ invited: true, you: null, hostName: "Host" });
    expect([(await event.read(ann)).club, (await event.read()).club]).toEqual([club.id, null]);

    // The invitation follows a new key.
    const heir = actingAs(expectOk(await ann.send("POST", "/api/me/key/replace")));
    await eventually(async () => expect(await lineOf(heir)).toMatchObject({ invited: true }));
    club.members[1] = heir;
    expect(expectOk(await event.join(heir)).members[1].name).toBe("Guest 1");
    await event.start();
    await eventually(async () => expect(await lineOf(bob)).toBeUndefined());
    // It would no longer hear of a deletion.
    expect(JSON.stringify(await tablesOf(groupObject(event.id)))).not.toContain("Guest 2");

    const [{ id: game, members }] = (await finishGames(event)).games;
    const ratings = async () =>
      Object.fromEntries((await club.read()).standings.map((row) => [row.member, row.rating]));
    await groupObject(event.id).resume(0);
    await ringGroup(event.id);
    await eventually(async () => expect(await ratings()).toEqual({ 0: 1662.31, 1: 1337.69, 2: 1500 }));
    expect((await club.read()).events).toMatchObject([{ id: event.id, title: "Evening", status: "over" }]);
    expectOk(await event.act(host, "set_result", { game, winner: members.indexOf(1) }));
    expect(await ratings()).toEqual({ 0: 1337.69, 1: 1662.31, 2: 1500 });
  });

  it("leaves the club and the lists when it is declined, or expires unused", async () => {
    const club = await newGroup({ format: "club" }, 2);
    const event = await eventOf(club);
    expectOk(await event.act(club.members[1], "leave"));
    const counts = () => Promise.all(club.members.map(async (member) => (await groupsOf(member)).length));
    expect(await counts()).toEqual([2, 1, 2]);
    travel(90 * DAY);
    await ringGroup(event.id);
    await eventually(async () => expect([await counts(), (await club.read()).events]).toEqual([[1, 1, 1], []]));
  });
});

describe("the rows that a waking group reads and writes", () => {
  /** Joins, pairs and reports inside the object, with nothing sent to games or lists. */
  const inside = (group, work) =>
    runInDurableObject(groupObject(group.id), async (object, { storage }) => {
      const { outbox } = object.shell;
      outbox.put = () => {};
      await work(object, storage);
      delete outbox.put;
    });
  const ended = (id, endedAt) => {
    const board = { toMove: [], moveCount: 0, deadline: null, position: {}, moves: [], absent: [], excused: [] };
    return { id, revision: 9, result: { winner: 0, reason: "resigned" }, endedAt, waiting: false, ...board };
  };
  const latestId = (object) => object.shell.open().games(1)[0].id;

  async function rowsFor(group, work) {
    await ringGroup(group.id);
    await evictDurableObject(groupObject(group.id));
    const cursors = [];
    await inside(group, async (object, { sql }) => {
      const exec = sql.exec.bind(sql);
      sql.exec = (...query) => cursors[cursors.push(exec(...query)) - 1];
      await work(object);
      delete sql.exec;
      const total = (meter) => cursors.reduce((sum, cursor) => sum + cursor[meter], 0);
      cursors.totals = [total("rowsRead"), total("rowsWritten")];
    });
    return cursors.totals;
  }

  it("are the same for a result in a Swiss of 200 as in one of 20", async () => {
    const costs = [];
    for (const size of [20, 200]) {
      const swiss = await newGroup({ format: "swiss" });
      let id;
      await inside(swiss, async (object) => {
        for (let member = 1; member < size; member++) await object.command(`player ${member}`, { type: "join" }, null);
        await object.command(swiss.host.id, { type: "start" }, null);
        id = latestId(object);
      });
      costs.push(await rowsFor(swiss, (object) => object.report(ended(id, 1))));
    }
    expect([costs[1], costs[0][1] > 0]).toEqual([costs[0], true]);
  });

  it("are the same for a club's page and result after 700 games as after 101, and its export has them all", async () => {
    const costs = [];
    for (const games of [101, 700]) {
      const club = await newGroup({ format: "club" }, 1);
      let id;
      await inside(club, async (object) => {
        for (let game = 0; game <= games; game++) {
          if (id) object.report(ended(id, game));
          await object.command(club.host.id, { type: "challenge", member: 1 }, null);
          id = latestId(object);
        }
      });
      const result = await rowsFor(club, (object) => object.report(ended(id, games + 1)));
      costs.push([result, await rowsFor(club, (object) => object.read(club.host.id))]);
      expect(expectOk(await spectator.send("GET", `${club.path}/export`)).games).toHaveLength(games + 1);
    }
    expect(costs[1]).toEqual(costs[0]);
  });
});

it("nudges a crowd far less often than its games move, and leaves nobody behind", async () => {
  const swiss = await newGroup({ format: "swiss" }, 1);
  const [{ id }] = (await swiss.start()).games;
  const heard = [];
  for (let page = 0; page < 20; page++) {
    const headers = { Upgrade: "websocket", Origin: ORIGIN };
    const { socket } = await call("GET", `${swiss.path}/socket`, { headers });
    if (page === 0) socket.addEventListener("message", ({ data }) => void heard.push(JSON.parse(data).version));
    socket.accept();
  }
  await runInDurableObject(groupObject(swiss.id), (object) => {
    const { report } = object.shell.open().game(id);
    for (let moveCount = 1; moveCount <= 100; moveCount++)
      object.report({ ...report, id, revision: 9 + moveCount, moveCount });
  });
  const { version } = await swiss.read();
  await eventually(() => expect(heard.at(-1)).toBeGreaterThanOrEqual(version));
  expect(heard.length).toBeLessThan(20);
});

it("gives a place back with all its games, at a host's word", async () => {
  const league = await newGroup({ format: "league" }, 2);
  const { games } = await league.start();
  const [lost, found] = [league.members[1], await newPlayer()];
  const { id, check } = expectOk(await found.send("POST", `${league.path}/recovery`, { member: 1 }), 201);
  expect((await league.read(league.host)).recoveries).toMatchObject([{ id, member: 1, check }]);
  await eventually(async () => expect(await groupsOf(league.host)).toMatchObject([{ recoveries: 1 }]));
  expectOk(await league.act(league.host, "grant_recovery", { id }));
  const seats = (player) => Promise.all(games.map(async (game) => (await player.read(game.id)).you));
  expect([await seats(found), await seats(lost)]).toEqual([
    [1, null, 0],
    [null, null, null],
  ]);
  expectOk(await league.act(lost, "reclaim_seat"));
  expect([await seats(lost), await groupsOf(found)]).toEqual([[1, null, 0], []]);
});

it("is taken home as CSV, SGF and JSON", async () => {
  const club = await newGroup({ format: "club", kind: "gomoku", title: "Club", name: "=HYPERLINK(1)" }, 1);
  expectOk(await club.act(club.members[1], "rename", { name: "黑]" }));
  const first = await playChallenge(club, 0, 1);
  const { id } = expectOk(await club.act(club.host, "challenge", { member: 1 })).games.at(-1);
  expectOk(await club.host.send("POST", `/api/games/${id}/join`, {}));
  expectOk(await club.members[1].send("POST", `/api/games/${id}/join`, {}));
  await club.members[1].move(id, "h8");
  await club.settled();
  const file = (query, headers) => spectator.send("GET", `${club.path}/export?format=${query}`, undefined, headers);

  expect((await file("csv")).text.replace("\uFEFF", "").split("\r\n")).toEqual([
    "Place,Player,Rating,Played,Deviation,Points",
    "1,'=HYPERLINK(1),1662.31,1,290.32,1",
    "2,黑],1337.69,1,290.32,0",
    "",
  ]);
  expect((await file("csv", { "Accept-Language": "nl-NL,nl" })).text).toContain("2;黑];1337,69;");
  expect((await file("csv", { "Accept-Language": "es-419,es" })).text).toContain("2,黑],1337.69,");
  const records = readRecords(new TextEncoder().encode((await file("sgf")).text)).value;
  expect(records.at(-1)).toMatchObject({ moves: ["h8"] });
  expect((await file("sgf")).text.match(/EV\[Club\]PB\[.*?\]PW/g)).toEqual([
    "EV[Club]PB[=HYPERLINK(1)]PW",
    "EV[Club]PB[黑\\]]PW",
  ]);
  expect((await file("json")).json.games).toMatchObject([
    { id: first, moves: [] },
    { moves: [{ seat: 0, move: "h8" }] },
  ]);
  expect(outcome(await file("psq"))).toBe("400 bad_request");
});
