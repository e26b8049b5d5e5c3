// Each level against the one below, and what each Mastermind level needs and costs: `node test/bench/levels.ts`.
import { match, selfPlay, type Setting } from "./self-play.ts";

const LEVELS = [1, 2, 3, 4, 5];
const budgetMs = 250;

const LADDERS: [Setting, games: number][] = [
  [{ kind: "mastermind", options: { mode: "duel" }, budgetMs }, 4000],
  [{ kind: "popit", options: {}, budgetMs }, 4000],
  [{ kind: "popit", options: { start: "random" }, budgetMs }, 4000],
];

const BREAKERS: [options: object, games: number][] = [
  [{ tries: 20 }, 2000],
  [{ pegs: 5, colours: 8, tries: 20 }, 200],
  [{ pegs: 6, colours: 10, tries: 20 }, 200],
];

for (const [setting, games] of LADDERS) {
  console.log(`${setting.kind} ${JSON.stringify(setting.options)}, ${games} games a pair`);
  for (const level of LEVELS.slice(1)) {
    const { won, drawn, lost, score } = match(setting, level, level - 1, games);
    console.log(`  ${level} v ${level - 1}: ${(100 * score).toFixed(1)}% (+${won} =${drawn} -${lost})`);
  }
}

for (const [options, games] of BREAKERS) {
  console.log(`mastermind ${JSON.stringify(options)}, ${games} codes`);
  for (const level of LEVELS) {
    let slowestMs = 0;
    const setting: Setting = {
      kind: "mastermind",
      options,
      budgetMs,
      onMove: (ms) => (slowestMs = Math.max(slowestMs, ms)),
    };
    const counts = Array.from({ length: games }, (_, seed) => selfPlay(setting, [level, level], seed).moves.length - 1);
    const mean = counts.reduce((sum, count) => sum + count) / games;
    const withinTen = (100 * counts.filter((count) => count <= 10).length) / games;
    console.log(
      `  ${level}: ${mean.toFixed(2)} guesses, ${withinTen.toFixed(0)}% within ten, slowest move ${slowestMs.toFixed(0)} ms`,
    );
  }
}
