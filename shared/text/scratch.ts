import { count } from "./count.ts";

export const scratchText = {
  title: "Scratch board",
  tryOwn: "Try your move",
  tryFor: (name: string) => `Try a move for ${name}`,
  wouldWin: (name: string) => `${name} would win`,
  wouldDraw: "It would be a draw",
  harmless: "Nothing you play here is sent.",
  undo: "Undo",
  redo: "Redo",
  start: "Start",
  line: "This line",
  lines: (lines: number) => (lines ? count(lines, "line") : "Lines"),
  linesTitle: "Your lines",
  linesDetail: "Undo a move and play another to start a new line. They are kept on this device.",
  removeLine: (line: string) => `Remove the line ${line}`,
  movedOn: "The game has moved on.",
  yourMoveNow: "It is your move in the game.",
  catchUp: "Catch up",
};

export const planText = {
  title: "Your plan",
  add: "Plan this line",
  planned: "In your plan",
  see: "Your plan",
  explanation: (name: string) =>
    `When ${name} plays one of these, your answer is played at once. Only you can see them.`,
  yourOpponent: "your opponent",
  empty: "No plan yet. On the scratch board, play their move and your answer, then choose “Plan this line”.",
  nothingLeft: "No answers are left in this plan.",
  lead: { first: "If", next: "Then if", or: "Or if" },
  answer: "answer",
  isNew: "New",
  remove: (move: string) => `Remove the answer to ${move}, and all that follows it`,
  replaces: (move: string, answer: string) => `This replaces your answer to ${move}, which was ${answer}.`,
  endsEarly: "A plan ends with an answer of yours, so the rest of the line is left out.",
  tooLarge: (answers: number, depth: number) =>
    `A plan holds at most ${answers} answers, and ${depth} in one line. Remove some to save it.`,
  movedOn: "The game has moved on, so your changes were not saved.",
  save: "Save the plan",
  saved: "Saved",
  over: "No answers are waiting.",
  addMore: "Add lines",
};
