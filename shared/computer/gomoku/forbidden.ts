import { BLACK, STEPS, type Board } from "./board.ts";
import { LINE_FOUL, LINE_FOUR, LINE_OPEN_FOUR, LINE_OPEN_THREE } from "./lines.ts";
import { FIVE, SUSPECT } from "./shapes.ts";

/** Whether the three through a black stone can become a straight four at its end on this side. */
function growsLegally(board: Board, cell: number, direction: number, sign: number): boolean {
  const step = sign * STEPS[direction]!;
  let end = cell + step;
  while (board.holds(end, BLACK)) end += step;
  return (
    board.isEmpty(end) &&
    board.lineClass(end, BLACK, direction) === LINE_OPEN_FOUR &&
    board.threat(end, BLACK) !== FIVE &&
    !isForbidden(board, end, BLACK)
  );
}

function isFoul(board: Board, cell: number): boolean {
  let fours = 0;
  let threeDirections = 0;
  for (let direction = 0; direction < 4; direction++) {
    const line = board.lineClass(cell, BLACK, direction);
    if (line === LINE_FOUL) return true;
    if (line >= LINE_FOUR) fours++;
    else if (line >= LINE_OPEN_THREE) threeDirections |= 1 << direction;
  }
  if (fours > 1) return true;

  board.place(cell, BLACK);
  let realThrees = 0;
  for (let direction = 0; direction < 4 && realThrees < 2; direction++) {
    if ((threeDirections & (1 << direction)) === 0) continue;
    if (growsLegally(board, cell, direction, 1) || growsLegally(board, cell, direction, -1)) realThrees++;
  }
  board.undo();
  return realThrees > 1;
}

/** Whether Renju forbids a colour this empty point. */
export function isForbidden(board: Board, cell: number, colour: number): boolean {
  return board.threat(cell, colour) === SUSPECT && isFoul(board, cell);
}
