import type { ComponentType } from "preact";
import { DeviceLine } from "../../app/menu-lines.tsx";
import { StudyLines } from "../../study/menu-lines.tsx";
import type { GameContext } from "../context.ts";
import { ContinueLine, RelatedGameLines } from "./continue-lines.tsx";
import { EndingLines, LinkLine, OfferLines } from "./game-lines.tsx";
import { RenameLine } from "./rename-line.tsx";

/** The game menu, from the top. Each renders a `MenuLine`, or nothing where it does not apply. */
export const MENU_LINES: readonly ComponentType<GameContext>[] = [
  OfferLines,
  StudyLines,
  LinkLine,
  RenameLine,
  RelatedGameLines,
  ContinueLine,
  EndingLines,
  DeviceLine,
];
