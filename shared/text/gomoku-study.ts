const words: Record<string, string> = { black: "Take Black", white: "Take White", place2: "Add two", pass: "Pass" };

export const gomokuStudyText = {
  colours: { black: "Black", white: "White" },
  move: (move: string) => words[move] ?? move.toUpperCase(),
  chart: "Black's chance of winning, move by move",
  chance(black: number) {
    const percent = Math.round(100 * Math.max(black, 1 - black));
    // "100%" would claim a proof that the graph does not have.
    return percent === 50
      ? "Level"
      : `${black > 0.5 ? "Black" : "White"} ${percent === 100 ? "winning" : `${percent}%`}`;
  },
  missedWin: "Missed win",
  losingMove: "Losing move",
  missed: (better: string, proved: boolean) =>
    proved ? `${better} was a forced win.` : `${better} looks winning, though that is not proved.`,
  lost: (winner: string, proved: boolean) =>
    proved ? `After it, ${winner} has a forced win.` : `After it, ${winner} looks winning, though that is not proved.`,
  better: (move: string) => `The computer prefers ${move}.`,
  nothingFound: "The computer found no missed win and no losing move.",
  formats: {
    sgf: { name: "SGF", note: "Most Gomoku and Renju programs open this." },
    psq: { name: "PSQ", note: "The format of Piskvork and the Gomocup." },
    moves: { name: "Moves", note: "One line, to paste into a chat or another program." },
  },
};
