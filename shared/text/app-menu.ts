export const appMenuText = {
  settings: "Other devices and notifications",
  remove: "Remove from this device",
  removal: { title: "Remove this game?", detail: "It is kept nowhere else.", yes: "Remove", no: "Keep it" },
};
