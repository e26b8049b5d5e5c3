export const mastermindText = {
  title: "Mastermind",
  unreadable: (pegs: number, letters: string) => `A code is ${pegs} of the letters ${letters}.`,
  repeated: "In this game no colour may be used twice.",
};
