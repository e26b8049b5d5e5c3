/** Why a Gomoku record was refused, and what was changed in reading one. */
export const recordsText = {
  tooLarge: "A record may be at most 1 MB.",
  tooDeep: (most: number) => `This record's variations are nested more than ${most} deep.`,
  tooManyGames: (most: number) => `A record may hold at most ${most} games.`,
  empty: "The record is empty.",
  unknownFormat:
    "No Gomoku game was found. Turnpost reads SGF, .psq, .rec, PlayOK and RenjuNet records, and moves such as h8 i9 j5.",
  inGame: (number: number, reason: string) => `Game ${number}: ${reason}`,
  cutShort: "The record stops in the middle of a game.",
  notAMove: (text: string) => `"${text}" is not a move.`,
  onLine: (number: number, reason: string) => `Line ${number}: ${reason}`,
  badSize: (size: string, least: number, most: number) =>
    `The board must be a square of ${least} to ${most} points a side, not ${size}.`,
  outOfTurn: (colour: "black" | "white") => `Wrong color. It is ${colour === "black" ? "Black" : "White"}'s turn.`,
  afterTheEnd: "The game was already over.",
  unevenSetup: (black: number, white: number) =>
    `The position is set up with ${black} black and ${white} white stones, which taking turns cannot lead to.`,
  lateSetup: "Stones are added or removed after play has begun.",
  setupNote: (stones: number) => `The first ${stones} stones were set up, so their order is made up.`,
  foulNote: (move: string, reason: string) => `Black lost by playing ${move}, which is left out. ${reason}`,
};
