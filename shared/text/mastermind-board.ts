import { count } from "./count.ts";

const colours: Record<string, string> = {
  G: "Green",
  R: "Red",
  B: "Blue",
  Y: "Yellow",
  O: "Orange",
  P: "Purple",
  C: "Cyan",
  M: "Magenta",
  T: "Tan",
  W: "White",
};
const spell = (pegs: string) => Array.from(pegs, (peg) => colours[peg] ?? "empty").join(", ");
const clue = (black: number, white: number) => `${black} in place, ${white} elsewhere`;
const guesses = (amount: number) => count(amount, "guess", "guesses");

export const mastermindBoardText = {
  colours,
  spell,
  board: "Peg board. Type the colours' letters, then Enter.",
  code: (pegs: string | null) => (pegs ? `The code: ${spell(pegs)}` : "The code is hidden"),
  row: (number: number, pegs: string, black: number, white: number) =>
    `Guess ${number}: ${spell(pegs)}. ${clue(black, white)}.`,
  copyRow: "Copy this row",
  slot: (number: number, peg: string, kept: boolean) => `Peg ${number}: ${spell(peg)}${kept ? ", kept" : ""}`,
  tab: (name: string, made: number) => `${name} · ${made}`,
  duel: "Duel",
  maker: "Code maker",
  breaker: "Code breaker",
  erase: "Remove peg",
  keep: "Keep this peg for the next guess",
  setCode: "Set the code",
  guess: "Guess",
  noRepeats: "No colour twice",
  makeCode: "Choose a secret code.",
  firstGuess: (tries: number) => `Find the code in ${guesses(tries)}.`,
  lastClue: (black: number, white: number, left: number) => `${clue(black, white)}. ${left} left.`,
  madeCode: "set a code",
  guessed: (pegs: string) => `guessed ${pegs}`,
  found: (made: number) => `The code was found in ${guesses(made)}.`,
  ends: {
    code_kept: "The code was never found.",
    fewer_guesses: "With fewer guesses.",
    equal_guesses: "Both took as many guesses.",
    both_failed: "Neither code was found.",
  } as Record<string, string>,
  honest: "Checked: the code never changed.",
  dishonest: "Warning: the code or its clues do not match what the server promised.",
};
