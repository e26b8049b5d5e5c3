export const popitStudyText = {
  move: (row: number, count: number) => `${count} in row ${row}`,
  chart: "Who wins with best play, move by move",
  ahead: (name: string) => `${name} can win`,
  gaveAway: "Gave the game away",
  slip: "Let a win slip",
  keptBy: (moves: string[]) =>
    `Popping ${new Intl.ListFormat("en", { type: "disjunction" }).format(moves)} would have kept it.`,
  tookIt: "Took the win, and kept it",
  tookItDetail: "From here on, every move kept the win.",
  neverAhead: "The loser never had a winning move: with best play, the start decided this game.",
  nothingFound: "No move gave the game away for good: it did not end on the board.",
};
