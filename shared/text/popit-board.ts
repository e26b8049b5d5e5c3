import { count } from "./count.ts";

export const popitBoardText = {
  board: "Pop-It. Up and down choose a row, right and left choose how many, and Enter pops them.",
  bubble: (row: number, column: number, popped: boolean) => `Row ${row}, bubble ${column}${popped ? ", popped" : ""}`,
  start: "Whoever pops the last bubble loses.",
  hint: (left: number) => `${count(left, "bubble")} left. Tap or sweep along one row.`,
  choose: "Choose bubbles",
  pop: (row: number, bubbles: number) => `Pop ${bubbles} in row ${row}`,
  popped: (row: number, bubbles: number) => `popped ${bubbles} in row ${row}`,
  oneLeft: "Only the last bubble is left to pop.",
  noneLeft: "Popping the last bubble loses.",
};
