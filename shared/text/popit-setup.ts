export const popitSetupText = {
  presets: {
    usual: { name: "Full toy", line: "All 36 bubbles. With best play, the second player wins." },
    random: { name: "Random start", line: "Some bubbles are popped already, differently each time." },
  },
  start: "Start from a UPI position",
  startHint: "36 digits, row by row: 1 is popped",
};
