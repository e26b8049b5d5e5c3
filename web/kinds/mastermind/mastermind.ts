import { mastermindOpenRules } from "../../../shared/rules/mastermind/open-rules.ts";
import type { Mastermind } from "../../../shared/rules/mastermind/types.ts";
import type { KindPage } from "../kind.ts";

export default {
  rules: mastermindOpenRules,
  Board: () => null,
  prompt: () => "",
  describeMove: ({ moves }, index) => moves[index]?.move ?? "",
  describeEnd: () => undefined,
} satisfies KindPage<Mastermind>;
