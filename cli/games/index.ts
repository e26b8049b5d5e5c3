import type { Kind } from "../../shared/rules/kinds.ts";
import { gomokuGame } from "./gomoku.ts";
import { mastermindGame } from "./mastermind.ts";
import { popitGame } from "./popit.ts";
import type { TerminalGame } from "./terminal-game.ts";

export const TERMINAL_GAMES: Partial<Record<Kind, TerminalGame>> = {
  mastermind: mastermindGame,
  gomoku: gomokuGame,
  popit: popitGame,
};
