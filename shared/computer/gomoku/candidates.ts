import { STEPS, STRIDE, type Board } from "./board.ts";
import { isForbidden } from "./forbidden.ts";
import { LINE_FOUR, lowestBit } from "./lines.ts";
import { FIVE, WINNING_FOUR } from "./shapes.ts";

// Sets of points are a word a row. Each function fills the set that it is given.

const MARGIN = 3;
const stoneRows = new Int32Array(STRIDE + 2 * MARGIN);
const defencesOfOne = new Int32Array(STRIDE);

/** The empty points within two of a stone, or three along a line. */
export function markNearStones(board: Board, rows: Int32Array): void {
  const { size, usable } = board;
  for (let row = 0; row < size; row++) stoneRows[row + MARGIN] = usable[2 * row]! ^ usable[2 * row + 1]!;
  for (let row = size; row < size + MARGIN; row++) stoneRows[row + MARGIN] = 0;
  for (let row = 0; row < size; row++) {
    const level = stoneRows[row + 3]!;
    const near = stoneRows[row + 1]! | stoneRows[row + 2]! | level | stoneRows[row + 4]! | stoneRows[row + 5]!;
    const far = stoneRows[row]! | stoneRows[row + 6]!;
    const square = near | (near << 1) | (near >> 1) | (near << 2) | (near >> 2);
    rows[row] = (square | far | ((far | level) << 3) | ((far | level) >> 3)) & board.emptyInRow(row);
  }
}

/** The winning point itself, and the points that its fours would need. */
function markDefencesOf(board: Board, cell: number, attacker: number): void {
  for (let row = 0; row < board.size; row++) defencesOfOne[row] = 0;
  defencesOfOne[cell >> 5] = 1 << (cell & 31);
  for (let direction = 0; direction < 4; direction++) {
    if (board.lineClass(cell, attacker, direction) < LINE_FOUR) continue;
    for (let sign = -1; sign <= 1; sign += 2) {
      const step = sign * STEPS[direction]!;
      let other = cell + step;
      // A four has one gap, so only the first empty point on each side can complete it.
      while (board.holds(other, attacker)) other += step;
      if (board.isEmpty(other) && board.lineClass(other, attacker, direction) >= LINE_FOUR) {
        defencesOfOne[other >> 5]! |= 1 << (other & 31);
      }
    }
  }
}

/** Against a threat to make a winning four: the points that spoil every such four, and the defender's own fours. */
export function markDefences(board: Board, defender: number, rows: Int32Array): void {
  const { size, fourRows } = board;
  const attacker = defender ^ 1;
  for (let row = 0; row < size; row++) rows[row] = -1;
  for (let row = 0; row < size; row++) {
    for (let bits = fourRows[attacker * STRIDE + row]!; bits !== 0; bits &= bits - 1) {
      const cell = row * STRIDE + lowestBit(bits);
      if (board.threat(cell, attacker) !== WINNING_FOUR) continue;
      markDefencesOf(board, cell, attacker);
      for (let other = 0; other < size; other++) rows[other]! &= defencesOfOne[other]!;
    }
  }
  for (let row = 0; row < size; row++) rows[row]! |= fourRows[defender * STRIDE + row]!;
}

/** The points of a set that a colour may play. It allocates, so it is not for the inside of the search. */
export function legalCells(board: Board, colour: number, inRow = (row: number) => board.emptyInRow(row)): number[] {
  const cells: number[] = [];
  for (let row = 0; row < board.size; row++) {
    for (let bits = inRow(row); bits !== 0; bits &= bits - 1) cells.push(row * STRIDE + lowestBit(bits));
  }
  return cells.filter((cell) => !isForbidden(board, cell, colour));
}

/**
 * The legal moves worth a thought: a five, else a block of one, else an answer to an open three, else a point near the
 * stones. A lost position still blocks what it can. The list is empty only when no point at all may be played.
 */
export function sensibleCells(board: Board, colour: number): number[] {
  const rows = new Int32Array(STRIDE);
  const marked = () => legalCells(board, colour, (row) => rows[row]!);
  const making = (maker: number, threat: number) =>
    legalCells(board, colour, (row) => board.fourRows[maker * STRIDE + row]!).filter(
      (cell) => board.threat(cell, maker) === threat,
    );
  const preferences = [
    () => making(colour, FIVE),
    () => making(colour ^ 1, FIVE),
    () => making(colour, WINNING_FOUR),
    () => {
      if (board.count(colour ^ 1, WINNING_FOUR) === 0) return [];
      markDefences(board, colour, rows);
      return marked();
    },
    () => making(colour ^ 1, WINNING_FOUR),
    () => {
      markNearStones(board, rows);
      return marked();
    },
  ];
  for (const list of preferences) {
    const cells = list();
    if (cells.length > 0) return cells;
  }
  return legalCells(board, colour);
}
