// A game that is ahead of a list or a table mends them when it is restored. It cannot do that for what was decided
// elsewhere and handed down to it: a holiday, a change of key, or who has which place in a group. Nor can a game that
// has been erased. So once the games are copied, a backup looks at players and groups again, and copies anew whoever has
// decided something, or lost a game, meanwhile.
import { sha256Hex } from "../base/sha256.ts";
import type { Head } from "../group/group.ts";
import type { Dump } from "./dump.ts";

/** How often one object is copied before the backup stops waiting for it to settle. */
export const MOST_COPIES = 10;

/** A player's parts, and a group's. */
const DECIDING_PARTS = new Set<unknown>(["holidays", "handovers", "inheritedAt", "lostGameAt", "roster"]);

/** A large club may never pause between challenges. One that its copy lacks is erased as it is restored. */
function decidedIn({ closed, recoveries, games, setup }: Head) {
  return JSON.stringify([closed, recoveries, setup.style !== "club" && games]);
}

/** Changes when a player or a group decides something, and not when it hears of a move. Empty until it has. */
export function decisionsIn({ rows: { parts = [] } }: Dump): string {
  const decided = parts.flatMap(([name, json]) => {
    if (name === "group") return decidedIn(JSON.parse(json as string) as Head);
    return DECIDING_PARTS.has(name) ? json : [];
  });
  return decided.length > 0 ? sha256Hex(decided.join()) : "";
}
