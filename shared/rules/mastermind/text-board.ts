import type { Guess } from "./types.ts";

const spaced = (pegs: string) => Array.from(pegs).join(" ");

/** Every line, the last too, ends with a line break. */
export function mastermindTextBoard(guesses: readonly Guess[]): string {
  const lines = guesses.map(
    ({ guess, black, white }) => `${spaced(guess)}\t${spaced("b".repeat(black) + "w".repeat(white))}\n`,
  );
  return `Guess\tClues\n${"*".repeat(16)}\n${lines.join("")}`;
}
