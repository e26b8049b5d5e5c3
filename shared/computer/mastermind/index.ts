import type { Mastermind } from "../../rules/mastermind/types.ts";
import { seededRandom } from "../../rules/random.ts";
import type { Computer, SeatView } from "../computer.ts";
import { forgetfulGuess, plainGuess } from "./casual.ts";
import { possibleCodes } from "./codes.ts";
import { bestPlan, knuthGuess } from "./planner.ts";

/** How often levels 1 and 2 heed a clue before the last. */
const RECALL_PERCENT = [0, 40];

/** In a duel, a guess beyond the count in which the rival has found their code is already too late. */
function lastUsefulTry({ options, position, you }: SeatView<Mastermind>): number {
  const rival = position.boards.find(({ breaker }) => breaker !== you)?.guesses;
  return rival?.at(-1)?.black === options.pegs ? rival.length : options.tries;
}

export const mastermindComputer: Computer<Mastermind> = {
  chooseMove(view, { level, seed, budgetMs }) {
    const shape = view.options;
    const clues = view.position.boards.find(({ breaker }) => breaker === view.you)?.guesses;
    if (!clues) throw new RangeError("This seat has no code to break.");
    const random = seededRandom(seed + Math.imul(clues.length, 0x632be5ab));
    const recallPercent = RECALL_PERCENT[level - 1];
    if (recallPercent !== undefined) return forgetfulGuess(shape, clues, recallPercent, random);
    const possible = possibleCodes(shape, clues);
    if (level === 3) return plainGuess(shape, possible, random);
    const puzzle = { shape, clues, possible, triesLeft: lastUsefulTry(view) - clues.length };
    return level === 4 ? knuthGuess(puzzle, budgetMs, random) : bestPlan(puzzle, budgetMs, random).guess;
  },
};
