export const localText = {
  passTo: (name: string) => `Pass the device to ${name}`,
  lookAway: (name: string) => `Next comes a secret code, so ${name} should look away.`,
  secretHidden: "The code is set, and hidden.",
  ready: (name: string) => `I am ${name}`,
  notSaved: "This browser cannot save the game. Keep this page open.",
  thinkingFailed: "The computer could not think. Reload the page to wake it; the game is saved.",
  missing: "Not on this device",
  missingDetail: "This game was played without the server, so only the browser that started it has it.",
};
