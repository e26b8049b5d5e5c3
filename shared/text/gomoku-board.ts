const choices: Record<string, string> = {
  black: "Take Black",
  white: "Take White",
  place2: "Add two stones",
  pass: "Pass",
};
const deeds: Record<string, string> = {
  black: "took Black",
  white: "took White",
  place2: "chose to add two stones",
  pass: "passed",
};

export const gomokuBoardText = {
  colours: { black: "Black", white: "White" },
  board: (size: number) => `Board, ${size} by ${size}. Arrow keys choose a point, and Enter plays it.`,
  stones: (colour: string, points: string[]) => `${colour}: ${points.join(", ") || "none"}. `,
  forbidden: "Forbidden",
  nudge: ["Left", "Up", "Down", "Right"],
  zoom: "Zoom",
  choosePoint: "Tap a point",
  chooseOption: "Choose one",
  choices,
  shortChoices: { black: "Black", white: "White", place2: "Add two" } as Record<string, string>,
  play: (point: string) => `Play ${point}`,
  played: (move: string) => deeds[move] ?? `played ${move.toUpperCase()}`,
  start: (winCount: number) => `Get ${winCount} in a row.`,
  swap2: {
    place3: (stone: number, colour: string) =>
      `Opening stone ${stone} of 3: ${colour}. Keep it even: your opponent picks a side.`,
    place2: (stone: number, colour: string) => `Extra stone ${stone} of 2: ${colour}. Then your opponent picks a side.`,
    choose: "Pick the side you like (White moves next), or add two stones and let your opponent pick.",
    chooseColour: "Pick the side you like. White moves next.",
  },
  line: (length: number) => `${length} in a row.`,
  ends: { full_board: "The board is full.", passes: "Both players passed." } as Record<string, string>,
};
