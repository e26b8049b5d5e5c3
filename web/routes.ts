import type { ComponentType } from "preact";
import { GamePage } from "./game/game-page.tsx";
import { lazyPage } from "./ui/lazy.tsx";

export interface PageProps {
  /** What the route's pattern captured first; empty when it captures nothing. */
  id: string;
}

/**
 * Every page, by its path less any trailing slash. A shared link must open in one round trip, so the game page is part
 * of the entry. Each other page is `lazyPage(() => import("./x/x-page.tsx"))`, from `ui/lazy.tsx`, with a default export.
 */
export const ROUTES: readonly (readonly [RegExp, ComponentType<PageProps>])[] = [
  // Chat apps leave punctuation on the end of a link.
  [/^\/g\/([0-9A-Za-z]+)[^/]*$/, GamePage],
  [/^\/$/, lazyPage(() => import("./home/home-page.tsx"))],
  [/^\/new$/, lazyPage(() => import("./new-game/new-game-page.tsx"))],
  [/^\/local\/(\w+)$/, lazyPage(() => import("./local/local-page.tsx"))],
  [/^\/settings$/, lazyPage(() => import("./identity/settings-page.tsx"))],
  [/^\/back-in$/, lazyPage(() => import("./identity/back-in-page.tsx"))],
  [/^\/private-do-not-share$/, lazyPage(() => import("./identity/merge-page.tsx"))],
];
