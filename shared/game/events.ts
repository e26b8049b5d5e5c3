import type { Kind } from "../rules/kinds.ts";
import type { BySeat, PlayedMove, Result, Seat } from "../rules/rules.ts";

export interface Clock {
  daysPerMove: number;
  onTimeout: "claim" | "forfeit";
}

/** The running score of a game and its rematches, by this game's seats. */
export interface Series {
  wins: BySeat<number>;
  draws: number;
}

export const OFFER_TYPES = ["draw", "takeback", "rematch"] as const;
export type OfferType = (typeof OFFER_TYPES)[number];

/** What is fixed when a game is made. */
export interface Setup {
  kind: Kind;
  options: object;
  clock: Clock | null;
  creator: Seat;
  /** The computer sits opposite the creator. Its seed never leaves the log. */
  computer: { level: number; seed: number } | null;
  /** The game before this one, and the score up to and including it. */
  rematchOf: { id: string; series: Series } | null;
  continues: string | null;
}

export interface Moved extends PlayedMove {
  type: "moved";
  /** The decision that this move answered. */
  turn: string;
  /** `carried`: part of the position that the game started from. `plan`: a conditional move. */
  via?: "carried" | "plan";
}

export type Happening =
  | ({ type: "created" } & Setup)
  | { type: "joined"; seat: Seat }
  | { type: "freed"; seat: Seat }
  | Moved
  | { type: "offered"; seat: Seat; offer: OfferType }
  | { type: "declined"; seat: Seat }
  | { type: "took_back"; seat: Seat; keep: number }
  | { type: "ended"; seat: Seat | null; result: Result }
  | { type: "rematch_agreed"; seat: Seat; gameId: string }
  | { type: "rematch_started" };

/** One line of a game's log. `seat` is who acted, and `at` is in milliseconds since 1970. These shapes are stored. */
export type GameEvent = Happening & { at: number };
