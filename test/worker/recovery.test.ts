import { describe, expect, it } from "vitest";
import {
  actingAs,
  DAY,
  deliver,
  eventually,
  expectOk,
  gameObject,
  listen,
  newGame,
  newPlayer,
  outcome,
  refusal,
  spectator,
  tablesOf,
  travel,
} from "./support/api.ts";

const ask = (player, id, seat = 0, name = "Again") => player.send("POST", `/api/games/${id}/recovery`, { seat, name });

/** Seat 0 goes to a new key. */
async function grant({ id, second }) {
  const newcomer = await newPlayer();
  const request = expectOk(await ask(newcomer, id), 201);
  expectOk(await second.act(id, "grant_recovery", { id: request.id }));
  return newcomer;
}

describe("a request for a seat", () => {
  it("shows its digits to the asker and both players alone, and awaits the opponent", async () => {
    const { id, first, second } = await newGame();
    const asker = await newPlayer();
    const request = expectOk(await ask(asker, id), 201);
    expect(request.check).toMatch(/^\d{4}$/);
    expect(expectOk(await ask(asker, id), 201)).toEqual(request);
    for (const reader of [first, second, asker]) {
      expect((await reader.read(id)).recoveries).toEqual([{ ...request, seat: 0, name: "Again" }]);
    }
    expect([(await asker.read(id)).visitor, (await spectator.read(id)).recoveries]).toEqual(["recovering", []]);
    await deliver(id);
    expect([(await first.games())[0].awaits, (await second.games())[0].awaits]).toEqual(["move", "offer"]);
  });

  it("is granted only by the opponent, and refused by either or by the holder's move", async () => {
    const { id, first, second } = await newGame();
    const asker = await newPlayer();
    for (const refuse of [
      (request) => first.act(id, "refuse_recovery", request),
      (request) => second.act(id, "refuse_recovery", request),
      () => first.move(id, "h8"),
    ]) {
      const request = { id: expectOk(await ask(asker, id), 201).id };
      expect(refusal(await first.act(id, "grant_recovery", request))).toBe("409 not_allowed own_recovery");
      expect(outcome(await asker.act(id, "grant_recovery", request))).toBe("403 not_seated");
      expect(expectOk(await refuse(request)).recoveries).toEqual([]);
      expect(outcome(await second.act(id, "grant_recovery", request))).toBe("409 stale_offer");
      expect(await asker.read(id)).toMatchObject({ you: null, visitor: null });
    }
  });

  it("is one of three at a time, and of twenty in all", async () => {
    const { id, second } = await newGame();
    const askers = await Promise.all(Array.from({ length: 4 }, newPlayer));
    for (const asker of askers.slice(1)) expectOk(await ask(asker, id), 201);
    expect(refusal(await ask(askers[0], id))).toBe("409 not_allowed recoveries_waiting");
    for (let made = 3; made < 20; made++) expectOk(await ask(askers[1], id, made % 2), 201);
    expectOk(await second.act(id, "refuse_recovery", { id: (await second.read(id)).recoveries[0].id }));
    expect(refusal(await ask(askers[0], id))).toBe("409 not_allowed too_many_recoveries");
  });

  it("follows its asker's new key, and goes with their deletion", async () => {
    const { id, second } = await newGame();
    const asker = await newPlayer();
    expectOk(await ask(asker, id), 201);
    await deliver(id);
    const heir = actingAs(expectOk(await asker.send("POST", "/api/me/key/replace")));
    await eventually(async () => expect((await heir.read(id)).visitor).toBe("recovering"));
    expect(await heir.games()).toEqual([]);
    expectOk(await heir.send("DELETE", "/api/me"));
    await eventually(async () => expect((await second.read(id)).recoveries).toEqual([]));
  });

  it("needs a running game between two other people", async () => {
    const { id, first } = await newGame();
    const asker = await newPlayer();
    expect(refusal(await ask(first, id, 1))).toBe("409 not_allowed already_playing");
    for (const opponent of ["friend", "computer"]) {
      const alone = await first.create({ kind: "popit", opponent });
      expect(refusal(await ask(asker, alone.id))).toBe("409 not_allowed nobody_to_ask");
    }
    expectOk(await ask(asker, id), 201);
    await first.act(id, "resign");
    expect(outcome(await ask(asker, id))).toBe("409 game_over");
    expect(JSON.stringify(await tablesOf(gameObject(id)))).not.toContain("Again");
  });
});

describe("a seat that was granted", () => {
  it("goes on with its moves and clock, and its former key is led back to it", async () => {
    const game = await newGame({ clock: { daysPerMove: 1 } });
    const { id, first, play } = game;
    const { deadlines } = await play("h8", "h9");
    const newcomer = await grant(game);
    expect(await newcomer.read(id)).toMatchObject({ you: 0, deadlines, seats: [{ name: "Again" }, {}] });
    expect(await newcomer.games()).toMatchObject([{ id, yourTurn: true }]);
    expect(await first.games()).toMatchObject([{ id, replaced: true, awaits: null }]);
    expect(await first.read(id)).toMatchObject({ you: null, visitor: "replaced", actions: ["reclaim_seat"] });
    expect(outcome(await first.move(id, "a1"))).toBe("403 not_seated");
    expectOk(await newcomer.move(id, "a1"));
  });

  it("shows its new holder no code, by any way, and shows it again to the key that set it", async () => {
    const game = await newGame({ kind: "mastermind" });
    const { id, first, play } = game;
    await play("OPOP", "GGGG");
    const copy = expectOk(await first.send("POST", `/api/games/${id}/continue`), 201);
    const cheat = await grant(game);
    const { heard } = await listen(cheat, `/api/games/${id}/socket?view=1`);
    const answers = [
      await cheat.act(id, "chat", { text: "Hello" }),
      await cheat.send("POST", `/api/games/${id}/continue`),
    ];
    const paths = [`/api/games/${id}`, `/g/${id}`, `/api/games/${id}/export`, "/api/me/games", "/api/me/export"];
    for (const path of paths) answers.push(await cheat.send("GET", path));
    await eventually(() => expect(heard.at(-1).view.blind).toBe(true));
    expect(JSON.stringify([answers.map(({ text }) => text), heard])).not.toMatch(new RegExp(`OPOP|${copy.id}`));
    expect(expectOk(await first.act(id, "reclaim_seat"))).toMatchObject({
      blind: false,
      moves: [{ move: "OPOP" }, {}],
    });
  });

  it("does not show a former key the code that a later holder set", async () => {
    const game = await newGame({ kind: "mastermind" });
    expectOk(await (await grant(game)).move(game.id, "OPOP"));
    expect((await game.first.act(game.id, "reclaim_seat")).text).not.toContain("OPOP");
  });

  it("neither shows nor plays the former key's plan", async () => {
    const game = await newGame();
    const { id, first, second } = game;
    await first.move(id, "h8");
    expectOk(await first.act(id, "plan", { plan: [{ move: "a1", answer: "o15" }] }));
    expect((await (await grant(game)).read(id)).plan).toEqual([]);
    expect(expectOk(await second.move(id, "a1")).moves).toHaveLength(2);
  });

  it("can always be taken back by its first holder, which ends every later claim", async () => {
    const game = await newGame({ seat: 0 });
    const { id, first } = game;
    const [one, two] = [await grant(game), await grant(game)];
    expect(expectOk(await one.act(id, "reclaim_seat")).you).toBe(0);
    expect(expectOk(await first.act(id, "reclaim_seat"))).toMatchObject({ you: 0, seats: [{ name: "First" }, {}] });
    for (const later of [one, two]) {
      expect([outcome(await later.act(id, "reclaim_seat")), await later.games()]).toEqual(["403 not_seated", []]);
    }
  });

  it("keeps its holder's messages when it is taken back, and nobody else's", async () => {
    const game = await newGame();
    const { id, first } = game;
    await first.act(id, "chat", { text: "Mine" });
    const cheat = await grant(game);
    travel(1000);
    await cheat.act(id, "chat", { text: "Not mine" });
    expect(expectOk(await first.act(id, "reclaim_seat")).chat).toMatchObject([{ text: "Mine" }]);
  });

  it("excuses a loss on time that ran out while its holder was away", async () => {
    const game = await newGame({ clock: { daysPerMove: 1 } });
    await grant(game);
    travel(DAY);
    await game.first.act(game.id, "reclaim_seat");
    expectOk(await game.second.act(game.id, "claim"));
    await deliver(game.id);
    expect([await game.first.games(), await game.first.rivals()]).toMatchObject([[{ excused: true }], []]);
  });

  it("cannot be freed by the host who granted it", async () => {
    const { id, first } = await newGame();
    const request = expectOk(await ask(await newPlayer(), id, 1), 201);
    await first.act(id, "grant_recovery", { id: request.id });
    expect(refusal(await first.act(id, "free_seat"))).toBe("409 not_allowed seat_not_freeable");
  });

  it.each([
    ["while it is away", false, false, 0],
    ["after another has played it", true, true, 0],
    ["but for one of their own making", false, true, 1],
  ])("puts no loss on its real holder %s", async (_, spoils, reclaims, losses) => {
    const game = await newGame();
    const { id, first } = game;
    const cheat = await grant(game);
    if (spoils) expectOk(await cheat.move(id, "a1"));
    if (reclaims) expectOk(await first.act(id, "reclaim_seat"));
    expectOk(await (reclaims ? first : cheat).act(id, "resign"));
    await deliver(id);
    expect((await first.rivals()).reduce((sum, rival) => sum + rival.losses, 0)).toBe(losses);
    expect(await first.games()).toHaveLength(Number(reclaims));
  });

  it("keeps a forgotten opponent forgotten, in a game whose loss is excused", async () => {
    const game = await newGame();
    const { id, first, second } = game;
    await deliver(id);
    expectOk(await first.send("DELETE", `/api/me/rivals/${(await first.rivals())[0].id}`));
    expectOk(await (await grant(game)).move(id, "a1"));
    expectOk(await first.act(id, "reclaim_seat"));
    expectOk(await first.act(id, "resign"));
    expectOk(await second.act(id, "chat", { text: "Hey" }));
    await deliver(id);
    expect(await first.games()).toMatchObject([{ excused: true, unread: 0 }]);
  });

  it("does not give its former holder the newcomer's name", async () => {
    const game = await newGame();
    await deliver(game.id);
    await grant(game);
    await deliver(game.id);
    expect(expectOk(await game.first.send("GET", "/api/me")).name).toBe("First");
  });

  it("has a new version once its former key is deleted, since it can then be freed", async () => {
    const [creator, guest, newcomer] = [await newPlayer(), await newPlayer(), await newPlayer()];
    const { id } = await newGame({}, [creator, guest]);
    const request = expectOk(await ask(newcomer, id, 1), 201);
    const before = expectOk(await creator.act(id, "grant_recovery", { id: request.id }));
    await gameObject(id).handOver(guest.id, { heir: null, at: Date.now() });
    const after = await creator.read(id);
    expect([before, after].map(({ actions }) => actions.includes("free_seat"))).toEqual([false, true]);
    expect(after.version).toBeGreaterThan(before.version);
  });

  it("is one rival to the opponent", async () => {
    const earlier = await newGame();
    await earlier.first.act(earlier.id, "resign");
    const game = await newGame({}, [earlier.first, earlier.second]);
    await deliver(earlier.id, game.id);
    await (await grant(game)).act(game.id, "resign");
    await deliver(game.id);
    expect(await game.second.rivals()).toMatchObject([{ wins: 2, losses: 0 }]);
  });

  it("is where a challenge goes, though a game of the lost key ends later", async () => {
    const game = await newGame();
    const { first, second } = game;
    travel(1000);
    const later = await newGame({}, [first, second]);
    travel(1000);
    const newcomer = await grant(game);
    travel(1000);
    await second.act(later.id, "resign");
    await deliver(game.id, later.id);
    const [{ id: rival }] = await second.rivals();
    const challenge = async () => expectOk(await second.send("POST", "/api/games", { kind: "popit", rival }), 201);
    expect(await newcomer.read((await challenge()).id)).toMatchObject({
      visitor: "challenged",
      challenge: { name: "Again" },
    });

    travel(1000);
    await deliver((await newGame({}, [first, second])).id);
    expect((await first.read((await challenge()).id)).visitor).toBe("challenged");
  });

  it("can be taken back under a new key, and is whole again when the two keys merge", async () => {
    const game = await newGame({ kind: "mastermind" });
    const { id, first } = game;
    await first.move(id, "OPOP");
    const newcomer = await grant(game);
    const heir = actingAs(expectOk(await first.send("POST", "/api/me/key/replace")));
    await eventually(async () => expect((await heir.read(id)).visitor).toBe("replaced"));
    expect(outcome(await first.act(id, "reclaim_seat"))).toBe("403 not_seated");
    await eventually(async () => expect(await heir.games()).toHaveLength(1));
    expectOk(await heir.send("POST", "/api/me/merge", { key: newcomer.token, confirm: true }));
    await eventually(async () => expect((await newcomer.read(id)).moves).toEqual([{ seat: 0, move: "OPOP" }]));
  });

  it("leaves the list of a merged opponent, whose seat can follow once this one is taken back", async () => {
    const game = await newGame();
    const { id, first, second } = game;
    const cheat = await grant(game);
    await gameObject(id).handOver(second.id, { heir: cheat.id, at: Date.now() });
    expect(await second.games()).toHaveLength(1);
    expectOk(await first.act(id, "reclaim_seat"));
    expect([await second.games(), await cheat.games()]).toMatchObject([[], [{ you: 1 }]]);
  });

  it("loses its former key's name and messages to a deletion after the game has ended in other hands", async () => {
    const game = await newGame();
    const { id, first, second } = game;
    await first.act(id, "chat", { text: "First words" });
    await (await grant(game)).act(id, "resign");
    await deliver(id);
    expect([(await second.read(id)).chatCount, await first.games()]).toEqual([1, []]);
    const heir = actingAs(expectOk(await first.send("POST", "/api/me/key/replace")));
    await eventually(async () => expect((await heir.me()).pending).toBe(0));
    expectOk(await heir.send("DELETE", "/api/me"));
    await eventually(async () => expect(JSON.stringify(await tablesOf(gameObject(id)))).not.toContain("First"));
  });

  it("goes on when its former key is deleted, without that key's name or messages", async () => {
    const game = await newGame();
    await game.first.act(game.id, "chat", { text: "First words" });
    const newcomer = await grant(game);
    expectOk(await game.first.send("DELETE", "/api/me"));
    await eventually(async () => expect(JSON.stringify(await tablesOf(gameObject(game.id)))).not.toContain("First"));
    expect(await newcomer.read(game.id)).toMatchObject({ you: 0, result: null });
  });
});
