import { otherSeat, type Seat } from "../rules.ts";
import { parsePop, parseUpi } from "./notation.ts";
import { SIDE, type PopitOptions, type PopitPosition, type PopitState } from "./types.ts";

export function rowsOf(upi: string): string[] {
  return Array.from({ length: SIDE }, (_, row) => upi.slice(row * SIDE, (row + 1) * SIDE));
}

export function countUnpopped(bubbles: string): number {
  return bubbles.replaceAll("1", "").length;
}

export function describeBoard({ upi }: Pick<PopitState, "upi">): PopitPosition {
  return { upi, popsLeft: rowsOf(upi).map(countUnpopped) };
}

export function startingBoard({ start }: PopitOptions): PopitState {
  const state = parseUpi(start);
  if (!state) throw new RangeError(`Not a UPI: ${start}`);
  return state;
}

/** Pops the row's leftmost bubbles. It checks nothing. */
export function afterMove({ upi, seat }: PopitState, move: string): PopitState {
  const pop = parsePop(move);
  let toPop = pop?.count ?? 0;
  const rows = rowsOf(upi).map((bubbles, index) =>
    index + 1 === pop?.row ? bubbles.replace(/0/g, () => (toPop-- > 0 ? "1" : "0")) : bubbles,
  );
  return { upi: rows.join(""), seat: otherSeat(seat) };
}

/** With one bubble left the seat to move must pop it and loses; with none, the other seat just has. */
export function winnerOf({ upi, seat }: PopitState): Seat | null {
  const left = countUnpopped(upi);
  if (left > 1) return null;
  return left === 0 ? seat : otherSeat(seat);
}
