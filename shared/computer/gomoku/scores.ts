import { SCORE_PER_LOGIT } from "./evaluation.ts";

/** A win in n plies scores `WIN - n`. */
export const WIN = 30_000;
/** Every score beyond this is a win that the search has seen, though its pruning may have hidden a defence. */
export const DECISIVE = 29_000;

export function winningChance(score: number): number {
  return 1 / (1 + Math.exp(-score / SCORE_PER_LOGIT));
}
