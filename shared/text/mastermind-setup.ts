export const mastermindSetupText = {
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
