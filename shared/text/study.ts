/** What the study pages share: their lines in the game menu, hints, and starting a game from a position. */
export const studyText = {
  scratch: "Scratch board",
  scratchAndPlan: "Scratch board and plans",
  playFromHere: "Play from here",
  export: "Export",
  position: "Position",
  afterMove: (shown: number, total: number) => (shown ? `After move ${shown} of ${total}` : "At the start"),
};

export const hintText = {
  offered: (move: string) => `Hint: ${move}`,
  failed: "The hint did not load. Check your connection and try again.",
};

export const playFromHereText = {
  detail: "A new game starts from this position, with a link to send to a friend.",
  side: "Your side",
  movesNext: "Moves next",
  waits: "Waits",
  start: "Start the game",
};
