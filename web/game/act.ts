import type { Outcome } from "../table/table.ts";
import { notify } from "../ui/notice.tsx";

/** Tells the player why, if what they asked for is refused. */
export async function reported(work: Promise<Outcome>): Promise<boolean> {
  const outcome = await work;
  if (!outcome.ok) notify(outcome.detail);
  return outcome.ok;
}
