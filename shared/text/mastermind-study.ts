const figure = (amount: number) => amount.toLocaleString("en", { maximumFractionDigits: amount < 100 ? 1 : 0 });

export const mastermindStudyText = {
  figure,
  guesses: "The guesses",
  breaker: "Whose guesses",
  noGuesses: "No guess was made, so there is nothing to review.",
  chart: "Codes still possible",
  chartLabel: (codes: number, after: number[]) =>
    `Codes still possible: ${figure(codes)} at the start, ${after.map((left, index) => `${figure(left)} after guess ${index + 1}`).join(", ")}.`,
  chartScale: "Each grid line is ten times the one before.",
  start: "Start",
  guess: (number: number) => `Guess ${number}`,
  narrowed: (before: number, after: number) => `${figure(before)} → ${figure(after)} ${after === 1 ? "code" : "codes"}`,
  found: (before: number) => (before === 1 ? "Found: the only code left" : `Found: one of ${figure(before)}`),
  contradicts: (earlier: number, got: string, wouldHaveBeen: string) =>
    `Guess ${earlier} had ruled this out. Its clue was ${got}; with this code it would have been ${wouldHaveBeen}.`,
  contradictsToo: (earlier: number[]) =>
    `${earlier.length > 1 ? "Guesses" : "Guess"} ${new Intl.ListFormat("en").format(earlier.map(String))} had ruled it out too.`,
  clue: ({ black, white }: { black: number; white: number }) => `${black} in place and ${white} elsewhere`,
  wasBest: (proved: boolean): string => (proved ? "The best play." : "The computer would have tried the same."),
  best: (proved: boolean): string => (proved ? "The best play" : "The computer would try"),
  onlyCode: "It was the only code left.",
  comparison: (best: number, played: number) =>
    `On average it leaves ${figure(best)} ${best === 1 ? "code" : "codes"}; the guess played leaves ${figure(played)}.`,
  narrowsAsWell: "On average, the guess played narrows the codes down at least as far.",
  remaining: "Still possible",
  formats: { emoji: { name: "Emoji", note: "The clues without the colours, so it spoils nothing." } },
};
