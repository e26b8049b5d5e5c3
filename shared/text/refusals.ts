/** Why a game refused a command. */
export const refusalText = {
  gameOver: "This game is over.",
  atMove: (number: number, move: string, reason: string) => `Move ${number} (${move}): ${reason}`,
};
