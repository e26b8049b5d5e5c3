import type { ComponentType } from "preact";
import { appPage } from "./app/launch.ts";
import { GamePage } from "./game/game-page.tsx";
import { studyPage } from "./study/launch.tsx";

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
  [/^\/$/, appPage("HomePage")],
  [/^\/new$/, appPage("NewGamePage")],
  [/^\/local\/(\w+)$/, appPage("LocalPage")],
  [/^\/settings$/, appPage("SettingsPage")],
  [/^\/back-in$/, appPage("BackInPage")],
  [/^\/private-do-not-share$/, appPage("MergePage")],
  [/^\/import$/, studyPage("ImportPage")],
  [/^\/record\/(\w+)$/, studyPage("RecordPage")],
];
