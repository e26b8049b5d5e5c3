export const localText = {
  players: ["Player 1", "Player 2"],
  passTo: (name: string) => `Pass the device to ${name}`,
  setSecret: (other: string) => `The code is a secret, so ${other} should look away.`,
  ready: (name: string) => `I am ${name}`,
  notSaved: "This browser cannot save the game. Keep this page open.",
  thinkingFailed: "The computer could not think. Reload the page to wake it; the game is saved.",
  missing: "Not on this device",
  missingDetail: "This game was played without the server, so only the browser that started it has it.",
} as const;
