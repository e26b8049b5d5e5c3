// Trains the evaluation and the policy further on files from self-play.ts, and rewrites weights.ts.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { sensibleCells } from "../../../shared/computer/gomoku/candidates.ts";
import { SECOND_LOOKS } from "../../../shared/computer/gomoku/connections.ts";
import { winAtAGlance } from "../../../shared/computer/gomoku/fours.ts";
import { shippedKnowledge } from "../../../shared/computer/gomoku/knowledge.ts";
import { situationOf } from "../../../shared/computer/gomoku/policy.ts";
import { DECISIVE, winningChance } from "../../../shared/computer/gomoku/scores.ts";
import { FIVE } from "../../../shared/computer/gomoku/shapes.ts";
import { WEIGHTS } from "../../../shared/computer/gomoku/weights.ts";
import { seededRandom } from "../../../shared/rules/random.ts";
import { fit } from "./adam.ts";
import { ConnectionModel, connectionSample, type ConnectionSample } from "./connection-model.ts";
import { board, newSearch, setUp, type GameRecord } from "./games.ts";
import { PolicyModel, policySample, type PolicySample } from "./policy-model.ts";
import { valueInputs, ValueModel, type ValueSample } from "./value-model.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    epochs: { type: "string", default: "6" },
    out: { type: "string", default: "shared/computer/gomoku/weights.ts" },
  },
});
/** How much of a position's target comes from what happened next, and not from its own search. */
const LOOK_AHEAD = 0.75;
const FOUR_NODES = 48;

const search = newSearch(shippedKnowledge(), 1);
const valueSamples: ValueSample[] = [];
const policySamples: PolicySample[] = [];
const connectionSamples: ConnectionSample[] = [];

/** Walks back from the game's end, carrying the later positions' verdict to the earlier ones. */
function addSamples({ opening, turns, result }: GameRecord): void {
  setUp([...opening, ...turns.map(({ played }) => played)]);
  let target = board.stones & 1 ? 1 - result : result;
  for (const { played, best, score } of turns.toReversed()) {
    board.undo();
    const colour = board.stones & 1;
    target = 1 - target;
    if (board.count(colour ^ 1, FIVE) > 0 || winAtAGlance(board, colour) > 0) continue;
    const share = played === best ? LOOK_AHEAD : 0;
    target = share * target + (1 - share) * winningChance(score);
    if (search.fours.run(colour, FOUR_NODES) > 0) continue;
    valueSamples.push({ inputs: valueInputs(board, colour), target });
    const others = sensibleCells(board, colour).filter((cell) => cell !== best);
    if (score < -DECISIVE || others.length === 0) continue;
    const situation = situationOf(board, colour, search.evaluator.evaluate(colour));
    policySamples.push(policySample(board, colour, situation, [best, ...others]));
    const favourites = search.rank([best, ...others], colour).slice(0, SECOND_LOOKS);
    favourites.sort((one, other) => Number(other.cell === best) - Number(one.cell === best));
    if (favourites[0]!.cell === best) connectionSamples.push(connectionSample(board, colour, favourites));
  }
}

for (const file of positionals) {
  for (const line of readFileSync(file, "utf8").trim().split("\n")) addSamples(JSON.parse(line));
}
const random = seededRandom(1);
const value = new ValueModel(WEIGHTS, valueSamples, random);
const policy = new PolicyModel(WEIGHTS.policy);
fit("evaluation", value, valueSamples, Number(values.epochs), 0.012, random);
fit("policy", policy, policySamples, Number(values.epochs) / 2, 0.02, random);
const connections = new ConnectionModel();
fit("second look", connections, connectionSamples, Number(values.epochs) / 2, 0.02, random);

writeFileSync(
  values.out,
  `// Written by test/bench/gomoku/train.ts.
import type { Weights } from "./features.ts";

export const WEIGHTS: Weights = ${JSON.stringify({ ...value.weights(), policy: policy.weights(), connections: connections.weights() })};
`,
);
