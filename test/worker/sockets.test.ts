import { evictDurableObject } from "cloudflare:test";
import { expect, it } from "vitest";
import { eventually, gameObject, newGame, ORIGIN, outcome, spectator } from "./support/api.ts";

const open = (player, id, Origin = ORIGIN) =>
  player.send("GET", `/api/games/${id}/socket`, undefined, { Upgrade: "websocket", Origin });

async function listen(player, id) {
  const { socket } = await open(player, id);
  const heard = [];
  socket.addEventListener("message", ({ data }) => void heard.push(data === "pong" ? data : JSON.parse(data)));
  socket.addEventListener("close", () => void heard.push("closed"));
  socket.accept();
  return { socket, hears: (...messages) => eventually(() => expect(heard).toEqual(messages)) };
}

it("says only that a version exists, and only to those who can see the change", async () => {
  const { id, first, second } = await newGame();
  const { version } = await first.read(id);
  const [mine, theirs, watching] = [await listen(first, id), await listen(second, id), await listen(spectator, id)];
  await second.act(id, "plan", { plan: [{ move: "a1", answer: "a2" }] });
  await second.act(id, "chat", { text: "Hello" });
  await first.move(id, "h8");
  const versions = (count) => Array.from({ length: count }, (_, step) => ({ version: version + step }));
  await Promise.all([theirs.hears(...versions(4)), mine.hears(...versions(3)), watching.hears(...versions(2))]);
});

it("answers a ping while hibernating, and still nudges afterwards", async () => {
  const { id, first, second } = await newGame();
  const { version } = await first.read(id);
  const { socket, hears } = await listen(second, id);
  await evictDurableObject(gameObject(id));
  socket.send("ping");
  await hears({ version }, "pong");
  await first.move(id, "h8");
  await hears({ version }, "pong", { version: version + 1 });
});

it("closes a socket that says anything else", async () => {
  const { id, first } = await newGame();
  const { socket, hears } = await listen(first, id);
  socket.send('{"move":"h8"}');
  await hears({ version: 3 }, "closed");
});

it("refuses another origin, an unknown game and a plain GET", async () => {
  const { id, first } = await newGame();
  expect(outcome(await open(first, id, "https://other.test"))).toBe("403 wrong_origin");
  expect(outcome(await open(first, "A".repeat(22)))).toBe("404 not_found");
  expect(outcome(await first.send("GET", `/api/games/${id}/socket`))).toBe("400 bad_request");
});
