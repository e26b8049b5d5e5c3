import { generateMoves, makeMove, MOST_MOVES, packCounts, type Counts } from "./moves.ts";

function countLeaves(counts: Counts, depth: number, moves: Int32Array, start: number): number {
  if (depth === 0) return 1;
  const end = generateMoves(counts, moves, start);
  let leaves = 0;
  for (let index = start; index < end; index++) {
    leaves += countLeaves(makeMove(counts, moves[index]!), depth - 1, moves, end);
  }
  return leaves;
}

/** The number of move sequences of exactly this length, found by making every move. */
export function perft(popsLeft: readonly number[], depth: number): number {
  return countLeaves(packCounts(popsLeft), depth, new Int32Array(MOST_MOVES * Math.min(depth, MOST_MOVES + 1)), 0);
}
