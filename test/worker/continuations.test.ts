import { abortAllDurableObjects } from "cloudflare:test";
import { describe, expect, it, vi } from "vitest";
import { isHonestBoard } from "../../shared/rules/mastermind/commitment.ts";
import { GameObject } from "../../worker/game/game-object.ts";
import {
  DAY,
  deliver,
  eventually,
  expectOk,
  gameObject,
  newGame,
  newPlayer,
  outcome,
  refusal,
  spectator,
  travel,
} from "./support/api.ts";

const CODE = "OPOP";
const continued = async (player, id) => expectOk(await player.send("POST", `/api/games/${id}/continue`), 201);

describe("continuing in a new game", () => {
  it("copies the position but no chat or plan, and shows others the way only once it is no invite", async () => {
    const { id, first, second, play } = await newGame();
    await play("h8", "h9", "i8");
    await first.act(id, "chat", { text: "Hello" });
    await first.act(id, "plan", { plan: [{ move: "g8", answer: "j8" }] });
    const [original, watched] = [await second.read(id), await spectator.read(id)];
    const copy = await continued(first, id);
    expect(copy).toMatchObject({
      status: "waiting",
      you: 0,
      toMove: [1],
      chat: [],
      plan: [],
      links: { continues: id },
    });
    expect(copy.position).toEqual(original.position);
    expect((await first.read(id)).links.continuedIn).toBe(copy.id);
    expect([await second.read(id), await spectator.read(id)]).toEqual([original, watched]);
    await (await newPlayer()).join(copy.id);
    expect((await spectator.read(id)).links.continuedIn).toBe(copy.id);
  });

  it("carries the maker's own code, never the other player's, and restarts a duel", async () => {
    const classic = await newGame({ kind: "mastermind" });
    await classic.play(CODE, "GGOO");
    const byMaker = await continued(classic.first, classic.id);
    expect(byMaker.position.boards[0]).toMatchObject({ code: CODE, guesses: [{ guess: "GGOO", black: 1, white: 1 }] });
    expect((await spectator.read(byMaker.id)).moves.map(({ move }) => move)).toEqual([null, "GGOO"]);
    expect((await continued(classic.second, classic.id)).moves).toEqual([]);
    const duel = await newGame({ kind: "mastermind", options: { mode: "duel" } });
    await duel.play(CODE, "GGOO", "RRRR");
    expect((await continued(duel.first, duel.id)).moves).toEqual([]);
  });

  it("stops the old clock, until the other seat turns out to be held, and only once", async () => {
    const clock = { daysPerMove: 1, onTimeout: "forfeit" };
    const { id, first, second, play } = await newGame({ clock });
    await play("h8");
    expect((await continued(first, id)).clock).toEqual(clock);
    travel(30 * DAY);
    await deliver(id);
    expect(await second.read(id)).toMatchObject({ result: null, clockStopped: true, deadlines: [null, null] });
    expect(expectOk(await second.move(id, "h9")).deadlines[0]).toBeGreaterThan(Date.now());
    await continued(first, id);
    travel(DAY);
    expect((await second.read(id)).result).toEqual({ winner: 1, reason: "timeout" });
  });

  it.each([false, true])(
    "leads nowhere once it is cancelled (joined: %s), and the old clock runs again",
    async (joined) => {
      const { id, first, second, play } = await newGame({ clock: { daysPerMove: 1 } });
      await play("h8");
      const copy = expectOk(await first.send("POST", `/api/games/${id}/continue`), 201);
      if (joined) expectOk(await (await newPlayer()).join(copy.id));
      expect(await second.read(id)).toMatchObject({ clockStopped: true, clockStoppedBy: 0 });
      expect(expectOk(await first.act(copy.id, "cancel")).endedBy).toBe(0);
      for (const reader of [first, second, spectator]) {
        expect(await reader.read(id)).toMatchObject({ clockStopped: false, links: { continuedIn: null } });
      }
    },
  );

  it("is no escape from a deadline", async () => {
    const [late, early] = [await newGame({ clock: { daysPerMove: 1 } }), await newGame({ clock: { daysPerMove: 3 } })];
    travel(DAY);
    for (const { id, first } of [late, early]) await continued(first, id);
    expectOk(await late.second.act(late.id, "claim"));
    expect(expectOk(await early.second.act(early.id, "resume_clock")).deadlines[0]).toBeGreaterThan(Date.now());
  });

  it("can be done twenty times", async () => {
    const { id, first } = await newGame();
    for (let made = 0; made < 20; made++) await gameObject(id).linkContinuation(first.id, String(made));
    expect(refusal(await first.send("POST", `/api/games/${id}/continue`))).toBe("409 not_allowed continued_too_often");
  });
});

describe("a code that several games hold", () => {
  /** An original, its continuation, and that one's; and a second continuation of the original that nobody joins. */
  async function family() {
    const { id, first: maker, second, play } = await newGame({ kind: "mastermind" });
    await play(CODE, "GGOO");
    const games = [{ id, breaker: second }];
    for (const from of [0, 1]) {
      const game = { id: (await continued(maker, games[from].id)).id, breaker: await newPlayer() };
      await game.breaker.join(game.id);
      games.push(game);
    }
    games.push({ id: (await continued(maker, id)).id, breaker: spectator });
    return { maker, games };
  }

  async function everythingShown({ id, breaker }) {
    await deliver(id);
    const paths = [...["", "/export", "/export?format=text"].map((path) => `/api/games/${id}${path}`), `/g/${id}`];
    const answers = [
      ...[breaker, spectator].flatMap((viewer) => paths.map((path) => viewer.send("GET", path))),
      ...["games", "export"].map((path) => breaker.send("GET", `/api/me/${path}`)),
    ];
    return (await Promise.all(answers)).map(({ text }) => text).join("\n");
  }

  const opens = (games) =>
    eventually(async () => {
      for (const { id } of games) {
        const { sealed, position } = await spectator.read(id);
        expect([sealed, position.boards[0].code, isHonestBoard(position.boards[0])]).toEqual([false, CODE, true]);
      }
    });

  it.each([0, 1, 2, 3])(
    "is shown nowhere while game %i is live, and can be checked in all afterwards",
    async (last) => {
      const { maker, games } = await family();
      const others = games.toSpliced(last, 1);
      for (const { id } of others) expect(expectOk(await maker.act(id, "resign")).sealed).toBe(true);
      for (const game of others) expect(await everythingShown(game)).not.toMatch(/OPOP|O P O P|"salt": ?"/);
      await maker.act(games[last].id, "resign");
      await opens(games);
    },
  );

  it("is not given away by the guess that finds it, and opens after a move and a crash", async () => {
    const { id, first, second, play } = await newGame({ kind: "mastermind" });
    await play(CODE);
    const [copy, friend] = [await continued(first, id), await newPlayer()];
    await friend.join(copy.id);
    expect(expectOk(await friend.move(copy.id, CODE))).toMatchObject({ sealed: true, result: { winner: 1 } });
    expect(await everythingShown({ id: copy.id, breaker: second })).not.toMatch(/OPOP|O P O P/);
    expect((await second.read(id)).links.continuedIn).toBeNull();
    await second.move(id, CODE);
    await abortAllDurableObjects();
    await eventually(async () => expect((await friend.games())[0].sealed).toBe(false));
    await opens([{ id }, copy]);
  });

  it("opens when all end at once, or when the last is an invite that nobody takes", async () => {
    const [together, idle] = [await family(), await family()];
    await Promise.all(together.games.map(({ id }) => together.maker.act(id, "resign")));
    await opens(together.games);
    for (const { id } of idle.games.slice(0, 3)) await idle.maker.act(id, "resign");
    travel(90 * DAY);
    await deliver(idle.games[3].id);
    await opens(idle.games);
  });

  it("cancels a continuation whose original showed the code before it heard of it", async () => {
    const { id, first, second, play } = await newGame({ kind: "mastermind" });
    await play(CODE);
    vi.spyOn(console, "error").mockImplementation(() => {});
    const link = vi.spyOn(GameObject.prototype, "linkContinuation").mockImplementation(() => {
      throw new Error("Restarting.");
    });
    expect(outcome(await first.send("POST", `/api/games/${id}/continue`))).toBe("500 internal_error");
    await second.act(id, "resign");
    await eventually(async () => expect(await first.games()).toHaveLength(2));
    const copy = (await first.games()).find((game) => game.id !== id);
    // Its maker can find the link in their list, but nobody may sit down to a code that is out.
    expect(outcome(await second.send("POST", `/api/games/${copy.id}/join`))).toBe("500 internal_error");
    link.mockRestore();
    await eventually(async () => expect((await first.games()).map(({ status }) => status)).toEqual(["over", "over"]));
  });

  it("stays shown in a finished game that hears of a continuation which came too late", async () => {
    const { id, second, play } = await newGame({ kind: "mastermind" });
    await play(CODE);
    const ended = expectOk(await second.act(id, "resign"));
    const late = { sharesSecret: true, cancelled: true };
    expect(await gameObject(id).linkContinuation(null, "late", late)).toBe(false);
    expect(await second.read(id)).toEqual({ ...ended, sealed: false });
  });
});
