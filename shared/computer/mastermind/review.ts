import { clueFor } from "../../rules/mastermind/code.ts";
import type { Clue, Guess, Mastermind, MastermindOptions } from "../../rules/mastermind/types.ts";
import { seededRandom } from "../../rules/random.ts";
import type { PlayView, Seat } from "../../rules/rules.ts";
import type { Reviewing } from "../computer.ts";
import { ANSWER_COUNT, answersTo, countCodes, FOUND, possibleCodes, toCode, toLetters } from "./codes.ts";
import { bestPlan, type Plan } from "./planner.ts";

/** An earlier clue that had already ruled a guess out. */
export interface Contradiction {
  /** The index of the earlier guess on the same board. */
  earlier: number;
  /** The clue that the earlier guess would have got if this guess were the code. */
  wouldHaveBeen: Clue;
}

/** How well a guess splits the codes that were possible, whichever of them is the code. A hit leaves none. */
export interface Split {
  leavesOnAverage: number;
  leavesAtWorst: number;
}

export interface GuessReview extends Guess, Split {
  /** Its index in the view's `moves`. */
  moveIndex: number;
  possibleBefore: number;
  possibleAfter: number;
  /** The codes possible after it, when they are few enough to show. */
  remaining: string[] | null;
  /** Not always a mistake: a guess that cannot be the code sometimes tells most. */
  contradicts: Contradiction[];
  /** What the best play would have tried in its place. */
  best: Plan & Split;
}

export interface BoardReview {
  breaker: Seat;
  guesses: GuessReview[];
}

export interface MastermindReview {
  /** How many codes there are: where the chart starts. */
  codes: number;
  boards: BoardReview[];
}

const MOST_CODES_SHOWN = 8;

function contradictions(earlierGuesses: readonly Guess[], guess: string): Contradiction[] {
  return earlierGuesses.flatMap((clue, earlier) => {
    const wouldHaveBeen = clueFor(guess, clue.guess);
    return wouldHaveBeen.black === clue.black && wouldHaveBeen.white === clue.white ? [] : { earlier, wouldHaveBeen };
  });
}

function splitOf(guess: string, possible: Int32Array): Split {
  const sizes = new Int32Array(ANSWER_COUNT);
  for (const answer of answersTo(toCode(guess), possible, guess.length)) if (answer !== FOUND) sizes[answer]!++;
  return {
    leavesOnAverage: sizes.reduce((sum, size) => sum + size * size, 0) / possible.length,
    leavesAtWorst: Math.max(...sizes),
  };
}

function reviewGuess(shape: MastermindOptions, clues: readonly Guess[], played: Guess, budgetMs: number) {
  const possible = possibleCodes(shape, clues);
  const after = possibleCodes(shape, [...clues, played]);
  const puzzle = { shape, clues, possible, triesLeft: shape.tries - clues.length };
  const plan = bestPlan(puzzle, budgetMs, seededRandom(0), played.guess);
  return {
    ...played,
    ...splitOf(played.guess, possible),
    possibleBefore: possible.length,
    possibleAfter: after.length,
    remaining: after.length <= MOST_CODES_SHOWN ? Array.from(after, (code) => toLetters(code, shape.pegs)) : null,
    contradicts: contradictions(clues, played.guess),
    best: { ...plan, ...splitOf(plan.guess, possible) },
  };
}

/** It reads only guesses and clues, so it gives the same answer to every viewer. */
export function reviewMastermind(view: PlayView<Mastermind>, { budgetMs, onProgress }: Reviewing): MastermindReview {
  const { options, position, moves } = view;
  const codesSet = position.boards.length;
  let reviewed = 0;
  const boards = position.boards.map(({ breaker, guesses }) => {
    const moveIndexes = moves.flatMap(({ seat }, index) => (index >= codesSet && seat === breaker ? index : []));
    const reviews = guesses.map((played, index) => {
      onProgress?.(reviewed++ / (moves.length - codesSet));
      return { ...reviewGuess(options, guesses.slice(0, index), played, budgetMs), moveIndex: moveIndexes[index]! };
    });
    return { breaker, guesses: reviews };
  });
  onProgress?.(1);
  return { codes: countCodes(options), boards };
}
