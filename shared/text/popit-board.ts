const bubbles = (count: number) => (count === 1 ? "1 bubble" : `${count} bubbles`);

export const popitBoardText = {
  board: "Pop-It. Up and down choose a row, right and left choose how many, and Enter pops them.",
  bubble: (row: number, column: number, popped: boolean) => `Row ${row}, bubble ${column}${popped ? ", popped" : ""}`,
  start: "Whoever pops the last bubble loses.",
  hint: (left: number) => `${bubbles(left)} left. Tap or sweep along one row.`,
  choose: "Choose bubbles",
  pop: (row: number, count: number) => `Pop ${count} in row ${row}`,
  popped: (row: number, count: number) => `popped ${count} in row ${row}`,
  oneLeft: "Only the last bubble is left to pop.",
  noneLeft: "Popping the last bubble loses.",
};
