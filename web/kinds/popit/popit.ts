import { popitOpenRules } from "../../../shared/rules/popit/open-rules.ts";
import type { Popit } from "../../../shared/rules/popit/types.ts";
import type { KindPage } from "../kind.ts";

export default {
  rules: popitOpenRules,
  Board: () => null,
  prompt: () => "",
  describeMove: ({ moves }, index) => moves[index]?.move ?? "",
  describeEnd: () => undefined,
} satisfies KindPage<Popit>;
