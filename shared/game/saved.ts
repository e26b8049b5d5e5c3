import type { GameEvent } from "./events.ts";
import type { Chat, Game, People } from "./game.ts";
import { replay } from "./history.ts";

/** Raise this, and migrate in `openGame`, whenever a stored shape changes. */
export const GAME_FORMAT = 1;

/** A game as plain JSON, the same on the server and on a device. */
export interface SavedGame {
  format: number;
  id: string;
  log: readonly GameEvent[];
  people: People;
  chat: Chat;
}

export function saveGame({ id, log, people, chat }: Game): SavedGame {
  return { format: GAME_FORMAT, id, log, people, chat };
}

export function openGame({ format, id, log, people, chat }: SavedGame): Game {
  if (format !== GAME_FORMAT)
    throw new Error(`This game is stored in format ${format}, which this release cannot read.`);
  return { ...replay(log), id, people, chat };
}
