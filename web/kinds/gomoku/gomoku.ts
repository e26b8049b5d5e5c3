import { gomokuOpenRules } from "../../../shared/rules/gomoku/open-rules.ts";
import type { Gomoku } from "../../../shared/rules/gomoku/types.ts";
import type { KindPage } from "../kind.ts";

export default {
  rules: gomokuOpenRules,
  Board: () => null,
  prompt: () => "",
  describeMove: ({ moves }, index) => moves[index]?.move ?? "",
  describeEnd: () => undefined,
} satisfies KindPage<Gomoku>;
