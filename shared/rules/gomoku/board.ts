import { formatPoint, parsePoint, type Point } from "./notation.ts";
import { findFouls } from "./renju.ts";
import type { Colour, GomokuOptions, GomokuPosition, GomokuState } from "./types.ts";
import { otherSeat, type PlayedMove } from "../rules.ts";

const STONE = { black: "b", white: "w" } as const;
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;
const SWAP2_FIRST_STONES = 3;
const SWAP2_ALL_STONES = 5;

export function otherColour(colour: Colour): Colour {
  return colour === "black" ? "white" : "black";
}

export function emptyBoard({ boardSize, firstPlayer, opening }: GomokuOptions): GomokuState {
  const swap2 = opening === "swap2";
  return {
    rows: Array.from({ length: boardSize }, () => ".".repeat(boardSize)),
    colours: swap2 ? [null, null] : [firstPlayer, otherColour(firstPlayer)],
    next: firstPlayer,
    phase: swap2 ? "place3" : "play",
    line: null,
    seat: 0,
    stones: 0,
    justPassed: false,
  };
}

function placeStone(state: GomokuState, { row, column }: Point): GomokuState {
  const rows = state.rows.map((cells, index) =>
    index === row ? cells.slice(0, column) + STONE[state.next] + cells.slice(column + 1) : cells,
  );
  const placed = { ...state, rows, next: otherColour(state.next), stones: state.stones + 1, justPassed: false };
  if (state.phase === "play") return { ...placed, seat: otherSeat(state.seat) };
  if (placed.stones === SWAP2_FIRST_STONES) return { ...placed, phase: "choose", seat: 1 };
  if (placed.stones === SWAP2_ALL_STONES) return { ...placed, phase: "chooseColour", seat: 0 };
  return placed;
}

/** The state after a canonical move. It checks nothing. */
export function afterMove(state: GomokuState, { seat, move }: Pick<PlayedMove, "seat" | "move">): GomokuState {
  const point = parsePoint(move, state.rows.length);
  if (point) return placeStone(state, point);
  if (move === "place2") return { ...state, phase: "place2" };
  if (move === "pass") return { ...state, next: otherColour(state.next), seat: otherSeat(seat), justPassed: true };
  const whiteSeat = move === "white" ? seat : otherSeat(seat);
  const colours = whiteSeat === 0 ? (["white", "black"] as const) : (["black", "white"] as const);
  return { ...state, phase: "play", colours, seat: whiteSeat };
}

export function describeBoard({ rule, boardSize }: GomokuOptions, state: GomokuState): GomokuPosition {
  const { rows, colours, next, phase, line } = state;
  const forbidden = rule === "renju" ? findFouls(rows).map((point) => formatPoint(point, boardSize)) : [];
  return { rows, colours, next, phase, forbidden, line };
}

/** The line that a stone of this colour at this point wins with, if any. */
export function winningLine(
  { rule, winCount, boardSize }: GomokuOptions,
  rows: readonly string[],
  { row, column }: Point,
  colour: Colour,
): string[] | null {
  const longerWins = rule === "freestyle" || (rule === "renju" && colour === "white");
  for (const [down, across] of DIRECTIONS) {
    const pointAt = (step: number) => ({ row: row + step * down, column: column + step * across });
    const reach = (sign: number) => {
      let steps = 0;
      for (;;) {
        const next = pointAt(sign * (steps + 1));
        if (rows[next.row]?.[next.column] !== STONE[colour]) return steps;
        steps++;
      }
    };
    const behind = reach(-1);
    const length = behind + 1 + reach(1);
    if (length === winCount || (longerWins && length > winCount)) {
      return Array.from({ length }, (_, index) => formatPoint(pointAt(index - behind), boardSize));
    }
  }
  return null;
}
