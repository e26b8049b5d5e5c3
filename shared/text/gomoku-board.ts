const choices: Record<string, string> = {
  black: "Take Black",
  white: "Take White",
  place2: "Add two stones",
  pass: "Pass this turn",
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
  shortChoices: { black: "Black", white: "White", place2: "Add two", pass: "Pass" } as Record<string, string>,
  play: (point: string) => `Play ${point}`,
  played: (move: string) => deeds[move] ?? `played ${move.toUpperCase()}`,
  start: (winCount: number) => `Get ${winCount} in a row.`,
  rules: {
    freestyle: (winCount: number) => (winCount === 5 ? "" : `${winCount} in a row`),
    standard: (winCount: number) => `Exactly ${winCount}`,
    renju: () => "Renju",
  },
  swap2: {
    name: "Swap2",
    place3: (stone: number, colour: string) =>
      `Place ${colour}, ${stone} of 3. Keep it even: your opponent then picks a side.`,
    place2: (stone: number, colour: string) =>
      `Add ${colour}, ${stone} of 2. Keep it even: your opponent then picks a side.`,
    choose: "Pick a side; White moves next. Or add two stones and let them pick.",
    chooseColour: "Pick a side; White moves next.",
  },
  line: (length: number) => `${length} in a row.`,
  ends: { full_board: "The board is full.", passes: "Both players passed." } as Record<string, string>,
};
