import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { makePushKeys } from "../../../cli/launcher/push-keys.js";
import { endlessMoves } from "../../support/http.ts";
import { bundleWorker, startWorker } from "../../support/runtime.ts";
import { report } from "./figures.ts";

/** Longer than the lists' delay, so that no two moves share a delivery: the dearest case, and the usual one. */
const QUIET_MS = 2000;
/** Long enough for the runtime to drop an idle object from memory. */
const ASLEEP_MS = 12_000;
const MOVES = endlessMoves(15);

const subscription = () => ({
  endpoint: `https://fcm.googleapis.com/fcm/send/${crypto.randomUUID()}`,
  keys: { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: randomBytes(16).toString("base64url") },
});

export async function billing() {
  const script = await bundleWorker("test/bench/server/counting-worker.ts");
  const worker = await startWorker(script, { bindings: makePushKeys("mailto:turnpost@example.com") });

  async function count(what, times, job) {
    await pause(QUIET_MS);
    await worker.json("GET", "/take-counts");
    for (let time = 0; time < times; time++) {
      await job();
      await pause(QUIET_MS);
    }
    const each = Object.values(await worker.json("GET", "/take-counts")).map((total) => total / times);
    report(
      what,
      `${each[0]} Worker requests, ${each[1]} object requests, ${each[2]} rows written, ${each[3]} rows read`,
    );
  }

  async function playing(body, tokens) {
    const game = await worker.newGame(body, tokens);
    let played = 0;
    return { ...game, next: () => game.move(played, MOVES[played++]) };
  }

  try {
    const game = await playing();
    await count("Creating and joining, by known players", 1, () => playing(undefined, game.tokens));
    await count("A move", 4, game.next);
    await count("A read, or a 304", 1, () => worker.json("GET", game.path));

    await count("A live move, with the opponent's fetch and the mover's list", 2, async () => {
      await game.next();
      await worker.json("GET", game.path);
      await worker.json("GET", "/api/me/games", { token: game.tokens[0] });
    });

    const dear = await playing({ kind: "gomoku", clock: { daysPerMove: 3, onTimeout: "forfeit" } });
    const devices = dear.tokens.map((token) => ({ token, body: subscription() }));
    for (const device of devices) await worker.json("PUT", "/api/me/push", device);
    await dear.next();
    await count("A move with pushes, reminders and a forfeit clock", 4, dear.next);
    // What a page asks for: the game, its socket, its subscription again, the move, and the list for Next and the badge.
    await count("A whole visit that makes such a move", 2, async () => {
      await worker.json("GET", dear.path);
      const socket = new WebSocket(`ws://127.0.0.1:${worker.port}${dear.path}/socket`);
      await once(socket, "message");
      await worker.json("PUT", "/api/me/push", devices[0]);
      await dear.next();
      for (let reading = 0; reading < 2; reading++)
        await worker.json("GET", "/api/me/games", { token: dear.tokens[0] });
      socket.close();
    });

    for (let move = 6; move < 20; move++) await game.next();
    await pause(ASLEEP_MS);
    await count("A move that wakes a 20-move game", 1, game.next);
  } finally {
    await worker.stop();
  }
}
