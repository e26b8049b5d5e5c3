import { ANSWER_COUNT, answerAll, FOUND, type Code, type CodeList } from "./codes.ts";

/** Judges a guess by how many codes would give each answer. Lower is better. */
export type Measure = (partSizes: Int32Array) => number;

/** Knuth's rule: the least worst case, and then a guess that may itself be the code. */
export const worstCase: Measure = (partSizes) => {
  let worst = 0;
  for (let answer = 0; answer < ANSWER_COUNT; answer++) worst = Math.max(worst, partSizes[answer]!);
  return 2 * worst - Math.sign(partSizes[FOUND]!);
};

/** About how many more guesses a part needs each time its size grows by a factor of e. */
const GUESSES_PER_NAT = 0.55;

/** An estimate of the further guesses needed, summed over the codes: entropy, with credit for a lucky hit. */
export const guessesToCome: Measure = (partSizes) => {
  let total = 0;
  for (let answer = FOUND + 1; answer < ANSWER_COUNT; answer++) {
    const size = partSizes[answer]!;
    total += size > 1 ? size * (1 + GUESSES_PER_NAT * Math.log(size)) : size;
  }
  return total;
};

/** The first of the guesses that splits the secrets best. */
export function bestSplit(guesses: CodeList, secrets: CodeList, measure: Measure): Code {
  const answers = new Uint8Array(secrets.codes.length);
  const partSizes = new Int32Array(ANSWER_COUNT);
  let best = 0;
  let bestValue = Infinity;
  for (let index = 0; index < guesses.codes.length; index++) {
    answerAll(guesses, index, secrets, answers);
    partSizes.fill(0);
    for (let at = 0; at < answers.length; at++) partSizes[answers[at]!]!++;
    const value = measure(partSizes);
    if (value < bestValue) {
      best = index;
      bestValue = value;
    }
  }
  return guesses.codes[best]!;
}
