/** The ways into the study pages that are part of a game's first screen. Keep them few. */
export const studyEntryText = {
  review: "Review the game",
  planWaiting: "Your plan is waiting",
  hint: "Hint",
};
