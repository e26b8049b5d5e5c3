import { rowsOf } from "./board.ts";

const LOOKS = {
  plain: { unpopped: "- ", popped: "X ", footer: "  1 2 3 4 5 6" },
  fancy: { unpopped: "🔲", popped: "⬛", footer: "   1 2 3 4 5 6" },
};

/** It ends with a line break, so printing it as a line leaves a blank one below the board. */
export function popitTextBoard(upi: string, fancy = false): string {
  const { unpopped, popped, footer } = fancy ? LOOKS.fancy : LOOKS.plain;
  const rows = rowsOf(upi).map(
    (bubbles, row) => `${row + 1} ${bubbles.replace(/./g, (bit) => (bit === "0" ? unpopped : popped))}`,
  );
  return `${rows.join("\n")}\n${footer}\n`;
}
