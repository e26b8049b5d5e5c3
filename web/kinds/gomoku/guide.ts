import type { Gomoku } from "../../../shared/rules/gomoku/types.ts";
import { gomokuGuideText as text } from "../../../shared/text/gomoku-guide.ts";
import type { KindGuide } from "../kind.ts";
import art from "./art.svg?no-inline";

export default {
  art,
  blurb: text.blurb,
  howToPlay: ({ winCount, rule, opening }) => [
    text.turns,
    text.goal(winCount, rule === "standard"),
    text.controls,
    ...(rule === "renju" ? [text.renju] : []),
    ...(opening === "swap2" ? [text.swap2] : []),
  ],
} satisfies KindGuide<Gomoku>;
