import { abortAllDurableObjects, runInDurableObject } from "cloudflare:test";
import { expect, it, vi } from "vitest";
import { PlayerObject } from "../../worker/player/player-object.ts";
import { eventually, expectOk, newGame, newPlayer, outcome, playerObject, ringGame } from "./support/api.ts";

const idsOf = (games) => games.map(({ id }) => id);

it("lists yours to move first, then by deadline, then the finished", async () => {
  const me = await newPlayer();
  const start = (daysPerMove) => newGame({ clock: daysPerMove && { daysPerMove } }, [me]);
  const [finished, theirs, noClock, later, sooner] = [
    await start(),
    await start(1),
    await start(),
    await start(7),
    await start(3),
  ];
  await me.act(finished.id, "resign");
  await theirs.play("h8");
  await eventually(async () => {
    const games = await me.games();
    expect(idsOf(games)).toEqual(idsOf([sooner, later, noClock, theirs, finished]));
    expect(games[3]).toMatchObject({
      kind: "gomoku",
      status: "playing",
      yourTurn: false,
      moveCount: 1,
      seats: [{}, { name: "Second" }],
    });
    expect(games[3].position.rows[7]).toBe(".......b.......");
  });
});

it("pages by fifty, for the list and for the export", async () => {
  const me = await newPlayer();
  const created = await Promise.all(Array.from({ length: 53 }, () => me.create({ kind: "popit" })));
  for (const path of ["/api/me/games", "/api/me/export"]) {
    await eventually(async () => {
      const one = expectOk(await me.send("GET", path));
      const two = expectOk(await me.send("GET", `${path}?cursor=${one.next ?? ""}`));
      expect([one.games.length, two.next]).toEqual([50, null]);
      expect(idsOf([...one.games, ...two.games]).toSorted()).toEqual(idsOf(created).toSorted());
    });
  }
  expect(outcome(await me.send("GET", "/api/me/games?cursor=2"))).toBe("400 bad_request");
});

it("shows the breaker no code", async () => {
  const { second, play } = await newGame({ kind: "mastermind" });
  await play("OPOP");
  await eventually(async () =>
    expect(await second.games()).toMatchObject([{ yourTurn: true, position: { boards: [{ code: null }] } }]),
  );
});

it("catches up by itself after every object crashes", async () => {
  const { second, play } = await newGame();
  await play("h8");
  await abortAllDurableObjects();
  await eventually(async () => expect(await second.games()).toMatchObject([{ yourTurn: true }]));
});

it("tries again when a delivery fails", async () => {
  const { id, second, play } = await newGame();
  vi.spyOn(console, "error").mockImplementation(() => {});
  const update = vi.spyOn(PlayerObject.prototype, "update").mockImplementation(() => {
    throw new Error("Overloaded.");
  });
  await play("h8");
  await ringGame(id);
  expect(update).toHaveBeenCalled();
  update.mockRestore();
  await eventually(async () => expect(await second.games()).toMatchObject([{ yourTurn: true }]));
});

it("ignores an update that arrives after a later one", async () => {
  const update = vi.spyOn(PlayerObject.prototype, "update");
  const { id, first, play } = await newGame();
  await eventually(async () => expect(await first.games()).toHaveLength(1));
  const early = update.mock.calls.find(([player]) => player === first.id);
  await play("h8");
  await eventually(async () => expect(await first.games()).toMatchObject([{ id, moveCount: 1 }]));
  await runInDurableObject(playerObject(first.id), (player) => player.update(...early));
  expect(await first.games()).toMatchObject([{ moveCount: 1 }]);
});
