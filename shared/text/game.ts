const count = (number: number, unit: string) => `${number} ${unit}${number === 1 ? "" : "s"}`;

/** The game screen. All of it is in every first screen; what only a sheet says is in `game-menu.ts`. */
export const gameText = {
  missing: "No such game",
  missingDetail: "The link may be incomplete, or an invite that expired.",
  neverSeen: "This game will open as soon as the server answers.",

  you: "You",
  opponent: "Opponent",
  player: (number: number) => `Player ${number}`,
  computer: (level: number) => `Computer ${level}`,
  freeSeat: "Free seat",
  isYou: "(you)",
  score: (wins: number) => count(wins, "win"),
  timeLeft: (minutes: number) =>
    minutes <= 0
      ? "Time is up"
      : `${minutes < 90 ? `${minutes} min` : minutes < 2850 ? count(Math.round(minutes / 60), "hour") : count(Math.round(minutes / 1440), "day")} left`,

  yourMove: "Your move",
  moveOf: (name: string) => `${name} to move`,
  bothMove: "Both to move",
  waitingFor: (name: string) => `Waiting for ${name}`,
  yourOpponent: "your opponent",
  aFriend: "a friend",
  invited: (name?: string) => (name ? `${name} invites you` : "You are invited"),
  noAccount: "No account, no app, no hurry.",
  sending: "Sending…",
  keepOpen: "Not saved yet. Keep this page open.",
  saved: "Your move is saved.",
  did: (name: string, what: string) => `${name} ${what}.`,

  youWon: "You won",
  won: (name: string) => `${name} won`,
  drawn: "Draw",
  cancelled: "Cancelled",
  resigned: (name: string) => `${name} resigned.`,
  timeout: (name: string) => `${name} ran out of time.`,
  agreed: "By agreement.",

  back: "Previous move",
  forward: "Next move",
  step: (shown: number, total: number) => (shown ? `Move ${shown} of ${total}` : "The start"),
  lookingBack: "You are looking at an earlier position.",
  backToGame: "Back to the game",
  menu: "Menu",
  rules: "How to play",
  chat: "Chat",
  unreadChat: "Chat, new message",

  name: "Your name (optional)",
  join: "Join the game",
  recognise: "Are you one of these two players?",
  thatsMe: "Get my seat back",
  watch: "Just watch",
  watching: "You are watching.",
  ownGame: "Start a game of your own",

  link: "Link to this game",
  invite: "Invite a friend",
  inviteHint: "Send this link to a friend.",
  inviteLine: (kind: string) => `Play ${kind} with me:`,
  onlyHere: "Only this computer can open this link. For phones, run: npm start -- --ip 0.0.0.0",
  expires: (days: number) => `Unused, this invite is deleted in ${count(days, "day")}.`,
  qr: "Show QR code",

  tell: (name?: string) => `Tell ${name || "them"}`,
  tellLine: (kind: string) => `Your move in ${kind}:`,
  tellOverLine: (kind: string) => `Our game of ${kind} is over:`,
  tellCopied: "Copied. Paste it into your chat.",
  nextGame: "Next game",
  rematch: "Rematch",
  toRematch: "Go to the rematch",

  offline: "Cannot reach the server. Trying again…",
  understood: "OK",
  offers: {
    draw: (name: string) => `${name} offers a draw.`,
    takeback: (name: string) => `${name} asks to take back a move.`,
    rematch: (name: string) => `${name} wants a rematch.`,
  },
  ownOffers: {
    draw: "You offered a draw.",
    takeback: "You asked for a takeback.",
    rematch: "You asked for a rematch.",
  },
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  overdue: (name: string) => `${name} is out of time. You can keep waiting.`,
  claim: "Claim the win",
  claimDraw: "Claim a draw",
};
