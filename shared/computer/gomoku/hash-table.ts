import { CELL_BITS, CELLS, type Board } from "./board.ts";

export const AT_MOST = 1;
export const AT_LEAST = 2;
export const EXACT = AT_MOST | AT_LEAST;

/** Depths are kept to a quarter of a ply, in eight bits. */
const DEPTH_SHIFT = 2;
const DEPTH_MASK = 255;

/** What the search has learned about positions: two words each. `find` gives the index that the other methods take. */
export class HashTable {
  private readonly words: Int32Array;
  private readonly mask: number;

  constructor(bits: number) {
    this.words = new Int32Array(2 << bits);
    this.mask = (1 << bits) - 1;
  }

  clear(): void {
    this.words.fill(0);
  }

  /** The entry for this position and colour to move, or -1. */
  find(board: Board, colour: number): number {
    const at = 2 * ((board.hash ^ colour) & this.mask);
    return (this.words[at]! & ~DEPTH_MASK) === board.check << 8 && this.bound(at) !== 0 ? at : -1;
  }

  /** The deepest search that the entry stands in for. */
  depth(at: number): number {
    return (((this.words[at]! & DEPTH_MASK) + 1) << DEPTH_SHIFT) - 1;
  }

  move(at: number): number {
    return this.words[at + 1]! & (CELLS - 1);
  }

  bound(at: number): number {
    return (this.words[at + 1]! >> CELL_BITS) & EXACT;
  }

  score(at: number): number {
    return this.words[at + 1]! >> 16;
  }

  store(board: Board, colour: number, depth: number, score: number, bound: number, move: number): void {
    const at = 2 * ((board.hash ^ colour) & this.mask);
    this.words[at] = (board.check << 8) | Math.min(depth >> DEPTH_SHIFT, DEPTH_MASK);
    this.words[at + 1] = (score << 16) | (bound << CELL_BITS) | move;
  }
}
