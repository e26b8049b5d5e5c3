import { BLACK, NO_CELL, STRIDE, type Board } from "./board.ts";
import { isForbidden } from "./forbidden.ts";
import { lowestBit } from "./lines.ts";
import { DOUBLE_THREE, FIVE, FOUR, FOUR_AND_MORE, FOUR_THREE, SUSPECT, WINNING_FOUR } from "./shapes.ts";

/** In how many plies the colour to move wins, where the threat counts alone prove it; otherwise 0. */
export function winAtAGlance(board: Board, colour: number): number {
  if (board.count(colour, FIVE) > 0) return 1;
  if (board.count(colour ^ 1, FIVE) > 0) return 0;
  if (board.count(colour, WINNING_FOUR) > 0) return 3;
  // With no four to answer with, two threats are one too many. Black's threes in Renju may be false.
  if (board.fourCounts[colour ^ 1]! > 0 || (board.hasFouls && colour === BLACK)) return 0;
  return board.count(colour, FOUR_THREE) + board.count(colour, DOUBLE_THREE) > 0 ? 5 : 0;
}

/** The one point that stops the other colour's five, or `NO_CELL` when there are two fives or the block is forbidden. */
export function onlyBlock(board: Board, colour: number): number {
  if (board.count(colour ^ 1, FIVE) > 1) return NO_CELL;
  const cell = board.find(colour ^ 1, FIVE);
  return isForbidden(board, cell, colour) ? NO_CELL : cell;
}

function inLine(cell: number, other: number, reach: number): boolean {
  const down = Math.abs((cell >> 5) - (other >> 5));
  const across = Math.abs((cell & 31) - (other & 31));
  return down < reach && across < reach && (down === 0 || across === 0 || down === across);
}

/** Searches for a win by fours alone. Every reply is forced, so what it finds is proved; it may miss a win. */
export class FourSearch {
  /** The first move of the win last found, or `NO_CELL` when that was seen at a glance. */
  firstMove = NO_CELL;
  private readonly board: Board;
  private nodeLimit = 0;

  constructor(board: Board) {
    this.board = board;
  }

  /** In how many plies the colour to move wins, or 0. It gives up after `nodes` stones. */
  run(colour: number, nodes: number): number {
    this.nodeLimit = this.board.nodes + nodes;
    this.firstMove = NO_CELL;
    return this.attack(colour, NO_CELL);
  }

  private attack(colour: number, previous: number): number {
    const { board } = this;
    const glance = winAtAGlance(board, colour);
    if (glance > 0) return glance;
    if (board.count(colour ^ 1, FIVE) > 0) {
      const block = onlyBlock(board, colour);
      return block !== NO_CELL && board.threat(block, colour) >= FOUR ? this.playFour(block, colour) : 0;
    }
    // A bare four leads nowhere, unless Black may be forbidden to block it.
    const anyFour = board.hasFouls && colour !== BLACK && board.count(BLACK, SUSPECT) > 0;
    if (!anyFour && board.count(colour, FOUR_AND_MORE) + board.count(colour, FOUR_THREE) === 0) return 0;
    const weakest = anyFour ? FOUR : FOUR_AND_MORE;
    for (let row = 0; row < board.size; row++) {
      for (let bits = board.fourRows[colour * STRIDE + row]!; bits !== 0; bits &= bits - 1) {
        const cell = row * STRIDE + lowestBit(bits);
        const threat = board.threat(cell, colour);
        if (threat < weakest || threat === SUSPECT) continue;
        if (threat < FOUR_THREE && previous !== NO_CELL && !inLine(cell, previous, board.winCount)) continue;
        if (board.nodes >= this.nodeLimit) return 0;
        const plies = this.playFour(cell, colour);
        if (plies > 0) return plies;
      }
    }
    return 0;
  }

  private playFour(cell: number, colour: number): number {
    const { board } = this;
    let plies = 0;
    board.place(cell, colour);
    // A point that only looked forbidden need not have made a four.
    if (board.count(colour, FIVE) > 0 && board.count(colour ^ 1, FIVE) === 0) {
      const block = onlyBlock(board, colour ^ 1);
      if (block === NO_CELL) plies = 3;
      else {
        board.place(block, colour ^ 1);
        const rest = this.attack(colour, cell);
        board.undo();
        if (rest > 0) plies = rest + 2;
      }
    }
    board.undo();
    if (plies > 0) this.firstMove = cell;
    return plies;
  }
}
