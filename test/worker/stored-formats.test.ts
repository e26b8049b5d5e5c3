// The fixtures are frozen: each is what a release stored. A new format adds a file here, and never changes an old one.
import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { GAME_FORMAT } from "../../shared/game/saved.ts";
import { PLAYER_FORMAT } from "../../worker/player/schema.ts";
import format1 from "../fixtures/server/format-1.json";
import {
  actingAs,
  expectOk,
  gameObject,
  outcome,
  playerObject,
  ringGame,
  ringPlayer,
  tablesOf,
  travel,
} from "./support/api.ts";

const FIXTURES = [format1];

async function restore(stub, { schema, rows }) {
  await runInDurableObject(stub, async (_, { storage }) => {
    const { sql } = storage;
    await storage.deleteAll();
    for (const statement of schema) sql.exec(statement);
    for (const [table, values] of Object.entries(rows)) {
      for (const row of values) sql.exec(`INSERT INTO ${table} VALUES (${row.map(() => "?").join()})`, ...row);
    }
  });
  await evictDurableObject(stub);
}

it("has a fixture for the formats that this release writes", () => {
  const formatOf = ({ stored }) => JSON.parse(stored.rows.parts.find(([name]) => name === "head")[1]).format;
  const { games, players } = FIXTURES.at(-1);
  expect([formatOf(games.renju), formatOf(players.first)]).toEqual([GAME_FORMAT, PLAYER_FORMAT]);
});

describe.each(FIXTURES.map((fixture, index) => [index + 1, fixture]))(
  "what fixture %i stored",
  (_, { now, games, players }) => {
    const [first, second, heir] = [players.first, players.second, players.heir].map(actingAs);

    beforeEach(async () => {
      travel(now - Date.now());
      for (const { id, stored } of Object.values(games)) await restore(gameObject(id), stored);
      for (const { id, stored } of Object.values(players)) await restore(playerObject(id), stored);
    });

    it("opens whole", async () => {
      for (const { id, views } of Object.values(games)) {
        expect({ first: await first.read(id), second: await second.read(id) }).toMatchObject(views);
      }
      for (const player of Object.values(players)) {
        expect(await actingAs(player).games()).toMatchObject(player.list);
        expect(expectOk(await actingAs(player).send("GET", "/api/me"))).toMatchObject(player.me);
      }
    });

    it("plays on, with its plan, its keys, its codes and its unfinished work", async () => {
      const { renju, duel, leaving } = games;
      const chat = { type: "chat", text: "Good luck 🎲" };
      expect(
        (await first.send("POST", `/api/games/${renju.id}/actions`, chat, { "Idempotency-Key": "frozen" })).json.chat,
      ).toHaveLength(1);
      expect(expectOk(await second.move(renju.id, "l8", renju.views.second.turn)).moves.at(-1).move).toBe("g7");
      expect(expectOk(await first.move(duel.id, "GRBY")).position.boards[0].guesses.at(-1).black).toBe(4);
      expect((await tablesOf(playerObject(second.id))).notices.length).toBeGreaterThan(0);

      await heir.send("GET", "/api/me");
      await ringPlayer(players.replaced.id);
      await ringGame(leaving.id);
      expect(await heir.games()).toMatchObject([{ id: leaving.id, you: 0 }]);
    });

    it("is left alone by a release too old to read it", async () => {
      vi.spyOn(console, "error").mockImplementation(() => {});
      const { id } = games.duel;
      await runInDurableObject(gameObject(id), (_, { storage }) => {
        storage.sql.exec("UPDATE parts SET json = json_set(json, '$.format', 999) WHERE name = 'head'");
      });
      const before = await tablesOf(gameObject(id));
      expect(outcome(await first.move(id, "GGGG"))).toBe("500 internal_error");
      expect(await tablesOf(gameObject(id))).toEqual(before);
    });
  },
);
