import type { Gomoku } from "../../../shared/rules/gomoku/types.ts";
import { howToPlayText } from "../../../shared/text/how-to-play.ts";
import type { KindGuide } from "../kind.ts";

const text = howToPlayText.gomoku;

export const gomokuGuide: KindGuide<Gomoku> = {
  howToPlay: ({ winCount, rule, opening }) => [
    text.turns,
    text.goal(winCount, rule === "standard"),
    text.controls,
    ...(rule === "renju" ? [text.renju] : []),
    ...(opening === "swap2" ? [text.swap2] : []),
  ],
};
