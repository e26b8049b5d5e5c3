import { count } from "./count.ts";

export const importText = {
  title: "Import a game",
  lead: "Replay and review a Gomoku game from another site or program. It is read on this device, and not uploaded.",
  chooseFile: "Choose a file",
  formats: "SGF, .psq, .rec, PlayOK or RenjuNet, up to 1 MB",
  paste: "Or paste a record",
  example: "h8 i9 j8 …",
  open: "Open",
  reading: "Reading…",
  unreadableFile: "This file could not be opened.",
  readerFailed: "The reader did not load. Check your connection and try again.",
  notKept: "This device is not saving, so the game will be gone after a reload.",
  earlier: "Imported before",

  collection: (games: number) => `${games.toLocaleString("en")} games in this record`,
  search: "Find by player or number",
  matches: (games: number) => (games ? `${count(games, "game")} found` : "No game matches."),
  showMore: "Show more",
  another: "Import something else",

  versus: "vs",
  number: (number: number) => `Game ${number}`,
  moves: (moves: number) => count(moves, "move"),

  missing: "This game is not here",
  missingDetail: "An imported game stays on the device that imported it. Import the record again to see it here.",
  onlyReplayed: "An imported game can only be replayed.",
  remove: "Remove from this device",
  removal: {
    title: "Remove this game?",
    detail: "It is taken off this device. Your file is not touched.",
    yes: "Remove",
    no: "Keep it",
  },
};
