export const notificationsText = {
  title: "Notifications",
  offer: "Get a notification when it is your move?",
  offerInstall: "To be notified on an iPhone, add Turnpost to your Home Screen.",
  turnOn: "Turn on",
  turnOff: "Turn off",
  showHow: "How",
  notNow: "Not now",
  turnedOn: "You will be notified on this device.",
  failed: "Notifications could not be turned on. Check your connection and try again.",
  states: {
    on: "On for this device: your move, an opponent joining, a result, and a reminder before a deadline.",
    off: "Hear of your move, an opponent joining, a result, and a deadline coming up.",
    blocked: "Notifications are blocked for this site. Allow them in the browser's settings, then come back.",
    needsInstall: "On an iPhone or iPad, only an app on the Home Screen can be notified.",
    unsupported: "This browser cannot be notified here. After a move, your opponent can tell you with one tap.",
    notSetUp: "This server does not send notifications. After a move, your opponent can tell you with one tap.",
    unreachable: "Notifications can be changed once there is a connection.",
  },
};

export const installText = {
  title: "Add to your Home Screen",
  detail: "Turnpost then opens like an app, with or without a connection.",
  install: "Install",
  steps: [
    "In Safari, tap Share, then Add to Home Screen.",
    "Open Turnpost from the Home Screen, and turn on notifications in its settings.",
    "If your games are missing there, copy your private link here and paste it into the app.",
  ],
};
