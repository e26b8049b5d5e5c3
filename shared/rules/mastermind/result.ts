import { otherSeat, type Result } from "../rules.ts";
import type { CodeBoard, MastermindOptions } from "./types.ts";

function isSolved({ pegs }: MastermindOptions, { guesses }: CodeBoard): boolean {
  return guesses.at(-1)?.black === pegs;
}

export function isFinished(options: MastermindOptions, board: CodeBoard): boolean {
  return isSolved(options, board) || board.guesses.length >= options.tries;
}

/** The fewest guesses that this board can still be solved in. */
function bestCount(options: MastermindOptions, board: CodeBoard): number {
  if (isSolved(options, board)) return board.guesses.length;
  return isFinished(options, board) ? Infinity : board.guesses.length + 1;
}

function classicResult(options: MastermindOptions, board: CodeBoard): Result | null {
  if (isSolved(options, board)) return { winner: board.breaker, reason: "code_found" };
  return isFinished(options, board) ? { winner: otherSeat(board.breaker), reason: "code_kept" } : null;
}

function duelResult(options: MastermindOptions, first: CodeBoard, second: CodeBoard): Result | null {
  const beats = (board: CodeBoard, rival: CodeBoard) =>
    isSolved(options, board) && bestCount(options, board) < bestCount(options, rival);
  if (beats(first, second)) return { winner: first.breaker, reason: "fewer_guesses" };
  if (beats(second, first)) return { winner: second.breaker, reason: "fewer_guesses" };
  if (!isFinished(options, first) || !isFinished(options, second)) return null;
  return { winner: null, reason: isSolved(options, first) ? "equal_guesses" : "both_failed" };
}

export function resultOf(options: MastermindOptions, [first, second]: readonly CodeBoard[]): Result | null {
  if (!first) return null;
  return second ? duelResult(options, first, second) : classicResult(options, first);
}
