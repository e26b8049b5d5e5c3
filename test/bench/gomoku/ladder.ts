// Each level of the site's computer against the one below, with both colours: `node test/bench/gomoku/ladder.ts [GAMES]`.
import { match } from "../self-play.ts";

const games = Number(process.argv[2] ?? 40);

for (const options of [{}, { rule: "renju", opening: "swap2" }]) {
  console.log(JSON.stringify(options));
  for (const level of [2, 3, 4, 5]) {
    const { won, drawn, lost } = match({ kind: "gomoku", options, budgetMs: 250 }, level, level - 1, games);
    console.log(`  level ${level} against ${level - 1}: +${won} =${drawn} -${lost}`);
  }
}
