// Searches for the best Mastermind strategy within five guesses, and writes it where level 5 reads it.
import { writeFileSync } from "node:fs";
import { possibleCodes, toLetters, type Code } from "../shared/computer/mastermind/codes.ts";
import { StrategySearch } from "../shared/computer/mastermind/search.ts";
import { growWholeStrategy, USUAL_SHAPE } from "../shared/computer/mastermind/strategies.ts";
import { lineKey } from "../shared/computer/mastermind/symmetry.ts";

const OUTPUT = new URL("../shared/computer/mastermind/optimal-guesses.ts", import.meta.url);
const MOST_GUESSES = 5;
/** Past the second guess so little symmetry is left that looking for it costs more than it saves. */
const LONGEST_SYMMETRIC_LINE = 1;
const GUESSES_A_LINE = 24;

const { pegs } = USUAL_SHAPE;
const codes = possibleCodes(USUAL_SHAPE);
const lettersOf = (code: Code) => toLetters(code, pegs);
const distinctByLine = new Map<string, number[]>();

function distinctGuesses(line: readonly Code[]): number[] | undefined {
  if (line.length > LONGEST_SYMMETRIC_LINE) return undefined;
  let distinct = distinctByLine.get(line.join());
  if (!distinct) {
    const keys = Array.from(codes, (code) => lineKey([...line, code].map(lettersOf), pegs));
    distinct = keys.flatMap((key, index) => (keys.indexOf(key) === index ? index : []));
    distinctByLine.set(line.join(), distinct);
  }
  return distinct;
}

const search = new StrategySearch(codes, codes, pegs, { nodes: Infinity, distinctGuesses });
const guesses: string[] = [];
growWholeStrategy((possible, line) => {
  const best = search.solve(possible, MOST_GUESSES - line.length, line);
  if (!best) throw new Error(`No strategy finishes within ${MOST_GUESSES} guesses.`);
  if (line.length === 0) console.log(`${lettersOf(best.guess)} opens, for ${best.total} guesses over all codes.`);
  guesses.push(lettersOf(best.guess));
  return best.guess;
});

const lines: string[] = [];
while (guesses.length > 0) lines.push(guesses.splice(0, GUESSES_A_LINE).join(" "));
writeFileSync(
  OUTPUT,
  `// Written by \`npm run strategy\`: the guess wherever three or more codes are possible, in \`growWholeStrategy\`'s order.
export const OPTIMAL_GUESSES = \`
${lines.join("\n")}
\`;
`,
);
