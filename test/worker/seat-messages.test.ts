import { describe, expect, it } from "vitest";
import { expectOk, gameObject, newGame, newPlayer } from "./support/api.ts";

const say = (player, id, text) =>
  player.send("POST", `/api/games/${id}/actions`, { type: "chat", text }, { "Idempotency-Key": "1" });
const said = async (answer) => expectOk(await answer).chat.map(({ text }) => text);

/** The first player says hello, and then their seat goes to a new key. */
async function grantedGame() {
  const [game, newcomer] = [await newGame(), await newPlayer()];
  await say(game.first, game.id, "Hello");
  const request = expectOk(await newcomer.send("POST", `/api/games/${game.id}/recovery`, { seat: 0, name: "" }), 201);
  expectOk(await game.second.act(game.id, "grant_recovery", { id: request.id }));
  const handOver = (player, heir) => gameObject(game.id).handOver(player.id, { heir, at: Date.now() });
  return { ...game, newcomer, handOver };
}

describe("a message in a seat that has changed hands", () => {
  it("is stored once, though the former key is deleted before it is repeated", async () => {
    const { id, first, newcomer, handOver } = await grantedGame();
    await say(newcomer, id, "Back");
    await handOver(first, null);
    expect(await said(say(newcomer, id, "Back"))).toEqual(["Back"]);
  });

  it("is stored once when the new key repeats it, and leaves that key free to say another", async () => {
    const { id, newcomer } = await grantedGame();
    expect(await said(say(newcomer, id, "Hello"))).toEqual(["Hello"]);
    expect(await said(say(newcomer, id, "Back"))).toEqual(["Hello", "Back"]);
  });

  it("does not outlast its writer, whose claim to the seat ended in a merge with the opponent", async () => {
    const { id, first, second, newcomer, handOver } = await grantedGame();
    await say(newcomer, id, "Back");
    await handOver(first, second.id);
    await handOver(second, null);
    expect((await newcomer.read(id)).chat.map(({ text }) => text)).toEqual(["Back"]);
  });
});

it.each(["first", "second"])(
  "a message is stored once when its writer merges into the opponent, and the %s key's copy arrives first",
  async (early) => {
    const game = await newGame();
    await gameObject(game.id).handOver(game.first.id, { heir: game.second.id, at: Date.now() });
    await say(game[early], game.id, "Hello");
    for (const player of [game.first, game.second])
      expect(await said(say(player, game.id, "Hello"))).toEqual(["Hello"]);
  },
);
