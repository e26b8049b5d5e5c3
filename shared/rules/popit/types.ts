import type { Seat } from "../rules.ts";

/** Rows on the toy, and bubbles in a row. */
export const SIDE = 6;

export interface PopitOptions {
  /** The UPI of the first position. A request for `"random"` is stored as the position that was drawn. */
  start: string;
}

export interface PopitPosition {
  /** 36 characters, row by row: `1` is popped. */
  upi: string;
  popsLeft: readonly number[];
}

export interface PopitState {
  upi: string;
  seat: Seat;
}

/** `row` counts from 1. */
export interface Pop {
  row: number;
  count: number;
}

export interface Popit {
  options: PopitOptions;
  state: PopitState;
  position: PopitPosition;
  outcome: never;
}
