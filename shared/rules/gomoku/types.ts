import type { BySeat, Seat } from "../rules.ts";

export const COLOURS = ["black", "white"] as const;
export type Colour = (typeof COLOURS)[number];
export const GOMOKU_RULES = ["freestyle", "standard", "renju"] as const;
export const OPENINGS = ["none", "swap2"] as const;
export const SMALLEST_BOARD = 3;
export const LARGEST_BOARD = 26;

export interface GomokuOptions {
  boardSize: number;
  winCount: number;
  /** The colour of the first stone, which seat 0 plays. */
  firstPlayer: Colour;
  rule: (typeof GOMOKU_RULES)[number];
  opening: (typeof OPENINGS)[number];
}

/**
 * Swap2 goes `place3` (seat 0), `choose` (seat 1), and after the move `place2` on to `place2` (seat 1)
 * and `chooseColour` (seat 0). Without Swap2, and once the colours are settled, the phase is `play`.
 */
export type Phase = "place3" | "choose" | "place2" | "chooseColour" | "play";

export interface GomokuPosition {
  /** The board from the top, a string a row, of `.`, `b` and `w`. */
  rows: readonly string[];
  /** Each seat's colour; both null until Swap2 has settled them. */
  colours: BySeat<Colour | null>;
  /** The colour of the next stone. */
  next: Colour;
  phase: Phase;
  /** The points where Renju forbids Black to play, whoever is to move. */
  forbidden: readonly string[];
  /** The winning line, end to end. */
  line: readonly string[] | null;
}

export interface GomokuState extends Omit<GomokuPosition, "forbidden"> {
  seat: Seat;
  stones: number;
  justPassed: boolean;
}

export interface Gomoku {
  options: GomokuOptions;
  state: GomokuState;
  position: GomokuPosition;
  outcome: { line: readonly string[] };
}
