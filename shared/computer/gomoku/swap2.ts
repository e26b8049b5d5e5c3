import { pick, type Random } from "../../rules/random.ts";
import { BLACK, WHITE } from "./board.ts";
import { legalCells } from "./candidates.ts";
import type { Search } from "./search.ts";
import { think, type Limits } from "./think.ts";

/** How many last stones are searched in each round of the hunt for the most even position. */
const ROUNDS = [24, 6, 3];
/** Within this of an even score, neither colour is worth taking, and the choice is handed back. */
const TOO_CLOSE_TO_CALL = 25;
const NEARBY = 2;

/** The first stone goes off the centre, where Black's lead is smaller, and White's go near the last. */
function looseStone({ board }: Search, random: Random): number {
  const middle = (board.size - 1) / 2;
  const last = board.recent(0);
  const suits = (row: number, column: number) => {
    if (board.stones > 0) return Math.max(Math.abs(row - (last >> 5)), Math.abs(column - (last & 31))) <= NEARBY;
    const fromMiddle = Math.max(Math.abs(row - middle), Math.abs(column - middle));
    return fromMiddle >= middle / 3 && fromMiddle < middle;
  };
  const cells = legalCells(board, board.stones & 1);
  const suitable = cells.filter((cell) => suits(cell >> 5, cell & 31));
  return pick(suitable.length > 0 ? suitable : cells, random);
}

/** The other side chooses a colour after this black stone, so the best one leaves the game even. */
function balancingStone(search: Search, limitsFor: (share: number) => Limits): number {
  const { board } = search;
  const byImbalance = (cells: number[], scoreOf: () => number) =>
    cells
      .map((cell) => {
        board.place(cell, BLACK);
        const imbalance = Math.abs(scoreOf());
        board.undo();
        return { cell, imbalance };
      })
      .sort((one, other) => one.imbalance - other.imbalance)
      .map(({ cell }) => cell);
  let cells = byImbalance(legalCells(board, BLACK), () => search.evaluator.evaluate(WHITE));
  for (const tries of ROUNDS) {
    const limits = () => ({ ...limitsFor(1 / (tries * ROUNDS.length)), needsScore: true });
    cells = byImbalance(cells.slice(0, tries), () => think(search, WHITE, limits()).score);
  }
  return cells[0]!;
}

/** The next of the three or five opening stones. `limitsFor` gives the limits of a search that may use a share of the budget. */
export function openingStone(search: Search, limitsFor: (share: number) => Limits, random: Random): number {
  const { stones } = search.board;
  return stones === 2 || stones === 4 ? balancingStone(search, limitsFor) : looseStone(search, random);
}

/** What to do with an opening, in which White moves next; and White's best move. */
export function chooseSide(
  search: Search,
  limits: Limits,
  mayPlaceTwo: boolean,
): { choice: "black" | "white" | "place2"; cell: number } {
  const { cell, score } = think(search, WHITE, { ...limits, needsScore: true });
  if (mayPlaceTwo && Math.abs(score) < TOO_CLOSE_TO_CALL) return { choice: "place2", cell };
  return { choice: score > 0 ? "white" : "black", cell };
}
