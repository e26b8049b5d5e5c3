import type { GomokuOptions } from "../types.ts";
import type { Draft } from "./types.ts";

type Rule = GomokuOptions["rule"];

export const USUAL_SIZE = 15;
const USUAL_WIN_COUNT = 5;

/** Play that goes on after six in a row shows exact five, and a pass shows Renju. */
export const ANY_RULE: readonly Rule[] = ["freestyle", "standard", "renju"];

/** The more telling name comes first, as in "standard Renju". Renju is often named by its opening rule alone. */
const RULE_NAMES: readonly [Rule, RegExp][] = [
  ["freestyle", /free|fastgame/i],
  ["renju", /renju|\brif\b|soosyrv|taraguchi|tarannikov|yamaguchi|sakata|连珠|連珠|рэндзю/i],
  ["standard", /standard|exact/i],
];

export function ruleNamed(words: string): Rule | undefined {
  return RULE_NAMES.find(([, name]) => name.test(words))?.[0];
}

/** Reads the words of `describeSettings`, and other programs' names for the rules. */
export function readSettings(words: string): Pick<Draft, "rules" | "winCount" | "firstPlayer"> {
  const rule = ruleNamed(words);
  const winCount = /\b(\d{1,2}) in a row/i.exec(words)?.[1];
  return {
    rules: rule ? [rule] : ANY_RULE,
    winCount: winCount === undefined ? undefined : Number(winCount),
    firstPlayer: /white first/i.test(words) ? "white" : undefined,
  };
}

/** No format has a field for all of these, so they go in words where a format has room for any. */
export function describeSettings({ rule, winCount, firstPlayer }: GomokuOptions): string {
  const words: string[] = [rule];
  if (winCount !== USUAL_WIN_COUNT) words.push(`${winCount} in a row`);
  if (firstPlayer === "white") words.push("white first");
  return words.join(", ");
}
