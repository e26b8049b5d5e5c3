import { endlessMoves, inParallel, until } from "../../support/http.ts";
import { bundleWorker, startWorker } from "../../support/runtime.ts";
import { startBoardgameIo } from "./boardgame-io.ts";
import { median, report, timed } from "./figures.ts";

const GAMES = 50;
const MOVES_A_GAME = 60;
const ROUNDS = 5;
const MOVES = endlessMoves(15).slice(0, MOVES_A_GAME);

/** Fifty new games, each playing its next move as soon as the last is acknowledged. Setting them up is not timed. */
async function movesASecond(server) {
  const games = await inParallel(GAMES, 10, () => server.newGame());
  const elapsed = await timed(() =>
    inParallel(GAMES, GAMES, async (index) => {
      for (const [number, move] of MOVES.entries()) await games[index].move(number, move);
    }),
  );
  await server.settle?.(games);
  return (GAMES * MOVES_A_GAME * 1000) / elapsed;
}

async function startTurnpost() {
  const worker = await startWorker(await bundleWorker());
  const listed = async ({ tokens: [token] }) =>
    (await worker.json("GET", "/api/me/games", { token })).games[0]?.moveCount === MOVES_A_GAME;
  const settle = (games) =>
    until("the lists are right", async () => (await Promise.all(games.map(listed))).every(Boolean));
  return { ...worker, settle };
}

async function startBare() {
  const worker = await startWorker(await bundleWorker("test/bench/server/bare-worker.ts"), {
    objects: { ROWS: "Rows" },
  });
  async function newGame() {
    const path = `/rows/${crypto.randomUUID()}`;
    const move = (_, text) => worker.json("POST", path, { body: { move: text } });
    await move(0, "made");
    return { move };
  }
  return { ...worker, newGame };
}

export async function throughput() {
  const servers = [await startTurnpost(), await startBare(), await startBoardgameIo()];
  const rounds = [];
  try {
    for (let round = 0; round <= ROUNDS; round++) {
      const rates = [];
      for (const server of servers) rates.push(await movesASecond(server));
      // The first round only warms the compilers.
      if (round > 0) rounds.push(rates);
    }
  } finally {
    for (const server of servers) await server.stop();
  }
  const [ours, bare, rival] = servers.map((_, index) => median(rounds.map((rates) => rates[index])).toFixed(0));
  const [ofBare, ofRival] = [1, 2].map((index) => median(rounds.map((rates) => rates[0] / rates[index])));
  report("Moves a second over 50 games", `Turnpost ${ours}, bare route ${bare}, boardgame.io ${rival}`);
  report("  of the bare route", `${(100 * ofBare).toFixed(0)}%`, { text: "at least 70%", met: ofBare >= 0.7 });
  report("  of boardgame.io", `${ofRival.toFixed(2)}x`, { text: "at least 1.5x", met: ofRival >= 1.5 });
}
