import { gomokuRules } from "./gomoku/rules.ts";
import type { Kind, TypesByKind } from "./kinds.ts";
import { mastermindRules } from "./mastermind/rules.ts";
import { popitRules } from "./popit/rules.ts";
import type { Rules } from "./rules.ts";

export const RULES: { [K in Kind]: Rules<TypesByKind[K]> } = {
  mastermind: mastermindRules,
  gomoku: gomokuRules,
  popit: popitRules,
};

/** A kind's rules, for code that treats every kind alike. */
export function rulesFor(kind: Kind): Rules {
  return RULES[kind];
}
