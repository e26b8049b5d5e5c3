import { createECDH, randomBytes } from "node:crypto";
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

    const dear = await playing({ kind: "gomoku", clock: { daysPerMove: 3, onTimeout: "forfeit" } });
    for (const token of dear.tokens) await worker.json("PUT", "/api/me/push", { token, body: subscription() });
    await dear.next();
    await count("A move with pushes, reminders and a forfeit clock", 4, dear.next);

    for (let move = 4; move < 20; move++) await game.next();
    await pause(ASLEEP_MS);
    await count("A move that wakes a 20-move game", 1, game.next);
  } finally {
    await worker.stop();
  }
}
