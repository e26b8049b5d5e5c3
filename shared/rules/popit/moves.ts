import { SIDE, type Pop } from "./types.ts";

/**
 * The six rows' counts of unpopped bubbles in one number, three bits a row. Where in its row a bubble lies
 * never matters to the play. A move is its count shifted to its row, so making it is one subtraction.
 */
export type Counts = number;

const ROW_BITS = 3;
const ROW_MASK = 7;
export const MOST_MOVES = SIDE * SIDE;

export function packCounts(popsLeft: readonly number[]): Counts {
  return popsLeft.reduce((counts, left, row) => counts | (left << (ROW_BITS * row)), 0);
}

/** Writes every move into `moves` from `start` on, and returns where they end. It ignores whether the game is over. */
export function generateMoves(counts: Counts, moves: Int32Array, start: number): number {
  let end = start;
  for (let rest = counts, one = 1; rest !== 0; rest >>= ROW_BITS, one <<= ROW_BITS) {
    const most = (rest & ROW_MASK) * one;
    for (let move = one; move <= most; move += one) moves[end++] = move;
  }
  return end;
}

export function makeMove(counts: Counts, move: number): Counts {
  return counts - move;
}

function unpackMove(move: number): Pop {
  const row = Math.floor((31 - Math.clz32(move)) / ROW_BITS);
  return { row: row + 1, count: move >> (ROW_BITS * row) };
}

export function legalPops(popsLeft: readonly number[]): Pop[] {
  const moves = new Int32Array(MOST_MOVES);
  return Array.from(moves.subarray(0, generateMoves(packCounts(popsLeft), moves, 0)), unpackMove);
}
