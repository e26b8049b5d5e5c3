import { bySeat, otherSeat, SEATS, type BySeat, type Result } from "../rules/rules.ts";
import { computerSeat, isFull, type Game, type History } from "./game.ts";
import { record } from "./history.ts";
import { DAY_MS, LIMITS } from "./limits.ts";

export function deadlinesOf(game: History): BySeat<number | null> {
  const { clock } = game.setup;
  return bySeat((seat) => {
    const turn = game.turns[seat];
    return clock && turn && isFull(game) && seat !== computerSeat(game)
      ? turn.since + clock.daysPerMove * DAY_MS
      : null;
  });
}

/** How the game would end on time now, or null while nobody is overdue. */
export function resultOnTime(game: History, now: number): Result | null {
  const deadlines = deadlinesOf(game);
  const [late, alsoLate] = SEATS.filter((seat) => now >= (deadlines[seat] ?? Infinity));
  if (late === undefined) return null;
  return { winner: alsoLate === undefined ? otherSeat(late) : null, reason: "timeout" };
}

/** When the game will end by itself, if it ever will. */
export function forfeitsAt(game: History): number | null {
  if (game.setup.clock?.onTimeout !== "forfeit") return null;
  const deadlines = deadlinesOf(game).filter((deadline) => deadline !== null);
  return deadlines.length > 0 ? Math.min(...deadlines) : null;
}

/** Ends a game whose time ran out under automatic forfeit. Alarms can be late, so every request asks too. */
export function settleClock(game: Game, now: number): Game {
  const result = game.setup.clock?.onTimeout === "forfeit" ? resultOnTime(game, now) : null;
  return result ? record(game, { type: "ended", seat: null, result }, now) : game;
}

/** When an invite that nobody took is deleted. */
export function expiresAt(game: History): number | null {
  return isFull(game) ? null : game.activeAt + LIMITS.inviteIdleDays * DAY_MS;
}
