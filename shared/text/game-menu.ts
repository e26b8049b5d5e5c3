/** The game's menu and its sheets. */
export const menuText = {
  title: "Menu",
  link: "Share the link",
  linkTitle: "Link to this game",
  inviteDetail: "Whoever opens it first can take the free seat.",
  watchDetail: "It opens this game for its two players. Anybody else can watch.",
  qrLabel: "QR code of the link",
  rename: "Change your name",
  name: "Your name",
  save: "Save",
  takeback: "Ask for a takeback",
  undo: "Take back a move",
  draw: "Offer a draw",
  earlierGame: "The game before this one",
  originalGame: "The game that this one continues",
  continuedGame: "The game that continues this one",
  keepPlaying: "Keep playing",
  notNow: "Not now",
  resign: {
    line: "Resign",
    title: "Resign this game?",
    detail: "It ends at once, and your opponent wins.",
    yes: "Resign",
  },
  cancel: {
    line: "Cancel the game",
    title: "Cancel this game?",
    detail: "It ends at once, and nobody wins.",
    yes: "Cancel it",
  },
  free_seat: {
    line: "Free the other seat",
    title: "Free the other seat?",
    detail: "Whoever took it is removed, and the chat is erased. The same link then invites somebody else.",
    yes: "Free it",
  },
  continue: {
    line: "Continue in a new game",
    title: "Continue in a new game?",
    detail:
      "For an opponent who has lost their seat. You get a new link to send them, and the position carries over wherever that is fair. Chat and plans do not, and this game stays as it is.",
    yes: "Continue",
  },
  howToPlay: (kind: string) => `How to play ${kind}`,
  clock: (days: number, forfeit: boolean) =>
    `You have ${days === 1 ? "a day" : `${days} days`} for each move. After that, ${forfeit ? "you lose on time" : "your opponent may claim the win"}.`,
};

export const chatText = {
  title: "Chat",
  empty: "Only the two of you can read this.",
  messages: "Messages",
  message: "Message",
  send: "Send",
  from: (name: string) => `${name}: `,
  left: (characters: number) =>
    characters < 0 ? `${-characters} too many characters` : `${characters} characters left`,
};
