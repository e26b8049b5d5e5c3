/** Each kind's rules in three sentences, and a line for each option that changes them. */
export const howToPlayText = {
  title: (kind: string) => `How to play ${kind}`,
  gomoku: {
    turns: "Take turns to place a stone where two lines cross.",
    goal: (count: number, exactly: boolean) =>
      `The first to get ${exactly ? `exactly ${count}` : `${count} or more`} in a row wins: across, down or diagonally.`,
    controls: "Tap a point, nudge the stone with the arrows if you missed, then confirm.",
    renju:
      "Renju: Black needs exactly five, and may not make two open threes, two fours, or six in a row with one stone. Those points are crossed out. You may pass, and two passes in a row draw.",
    swap2:
      "Swap2: one player places black, white, black. The other takes Black, takes White, or adds two stones and hands the choice back. White then moves.",
  },
  mastermind: {
    classic: (pegs: number, tries: number) =>
      `One player hides a code of ${pegs} pegs, and the other has ${tries} ${tries === 1 ? "try" : "tries"} to find it.`,
    duel: (pegs: number) =>
      `You each hide a code of ${pegs} pegs, and whoever finds the other's in fewer guesses wins.`,
    clues:
      "Each guess earns a black key peg for every colour in its right place, and a white one for every colour that belongs elsewhere.",
    controls:
      "Tap colours to fill a row, tap an earlier row to copy it, and lock a peg to keep it for your next guess.",
    noRepeats: "In this game no colour may be used twice in a row of pegs.",
  },
  popit: [
    "Take turns to pop as many bubbles as you like, all in one row.",
    "Whoever has to pop the last bubble loses.",
    "A row pops from the left: tap a bubble or sweep to it, then confirm.",
  ],
};
