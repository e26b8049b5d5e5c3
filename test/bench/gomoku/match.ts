// A match between two Gomocup engines, each opening with both colours:
//   node test/bench/gomoku/match.ts "ENGINE" "OTHER ENGINE" [--games 48] [--ms 250] [--openings FILE] [--rule renju]
// The file is JSON: a list of openings, each a list of moves such as "h8". Without one the runner makes its own.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { shippedKnowledge } from "../../../shared/computer/gomoku/knowledge.ts";
import { moveOf } from "../../../shared/computer/gomoku/setup.ts";
import { readGomokuOptions } from "../../../shared/rules/gomoku/options.ts";
import { seededRandom } from "../../../shared/rules/random.ts";
import { fairOpening, newSearch, VARIANT } from "./games.ts";
import { Engine, referee } from "./referee.ts";
import { Tally } from "./tally.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "48" },
    ms: { type: "string", default: "250" },
    openings: { type: "string" },
    rule: { type: "string", default: "freestyle" },
    seed: { type: "string", default: "1" },
  },
});
if (positionals.length !== 2) throw new Error("Give two engine commands, each in quotes.");
const options = readGomokuOptions({ ...VARIANT, rule: values.rule });
if (!options.ok) throw new Error(`There is no rule called ${values.rule}.`);
const pairs = Math.ceil(Number(values.games) / 2);

function ownOpenings(): string[][] {
  const search = newSearch(shippedKnowledge(), 2000);
  const random = seededRandom(Number(values.seed));
  return Array.from({ length: pairs }, () =>
    fairOpening(search, random).map((cell) => moveOf(cell, VARIANT.boardSize)),
  );
}

const openings: string[][] = values.openings ? JSON.parse(readFileSync(values.openings, "utf8")) : ownOpenings();
const engines = positionals.map((command) => new Engine(command));
const tally = new Tally();
let forfeits = 0;
for (let game = 0; game < 2 * pairs; game++) {
  const seat = game % 2;
  const opening = openings[(game >> 1) % openings.length]!;
  const { winner, reason, moves } = await referee(
    seat === 0 ? engines : engines.toReversed(),
    options.value,
    opening,
    Number(values.ms),
  );
  const points = winner === null ? 0.5 : Number(winner === seat);
  tally.add(points);
  forfeits += Number(reason.startsWith("forfeit"));
  console.log(`${game + 1}. ${points} as ${seat === 0 ? "Black" : "White"} (${reason}): ${moves.join(" ")}`);
}
for (const { command, times } of engines) {
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  const late = times.filter((time) => time > Number(values.ms)).length;
  console.log(
    `${command}: ${mean.toFixed(0)} ms a move, at most ${Math.max(...times).toFixed(0)}; ${late} of ${times.length} late`,
  );
}
console.log(`${engines[0]!.command} scored ${tally.toString()}; ${forfeits} games were forfeited`);
