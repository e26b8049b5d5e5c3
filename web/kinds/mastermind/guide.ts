import type { Mastermind } from "../../../shared/rules/mastermind/types.ts";
import { howToPlayText } from "../../../shared/text/how-to-play.ts";
import type { KindGuide } from "../kind.ts";

const text = howToPlayText.mastermind;

export const mastermindGuide: KindGuide<Mastermind> = {
  howToPlay: ({ mode, pegs, tries, repeats }) => [
    text[mode](pegs, tries),
    text.clues,
    text.controls,
    ...(repeats ? [] : [text.noRepeats]),
  ],
};
