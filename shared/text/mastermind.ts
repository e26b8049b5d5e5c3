export const mastermindText = {
  title: "Mastermind",
  unreadable: (pegs: number, letters: string) => `A code is ${pegs} of the letters ${letters}.`,
  repeated: "In this game no colour may be used twice.",
  boardOf: (seat: number) => `Player ${seat + 1}'s guesses`,
  columns: "Guess\tClues",
  code: (pegs: string) => `Code: ${pegs}`,
  duelTitle: "Mastermind duel",
  player: (seat: number) => `Player ${seat + 1}`,
  shape: (pegs: number, colours: number) => `${pegs} pegs, ${colours} colours`,
  noRepeats: "no repeats",
};
