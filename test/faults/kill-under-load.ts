// `npm run crash`: plays 150 games flat out, and kills workerd with SIGKILL in the middle, twenty times.
import { setTimeout as pause } from "node:timers/promises";
import { rmSync } from "node:fs";
import { seededRandom } from "../../shared/rules/random.ts";
import { endlessMoves, inParallel, until } from "../support/http.ts";
import { bundleWorker, scratchFolder, startWorker } from "../support/runtime.ts";

const MOVES = endlessMoves(26);
const LANES = 30;

/** Plays round the games until the server dies. A move whose answer never came is left in `unanswered`. */
async function playUntilKilled(worker, games, onAcknowledged) {
  await inParallel(LANES, LANES, async (lane) => {
    const own = games.filter((_, index) => index % LANES === lane);
    for (let round = 0; own.length > 0 && round < MOVES.length; round++) {
      const game = own[round % own.length];
      const token = game.tokens[game.acknowledged % 2];
      try {
        const { turn } = await worker.json("GET", game.path, { token });
        game.unanswered = { token, body: { move: MOVES[game.acknowledged], turn } };
        await worker.json("POST", `${game.path}/moves`, game.unanswered);
      } catch (error) {
        if (error.code) return;
        throw error;
      }
      game.unanswered = null;
      game.acknowledged++;
      onAcknowledged();
    }
  });
}

async function checkAfterRestart(worker, games, totals) {
  await inParallel(games.length, LANES, async (index) => {
    const game = games[index];
    const { status, text } = await worker.send("GET", game.path);
    if (status !== 200) return totals.unreadable++;
    const stored = JSON.parse(text).moves.map(({ move }) => move);
    totals.lost += MOVES.slice(0, game.acknowledged).filter((move, number) => stored[number] !== move).length;
    if (!game.unanswered) return;
    // The phone would send it again, not knowing whether it had landed.
    totals[stored.length > game.acknowledged ? "unansweredButStored" : "unansweredAndNotStored"]++;
    const { moves } = await worker.json("POST", `${game.path}/moves`, game.unanswered);
    game.unanswered = null;
    if (moves.length !== ++game.acknowledged) totals.doubled++;
  });
}

export async function killUnderLoad({ kills, gameCount }) {
  const [script, data, random] = [await bundleWorker(), scratchFolder(), seededRandom(9)];
  const totals = {
    kills: 0,
    acknowledged: 0,
    lost: 0,
    doubled: 0,
    unreadable: 0,
    unansweredButStored: 0,
    unansweredAndNotStored: 0,
  };
  let worker = await startWorker(script, { data });
  try {
    const games = await inParallel(gameCount, LANES, async () => {
      const { path, tokens } = await worker.newGame({ kind: "gomoku", options: { boardSize: 26 } });
      return { path, tokens, acknowledged: 0, unanswered: null };
    });
    while (totals.kills < kills) {
      const underWay = Promise.withResolvers();
      const goal = totals.acknowledged + gameCount;
      const playing = playUntilKilled(worker, games, () => ++totals.acknowledged >= goal && underWay.resolve());
      await Promise.race([underWay.promise, playing]);
      await pause(random(600));
      process.kill(worker.pid, "SIGKILL");
      totals.kills++;
      await playing;
      await worker.stop();
      worker = await startWorker(script, { data });
      await checkAfterRestart(worker, games, totals);
    }
    const isListed = async ({ tokens: [token], acknowledged }) =>
      (await worker.json("GET", "/api/me/games", { token })).games[0]?.moveCount === acknowledged;
    await until("every list has caught up", async () => (await Promise.all(games.map(isListed))).every(Boolean));
    return totals;
  } finally {
    await worker.stop();
    rmSync(data, { recursive: true, force: true });
  }
}

if (process.argv[1] === import.meta.filename) {
  const totals = await killUnderLoad({ kills: 20, gameCount: 150 });
  console.table(totals);
  process.exitCode = totals.lost + totals.doubled + totals.unreadable === 0 ? 0 : 1;
}
