// A position here is a UPI string: 36 bubbles row by row, `1` for popped, and then the player to move, `1` (the default) or `2`.
import { TurnpostError } from "../../shared/api/error.ts";
import { checkMove } from "../../shared/rules/check-move.ts";
import { afterMove, countUnpopped, describeBoard, rowsOf, winnerOf } from "../../shared/rules/popit/board.ts";
import { formatPop, parseUpi, USUAL_START } from "../../shared/rules/popit/notation.ts";
import { popitOpenRules } from "../../shared/rules/popit/open-rules.ts";
import { perft as countSequences } from "../../shared/rules/popit/perft.ts";
import { popitTextBoard } from "../../shared/rules/popit/text-board.ts";
import { SIDE, type PopitState } from "../../shared/rules/popit/types.ts";
import type { Seat } from "../../shared/rules/rules.ts";
import { orThrow } from "./support.ts";

function read(upi: string): PopitState {
  const board = parseUpi(upi);
  if (!board)
    throw new TurnpostError("bad_request", "A UPI is 36 characters of 0 and 1, with an optional 37th of 1 or 2.");
  return board;
}

const write = ({ upi, seat }: PopitState) => `${upi}${seat + 1}`;

/** The UPI of the usual start: nothing popped, and the first player to move. */
export const START: string = write({ upi: USUAL_START, seat: 0 });

/** A UPI as six rows of six, where 1 is popped, and the seat to move. */
export function fromUpi(upi: string): { rows: number[][]; seat: Seat } {
  const board = read(upi);
  return { rows: rowsOf(board.upi).map((row) => Array.from(row, Number)), seat: board.seat };
}

/** The 37-character UPI of six rows and the seat to move. */
export function toUpi({ rows, seat = 0 }: { rows: readonly (readonly number[])[]; seat?: Seat }): string {
  if (rows.some((row) => row.length !== SIDE)) throw new TurnpostError("bad_request", `A row has ${SIDE} bubbles.`);
  return write(read(write({ upi: rows.flat().join(""), seat })));
}

/** How many bubbles each row of a UPI has left. */
export function popsLeft(upi: string): readonly number[] {
  return describeBoard(read(upi)).popsLeft;
}

/** The UPI after popping `count` bubbles of a row, counted from 1. Unlike a game, it lets the last bubble be popped. */
export function pop(upi: string, row: number, count: number): string {
  const board = read(upi);
  const view = { options: { start: upi }, position: describeBoard(board) };
  return write(afterMove(board, orThrow(checkMove(popitOpenRules, view, board.seat, formatPop({ row, count })))));
}

/** Whether every bubble is popped. */
export function isFull(upi: string): boolean {
  return countUnpopped(read(upi).upi) === 0;
}

/** Whether one bubble or none is left. */
export function isCheckmate(upi: string): boolean {
  return winner(upi) !== null;
}

/** The seat that has won, or null while two bubbles or more are left. */
export function winner(upi: string): Seat | null {
  return winnerOf(read(upi));
}

/** The number of move sequences of exactly this length. */
export function perft(upi: string, depth: number): number {
  if (!Number.isInteger(depth) || depth < 0)
    throw new TurnpostError("bad_request", "A depth is a whole number from 0.");
  return countSequences(popsLeft(upi), depth);
}

/** The board as the terminal shows it; `fancy` draws it with emoji. */
export function textBoard(upi: string, { fancy = false }: { fancy?: boolean } = {}): string {
  return popitTextBoard(read(upi).upi, fancy);
}
