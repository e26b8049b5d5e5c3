import { count } from "./count.ts";

export const settingsText = {
  title: "Settings",
  name: "Your name",
  nameHint: "Opponents see it in the games you start or join from now on.",
  noName: "No name",
  seats: "Your games on other devices",
  seatsDetail: "There is no account: your games belong to this browser. A private link brings another one in.",
  showLink: "Show my private link",
  data: "Your data",
  download: "Download all my games",
  noGames: "There are no games to download yet.",
  cancel: "Cancel",
  working: "Working…",
  gamesToGo: (games: number) => `${count(games, "game")} to go…`,
  stillTrying: "Cannot reach the server. Still trying; nothing is lost.",
};

export const privateLinkText = {
  title: "Your private link",
  warning: "This is not an invite. Whoever opens it can play as you in all your games.",
  detail: "Scan or open it in your other browser, and keep a copy where only you can find it.",
  qr: "QR code of your private link",
  field: "Private link",
  copy: "Copy private link",
  copied: "Copied. Do not send it to anyone.",
  onlyHere: "Other devices cannot reach this server. Start it with:\nnpm start -- --ip 0.0.0.0",
};

export const replaceKeyText = {
  action: "Replace a leaked link",
  title: "Replace your private link?",
  detail:
    "You keep your games here. The old link stops working, and so does every other browser that used it, until you open the new link there.",
  yes: "Replace",
  working: "Replacing your link",
  finished: "Link replaced",
  showNew: "Show the new link",
  done: "Done. The old link no longer opens your games.",
};

export const deleteText = {
  action: "Delete my identity",
  title: "Delete your identity?",
  detail:
    "Your running games are resigned, and your name and messages are erased from every game. The games kept on this device go too. This cannot be undone.",
  yes: "Delete",
  working: "Deleting your identity",
  finished: "Identity deleted",
  done: "Done. Your name and messages are gone, and this browser has forgotten you.",
};

export const mergeText = {
  title: "Private link",
  heading: "Play as yourself here?",
  detail: "This link gives this browser the games of whoever made it.",
  warning: "Go on only if you made this link yourself. If somebody sent it to you, it is not an invite.",
  yes: "Yes, this link is mine",
  no: "Not now",
  ownGames: "This browser has games of its own",
  control: (games: number) =>
    `Whoever made the link will control ${games === 1 ? "this game" : `these ${games} games`}, and any you start here.`,
  controlNew: "Whoever made the link will control any game you start here.",
  bring: "Coming along",
  andMore: (games: number) => `and ${games} more`,
  stay: "Left behind",
  stayDetail: "The link's maker has the other seat here, and nobody can hold both. This browser gives up its own.",
  confirm: (games: number) => (games === 0 ? "Go on" : `Bring ${count(games, "game")} along`),
  moving: "Bringing your games",
  done: "Done",
  doneDetail: "This browser now has your games.",
  backToGame: "Back to the game",
  broken: "This private link is incomplete",
  brokenDetail: "Open the whole link again. For safety, its secret does not stay in the address bar.",
};

export const retiredText = {
  replaced: "Your private link was replaced in another browser, and your games went with it. Open the new link here.",
  merged: "Your games were moved to another identity from another browser. Open its private link here.",
  deleted: "This identity was deleted.",
  waysBack: "Get back in",
  afresh: "Start afresh",
};

export const pasteText = {
  title: "Open a link",
  detail: "Paste an invite, or your own private link.",
  label: "Link",
  placeholder: "Paste the link here",
  open: "Open",
  notALink: "That is not a Turnpost link. Paste the whole link, as it was sent.",
  incomplete: "That link is incomplete. Copy the whole of it, then paste again.",
  otherSite: (host: string) => `That link is for another site, ${host}.`,
};

export const backInText = {
  title: "Get back in",
  lead: "Your seat is safe. It belongs to the browser you played in, and one phone has several: its own, one inside each chat app, and the Home Screen app.",
  sameBrowser: "Go back the way you came",
  sameBrowserDetail:
    "Open the game where you played before, for instance by tapping the link in the same chat app. There, Settings has a private link that brings your games here.",
  gameLink: "Link to the game",
  privateLink: "Use your private link",
  privateLinkDetail: "If you kept one, or can show one in another browser, scan it or paste it here.",
  askOpponent: "Ask your opponent",
  askOpponentDetail:
    "If that browser is gone, your opponent can continue the position in a new game from the game's menu, and invite you to it.",
  ask: "Send them a message",
  request:
    "I have lost my seat in our game. Could you open its menu, continue it in a new game, and send me the invite?",
  watch: "Watch the game",
};
