// Everything around the game page loads as one piece. Each lazy import spells out its files in the first screen,
// and these pages share most of theirs.
export { HomePage } from "../home/home-page.tsx";
export { BackInPage } from "../identity/back-in-page.tsx";
export { MergePage } from "../identity/merge-page.tsx";
export { SettingsPage } from "../identity/settings-page.tsx";
export { LocalPage } from "../local/local-page.tsx";
export { NewGamePage } from "../new-game/new-game-page.tsx";
export { GameCompanion } from "./game-companion.tsx";
export { start } from "./start.ts";

/** The study pages are a second piece. Reached from here, they add no list of files to the first screen. */
export const loadStudy = () => import("../study/index.ts");
