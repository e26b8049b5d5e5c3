import type { KindTypes, PlayView, Seat } from "../rules/rules.ts";

/** What the computer knows: no more than a person in its seat would. */
export interface SeatView<T extends KindTypes = KindTypes> extends PlayView<T> {
  you: Seat;
}

export interface Thinking {
  /** From 1, which a child can beat, to 5. */
  level: number;
  /** The same view, level, seed and budget always give the same move. */
  seed: number;
  /** Nominal CPU time. It becomes a count of nodes at a fixed rate, because a Worker's clock stands still. */
  budgetMs: number;
}

export interface Computer<T extends KindTypes = KindTypes> {
  /** A canonical, legal move for a seat that is to move. It is never asked for a secret: see `Rules.owesSecret`. */
  chooseMove(view: SeatView<T>, thinking: Thinking): string;
}

export interface Reviewing {
  /** Nominal CPU time for each move of the game. */
  budgetMs: number;
  onProgress?: (fraction: number) => void;
}
