export const gomokuSetupText = {
  presets: {
    freestyle: { name: "Freestyle", line: "Five or more in a row wins." },
    standard: { name: "Standard", line: "Exactly five wins, not six." },
    renju: { name: "Renju", line: "Black may not make double threes, double fours or overlines." },
    swap2: { name: "Swap2", line: "Exactly five. One lays an opening, the other picks a colour." },
  },
  boardSize: "Board",
  square: (size: number) => `${size} × ${size}`,
  winCount: "Stones in a row",
  rule: "Rule",
  opening: "Opening",
  openings: { none: "Free", swap2: "Swap2" },
  firstPlayer: "First stone",
  colours: { black: "Black", white: "White" },
  layOpening: "Lay the opening",
  pickColour: "Pick a colour",
};
