import { count } from "./count.ts";

export const newGameText = {
  title: "New game",
  game: "Game",
  opponent: "Opponent",
  opponents: { friend: "Friend", computer: "Computer", device: "Pass & play" },
  opponentLines: {
    friend: "You get a link to send. Your friend answers whenever they like.",
    computer: "It answers at once. With no connection, it plays on this device.",
    device: "Two people take turns on this device, even offline.",
  },
  startWith: (kind: string, opponent: string) => `${kind}: ${opponent}`,
  optionsOf: (kind: string) => `${kind} options`,
  level: "Level",
  levelLines: [
    "Gentle: a child can beat it.",
    "Casual: it sees the obvious.",
    "Steady: a fair fight for most.",
    "Strong: it punishes mistakes.",
    "As strong as it gets.",
  ],
  rules: "Rules",
  moreOptions: "More options",
  seat: "You",
  randomSeat: "Either, by chance",
  moveFirst: "Move first",
  moveSecond: "Move second",
  clock: "Time for each move",
  noClock: "No limit",
  days: (days: number) => count(days, "day"),
  onTimeout: "When time is up",
  timeouts: { claim: "Opponent may claim", forfeit: "The game is lost" },
  keptOn: "Play it",
  online: "Online",
  onDevice: "On this device",
  yourName: "Your name",
  guestName: "Other player",
  optional: "Optional",
  start: { friend: "Start and invite", computer: "Start", device: "Start" },
  needsConnection: "Inviting a friend needs a connection. Try again, or play on this device.",
};

export const mastermindSetupText = {
  blurb: "Crack a secret colour code.",
  presets: {
    classic: { name: "Classic", line: "One sets a code, the other breaks it." },
    duel: { name: "Duel", line: "Each sets a code. Fewer guesses wins." },
  },
  setCode: "Set the code",
  breakCode: "Break the code",
  pegs: "Pegs",
  colours: "Colours",
  tries: "Guesses",
  repeats: "Repeated colours",
  allowed: "Allowed",
  notAllowed: "Not allowed",
};

export const gomokuSetupText = {
  blurb: "Get five stones in a row.",
  presets: {
    freestyle: { name: "Freestyle", line: "Five or more in a row wins." },
    standard: { name: "Standard", line: "Exactly five wins, not six." },
    renju: { name: "Renju", line: "Black may not make double threes, double fours or overlines." },
    swap2: { name: "Swap2", line: "Exactly five. One lays an opening, the other picks a colour." },
  },
  boardSize: "Board",
  square: (size: number) => `${size} × ${size}`,
  winCount: "Stones in a row",
  rule: "Rule",
  opening: "Opening",
  openings: { none: "Free", swap2: "Swap2" },
  firstPlayer: "First stone",
  colours: { black: "Black", white: "White" },
  layOpening: "Lay the opening",
  pickColour: "Pick a colour",
};

export const popitSetupText = {
  blurb: "Pop any bubble but the last.",
  presets: {
    usual: { name: "Full toy", line: "All 36 bubbles. With best play, the second player wins." },
    random: { name: "Random start", line: "Some bubbles are popped already, differently each time." },
  },
  start: "Start from a UPI position",
  startHint: "36 digits, row by row: 1 is popped",
};
