import type { ComponentType } from "preact";
import type { GameContext } from "../context.ts";

/** The game menu, from the top. Each renders a `MenuLine`, or nothing where it does not apply. */
export const MENU_LINES: readonly ComponentType<GameContext>[] = [];
