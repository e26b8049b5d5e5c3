/**
 * A half-made row is a character a slot: a colour's letter, or `EMPTY`. A peg that is kept for the next guess is
 * written in lower case.
 */
export const EMPTY = ".";

export const isKept = (slot: string | undefined = EMPTY) => slot !== slot.toUpperCase();

export const withSlot = (row: string, index: number, slot: string) => row.slice(0, index) + slot + row.slice(index + 1);

export const keptOnly = (row: string) => row.replace(/[A-Z]/g, EMPTY);

/** An earlier guess, copied round the kept pegs. */
export const copiedInto = (row: string, guess: string) =>
  Array.from(row, (slot, index) => (isKept(slot) ? slot : guess[index])).join("");
