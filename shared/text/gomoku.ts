export const gomokuText = {
  title: "Gomoku",
  incorrectInput: "Incorrect input.",
  invalidPosition: "Invalid position.",
  occupied: "Position is occupied.",
  noPassing: "Passing is allowed only in Renju, after the opening.",
  chooseFirst: "Choose a colour first.",
  nothingToChoose: "That choice is not open now.",
  currentPlayer: (stone: string) => `Current player: ${stone}`,
  fouls: {
    double_three: "Black may not make a double three.",
    double_four: "Black may not make a double four.",
    overline: "Black may not make an overline (six or more in a row).",
  },
};
