/** Why a move that a player made is not on the board. */
export const syncText = {
  dropped: (reason: string) => `Your move was not played. ${reason}`,
  movedOn: "The game had moved on.",
  otherTab: "Another tab had already sent one.",
};
