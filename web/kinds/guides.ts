import type { Kind, TypesByKind } from "../../shared/rules/kinds.ts";
import { howToPlayText } from "../../shared/text/how-to-play.ts";
import { gomokuGuide } from "./gomoku/guide.ts";
import type { KindGuide } from "./kind.ts";
import { mastermindGuide } from "./mastermind/guide.ts";

const GUIDES: { [K in Kind]: KindGuide<TypesByKind[K]> } = {
  mastermind: mastermindGuide,
  gomoku: gomokuGuide,
  popit: { howToPlay: () => howToPlayText.popit },
};

export const guideFor = (kind: Kind): KindGuide => GUIDES[kind];
