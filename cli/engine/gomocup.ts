import { randomInt } from "node:crypto";
import { linesOf } from "../terminal/lines.ts";
import { warmUp } from "./gomocup-brain.ts";
import { GomocupSession } from "./gomocup-session.ts";

/** Speaks the Gomocup protocol on standard input and output, until END or the end of the input. */
export async function runGomocup(): Promise<void> {
  warmUp();
  const session = new GomocupSession({ now: () => performance.now(), seed: randomInt(2 ** 31) });
  for await (const line of linesOf(process.stdin)) {
    const answer = session.handle(line);
    if (answer !== null) process.stdout.write(`${answer}\n`);
    if (session.ended) break;
  }
}
