/** What the server says for itself: refusals that no game is asked about, and link previews. */
export const serverText = {
  computer: "Computer",
  brokenJson: "The body is not valid JSON.",
  noIdentity: "This browser has no identity yet. Check that cookies are allowed, then try again.",
  badToken: "The Authorization header must be `Bearer` and a token of 22 to 128 letters, digits, - or _.",
  wrongOrigin: "This request did not come from the site's own pages.",
  gameNotFound: "There is no such game. The link may be incomplete, or an invite that expired.",
  routeNotFound: "There is no such route.",
  tooLarge: (bytes: number) => `The body is larger than ${bytes.toLocaleString("en")} bytes.`,
  rateLimited: "Too many requests. Wait a moment, then try again.",
  unavailable: "The server could not finish that. It is safe to try again.",
  keyReused: "This Idempotency-Key was already used for a different request.",
  badCursor: "Must be the `next` value of an earlier page.",
  badKey: "This is not a Turnpost key. The link may be incomplete.",
  keyRetired: "This private link no longer works: its key was replaced or deleted.",
  notASocket: "This route needs a WebSocket upgrade.",
  tooManySockets: "This game has all the sockets it can hold. Poll instead.",
  pushOff: "Notifications are not set up on this server.",
  unknownPushHost: "Must be an https address at a known push service.",
  badPushKey: "Must be the base64url key from the browser's subscription.",
};

export const previewText = {
  invite: (name: string, kind: string) => (name ? `${name} invites you to ${kind}` : `You are invited to ${kind}`),
  inviteDescription: "Open the link and play. No account, no app, and no hurry.",
  match: (first: string, second: string, kind: string) =>
    first && second ? `${first} and ${second} play ${kind}` : `A game of ${kind}`,
  matchDescription: "Open the link to see the board.",
};

const someone = (name: string) => name || "Your opponent";

export const pushText = {
  turn: (name: string) => `${someone(name)} has moved. Your move.`,
  takeback: (name: string) => `${someone(name)} lets you take your move back. Your move.`,
  joined: (name: string, yourTurn: boolean) => `${someone(name)} has joined.${yourTurn ? " Your move." : ""}`,
  offers: {
    draw: (name: string) => `${someone(name)} offers a draw.`,
    takeback: (name: string) => `${someone(name)} asks to take a move back.`,
    rematch: (name: string) => `${someone(name)} wants a rematch.`,
  },
  won: (name: string) => (name ? `You won against ${name}.` : "You won."),
  lost: (name: string) => `${someone(name)} won.`,
  drawn: "The game is a draw.",
  cancelled: "The game was cancelled.",
  reminder: (hours: number) => `Your move: about ${hours === 1 ? "an hour" : `${hours} hours`} left.`,
};
