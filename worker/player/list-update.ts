import type { News } from "../../shared/game/game.ts";
import type { GameSummary } from "../../shared/game/view-types.ts";

export interface ListedSeat {
  /** When the player came to hold it. */
  since: number;
  summary: GameSummary;
  news: News | null;
  remindAt: number | null;
}

/** What a game tells a player's object. It may arrive twice, or after a later one. */
export interface ListUpdate {
  gameId: string;
  /** Updates are ordered by these two: an expired invite's id can be made again by its `Idempotency-Key`. */
  createdAt: number;
  revision: number;
  /** Null when the game is no longer this player's. */
  seat: ListedSeat | null;
}
