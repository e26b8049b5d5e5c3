import { evictDurableObject } from "cloudflare:test";
import { describe, expect, it } from "vitest";
import {
  alarmOf,
  DAY,
  eventually,
  expectOk,
  gameObject,
  HOUR,
  newGame,
  newPlayer,
  outcome,
  ringGame,
  spectator,
  tablesOf,
  travel,
} from "./support/api.ts";

const claim = { daysPerMove: 2 };
const forfeit = { daysPerMove: 2, onTimeout: "forfeit" };
const daysFromNow = (time) => time && Math.round((time - Date.now()) / DAY);

describe("a clock", () => {
  it("starts when both seats are filled, and again with each move", async () => {
    const creator = await newPlayer();
    const { id, deadlines } = await creator.create({ kind: "gomoku", clock: forfeit });
    expect(deadlines).toEqual([null, null]);
    travel(10 * DAY);
    expect(expectOk(await (await newPlayer()).join(id)).deadlines.map(daysFromNow)).toEqual([2, null]);
    travel(DAY);
    expect(expectOk(await creator.move(id, "h8")).deadlines.map(daysFromNow)).toEqual([null, 2]);
  });

  it("lets the opponent claim once time is up, and not before", async () => {
    const { id, first, second } = await newGame({ clock: claim });
    travel(2 * DAY - HOUR);
    expect(outcome(await second.act(id, "claim"))).toBe("409 not_allowed");
    travel(HOUR);
    expect(outcome(await first.act(id, "claim"))).toBe("409 not_allowed");
    expect(expectOk(await second.act(id, "claim")).result).toEqual({ winner: 1, reason: "timeout" });
  });

  it("lets the opponent keep waiting, and the late move stands", async () => {
    const { id, first, second } = await newGame({ clock: claim });
    travel(20 * DAY);
    await ringGame(id);
    expectOk(await first.move(id, "h8"));
    expect(outcome(await second.act(id, "claim"))).toBe("409 not_allowed");
  });

  it("forfeits from the alarm with nobody connected, and the lists say so", async () => {
    const { id, first } = await newGame({ clock: forfeit });
    const [deadline] = (await first.read(id)).deadlines;
    await eventually(async () => expect(await alarmOf(gameObject(id))).toBe(deadline));
    await evictDurableObject(gameObject(id));
    travel(2 * DAY);
    await ringGame(id);
    expect(await first.games()).toMatchObject([{ status: "over", result: { winner: 1, reason: "timeout" } }]);
  });

  it("forfeits on a request when the alarm is late", async () => {
    const { id, first } = await newGame({ clock: forfeit });
    travel(2 * DAY);
    expect(outcome(await first.move(id, "h8"))).toBe("409 game_over");
    expect((await spectator.read(id)).result).toEqual({ winner: 1, reason: "timeout" });
  });

  it("gives each duellist their own deadline, and a draw when both are overdue", async () => {
    const { id, first, play } = await newGame({ kind: "mastermind", options: { mode: "duel" }, clock: claim });
    await play("GGGG", "RRRR");
    travel(DAY);
    expect(expectOk(await first.move(id, "BBBB")).deadlines.map(daysFromNow)).toEqual([2, 1]);
    travel(2 * DAY);
    expect(expectOk(await first.act(id, "claim")).result).toEqual({ winner: null, reason: "timeout" });
  });

  it("stays with seat 0 through Swap2's three stones, afresh for each", async () => {
    const { play } = await newGame({ options: { opening: "swap2" }, clock: claim });
    travel(DAY);
    expect((await play("h8")).deadlines.map(daysFromNow)).toEqual([2, null]);
  });
});

describe("after 90 idle days", () => {
  it("an invite is deleted, counting from its last move, and leaves its creator's list", async () => {
    const creator = await newPlayer();
    const { id, expiresAt } = await creator.create({ kind: "gomoku" });
    expect(daysFromNow(expiresAt)).toBe(90);
    travel(60 * DAY);
    await creator.move(id, "h8");
    travel(60 * DAY);
    await ringGame(id);
    expect(await creator.games()).toHaveLength(1);
    travel(30 * DAY);
    await ringGame(id);
    expect(outcome(await creator.send("GET", `/api/games/${id}`))).toBe("404 not_found");
    expect([await creator.games(), await tablesOf(gameObject(id)), await alarmOf(gameObject(id))]).toEqual([
      [],
      {},
      null,
    ]);
  });

  it("a game that was played is kept, with no alarm left to pay for", async () => {
    const { id, first } = await newGame();
    await eventually(async () => expect(await first.games()).toHaveLength(1));
    travel(400 * DAY);
    await ringGame(id);
    expect(await first.read(id)).toMatchObject({ status: "playing", expiresAt: null });
    await eventually(async () => expect(await alarmOf(gameObject(id))).toBeNull());
  });
});
