import { BLACK, NO_CELL, STRIDE, WHITE, type Variant } from "../../shared/computer/gomoku/board.ts";
import { firstStone, levelOf } from "../../shared/computer/gomoku/levels.ts";
import type { Search } from "../../shared/computer/gomoku/search.ts";
import { newSearch, setStones } from "../../shared/computer/gomoku/setup.ts";
import { chooseSide, openingStone } from "../../shared/computer/gomoku/swap2.ts";
import { think, type Limits } from "../../shared/computer/gomoku/think.ts";
import { winningLine } from "../../shared/rules/gomoku/board.ts";
import type { Point } from "../../shared/rules/gomoku/notation.ts";
import type { Colour } from "../../shared/rules/gomoku/types.ts";
import { seededRandom, type Random } from "../../shared/rules/random.ts";

export interface Stone extends Point {
  mine: boolean;
}

/** The clock ends a search long before this does. */
const MOST_NODES = 2 ** 29;
const WARM_UP_NODES = 60_000;
const STRONGEST = 5;

const cellAt = ({ row, column }: Point) => row * STRIDE + column;
const pointAt = (cell: number): Point => ({ row: Math.floor(cell / STRIDE), column: cell % STRIDE });

/** Gets the search compiled before any move's clock is running. */
export function warmUp(): void {
  think(newSearch({ boardSize: 15, winCount: 5, rule: "freestyle" }, WARM_UP_NODES), BLACK, { nodes: WARM_UP_NODES });
}

/** The engine against a real clock. Unlike the site's computer, it keeps its hash table from move to move. */
export class GomocupBrain {
  readonly variant: Variant;
  private readonly search: Search;
  private readonly now: () => number;
  private readonly random: Random;

  constructor(variant: Variant, now: () => number, seed: number) {
    this.variant = variant;
    this.search = newSearch(variant, MOST_NODES);
    this.now = now;
    this.random = seededRandom(seed);
  }

  /** This also touches every page of the table, which would otherwise stall the first moves. */
  forget(): void {
    this.search.table.clear();
  }

  isOver(stones: readonly Stone[]): boolean {
    const { rows, colourOf } = this.layOut(stones);
    const options = { ...this.variant, firstPlayer: "black", opening: "none" } as const;
    return (
      stones.length === this.variant.boardSize ** 2 ||
      stones.some((stone) => winningLine(options, rows, stone, colourOf(stone)))
    );
  }

  /** Null when Renju forbids every empty point. */
  move(stones: readonly Stone[], deadline: number): Point | null {
    const { search, random } = this;
    const colour = this.show(stones);
    const noise = { amount: levelOf(STRONGEST).noise, random };
    const cell = firstStone(search.board, random) ?? think(search, colour, { ...this.until(deadline), noise }).cell;
    return cell === NO_CELL ? null : pointAt(cell);
  }

  /** The stones to add to a Swap2 opening of none, three or five. Adding none takes Black. */
  swap2(stones: readonly Stone[], deadline: number): Point[] {
    const { search } = this;
    const shareOfTimeLeft = () => {
      const left = deadline - this.now();
      return (share: number) => this.until(Math.min(deadline, this.now() + share * left));
    };
    const addStones = (count: number) => {
      const limitsFor = shareOfTimeLeft();
      return Array.from({ length: count }, () => {
        const cell = openingStone(search, limitsFor, this.random);
        search.board.place(cell, search.board.stones & 1);
        return pointAt(cell);
      });
    };
    this.show(stones);
    if (stones.length === 0) return addStones(3);
    const mayPlaceTwo = stones.length === 3;
    const { choice, cell } = chooseSide(search, shareOfTimeLeft()(mayPlaceTwo ? 0.6 : 1), mayPlaceTwo);
    if (choice === "place2") return addStones(2);
    return choice === "white" ? [pointAt(cell)] : [];
  }

  private until(deadline: number): Limits {
    return { nodes: MOST_NODES, shouldStop: () => this.now() >= deadline };
  }

  /** The protocol names no colours. The engine is to move, so it is White exactly when it has fewer stones. */
  private layOut(stones: readonly Stone[]): { rows: string[]; isBlack: boolean; colourOf: (stone: Stone) => Colour } {
    const isBlack = 2 * stones.filter(({ mine }) => mine).length >= stones.length;
    const colourOf = ({ mine }: Stone) => (mine === isBlack ? "black" : "white");
    const { boardSize } = this.variant;
    const grid = Array.from({ length: boardSize }, () => Array<string>(boardSize).fill("."));
    for (const stone of stones) grid[stone.row]![stone.column] = colourOf(stone).charAt(0);
    return { rows: grid.map((row) => row.join("")), isBlack, colourOf };
  }

  private show(stones: readonly Stone[]): number {
    const { rows, isBlack } = this.layOut(stones);
    setStones(this.search.board, rows, stones.map(cellAt));
    return isBlack ? BLACK : WHITE;
  }
}
