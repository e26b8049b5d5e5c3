import { setImmediate } from "node:timers/promises";
import { describeBoard } from "../../shared/rules/popit/board.ts";
import { parseUpi, USUAL_START } from "../../shared/rules/popit/notation.ts";
import { perft } from "../../shared/rules/popit/perft.ts";
import { Failure } from "../launcher/failure.js";

/** A line per depth. Nodes and time are running totals. */
export async function printPerft(deepest: number, { start = USUAL_START }: { start?: string }): Promise<void> {
  const board = parseUpi(start);
  if (!board) throw new Failure("--start: Must be 36 characters of 0 and 1, with an optional 37th of 1 or 2.");
  const { popsLeft } = describeBoard(board);
  const began = performance.now();
  let nodes = 0;
  for (let depth = 1; depth <= deepest; depth++) {
    nodes += perft(popsLeft, depth);
    const ms = performance.now() - began;
    const rate = Math.floor((nodes * 1000) / ms);
    process.stdout.write(`info string perft depth ${depth} nodes ${nodes} time ${Math.floor(ms)} nps ${rate}\n`);
    // The next depth may take hours: let the line out first, and notice a reader that has gone.
    await setImmediate();
  }
}
