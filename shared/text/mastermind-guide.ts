import { count } from "./count.ts";

export const mastermindGuideText = {
  blurb: "Crack a secret colour code.",
  classic: (pegs: number, tries: number) =>
    `One player hides a code of ${pegs} pegs, and the other has ${count(tries, "try", "tries")} to find it.`,
  duel: (pegs: number) => `You each hide a code of ${pegs} pegs, and whoever finds the other's in fewer guesses wins.`,
  clues:
    "Each guess earns a black key peg for every colour in its right place, and a white one for every colour that belongs elsewhere.",
  controls: "Tap colours to fill a row, tap an earlier row to copy it, and lock a peg to keep it for your next guess.",
  noRepeats: "In this game no colour may be used twice in a row of pegs.",
};
