/** A review, whatever its kind. */
export const reviewText = {
  title: "Review",
  working: "Looking at every move",
  workingDetail: "This happens on your device.",
  failed: "The review did not finish",
  notYet: "A game can be reviewed once it is over.",
  chartLabel: (label: string, first: string, last: string) => `${label}. At the start: ${first}. At the end: ${last}.`,
  moveNumber: (number: number) => `Move ${number}`,
  beforeMove: (number: number) => `Before move ${number}`,
  lineStep: (step: number, steps: number) => `Line: ${step} of ${steps}`,
  key: (hasBetter: boolean): string => (hasBetter ? "✕ was played. ✓ was better." : "The marked move was played."),
  inLine: (name: string, move: string) => `${name}: ${move}`,
  line: "The line",
  moments: "Turning points",
};
