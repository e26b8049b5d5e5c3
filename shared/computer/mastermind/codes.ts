import { PEG_LETTERS, type Clue, type Guess, type MastermindOptions } from "../../rules/mastermind/types.ts";

/** The options that decide which codes exist. */
export type Shape = Pick<MastermindOptions, "pegs" | "colours" | "repeats">;

/** Four bits a peg, the first peg highest, so that numeric order is colour order. */
export type Code = number;

/** A clue as one small number, to index arrays with. */
export type Answer = number;

/**
 * Codes laid out for comparing. Beside its pegs each has a tally, in which a colour used k times sets the lowest k of
 * its six bits; two codes then share as many pegs as their tallies share bits. Ten colours need two words.
 */
export interface CodeList {
  codes: Int32Array;
  lowTallies: Int32Array;
  highTallies: Int32Array;
}

const PEG_BITS = 4;
const PEG_MASK = 15;
const MOST_PEGS = 6;
const COLOURS_A_WORD = 5;
const ANSWER_BASE = MOST_PEGS + 1;
export const ANSWER_COUNT = ANSWER_BASE * ANSWER_BASE;
/** Every peg in its place. */
export const FOUND: Answer = 0;

export function toCode(letters: string): Code {
  return Array.from(letters).reduce((code, peg) => (code << PEG_BITS) | PEG_LETTERS.indexOf(peg), 0);
}

export function toLetters(code: Code, pegs: number): string {
  return Array.from(code.toString(16).padStart(pegs, "0"), (digit) => PEG_LETTERS[Number.parseInt(digit, 16)]).join("");
}

export function toAnswer({ black, white }: Clue, pegs: number): Answer {
  return (pegs - black) * ANSWER_BASE + (black === pegs ? 0 : black + white);
}

export function countCodes({ pegs, colours, repeats }: Shape): number {
  let count = 1;
  for (let peg = 0; peg < pegs; peg++) count *= repeats ? colours : colours - peg;
  return count;
}

/** One word of a tally after a further peg. `slot` is the colour's place in that word, and may lie outside it. */
function tallied(word: number, slot: number): number {
  if (slot < 0 || slot >= COLOURS_A_WORD) return word;
  return word | (word + (1 << (slot * MOST_PEGS)));
}

export function listCodes(codes: Int32Array, pegs: number): CodeList {
  const lowTallies = new Int32Array(codes.length);
  const highTallies = new Int32Array(codes.length);
  for (let index = 0; index < codes.length; index++) {
    for (let peg = 0; peg < pegs; peg++) {
      const colour = (codes[index]! >> (peg * PEG_BITS)) & PEG_MASK;
      lowTallies[index] = tallied(lowTallies[index]!, colour);
      highTallies[index] = tallied(highTallies[index]!, colour - COLOURS_A_WORD);
    }
  }
  return { codes, lowTallies, highTallies };
}

function bitsInEachNibble(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  return (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
}

/** The sum of a word's eight nibbles, which must be below 16. */
function sumOfNibbles(word: number): number {
  return Math.imul(word, 0x11111111) >>> 28;
}

function answerFrom(differences: number, sharedLow: number, sharedHigh: number): Answer {
  if (differences === 0) return FOUND;
  const folded = differences | (differences >> 2);
  const misplaced = sumOfNibbles((folded | (folded >> 1)) & 0x111111);
  return misplaced * ANSWER_BASE + sumOfNibbles(bitsInEachNibble(sharedLow) + bitsInEachNibble(sharedHigh));
}

/** Writes into `answers` what each of the `secrets` would say to the guess at `index`. */
export function answerAll(guesses: CodeList, index: number, secrets: CodeList, answers: Uint8Array): void {
  const guess = guesses.codes[index]!;
  const low = guesses.lowTallies[index]!;
  const high = guesses.highTallies[index]!;
  const { codes, lowTallies, highTallies } = secrets;
  for (let at = 0; at < codes.length; at++) {
    answers[at] = answerFrom(guess ^ codes[at]!, low & lowTallies[at]!, high & highTallies[at]!);
  }
}

export function answersTo(guess: Code, codes: Int32Array, pegs: number): Uint8Array {
  const answers = new Uint8Array(codes.length);
  answerAll(listCodes(Int32Array.of(guess), pegs), 0, listCodes(codes, pegs), answers);
  return answers;
}

/** The codes, grouped by their answer to a guess, in the order in which the answers first occur. */
export function splitBy(guess: Code, codes: Int32Array, pegs: number): Map<Answer, Int32Array> {
  const answers = answersTo(guess, codes, pegs);
  return new Map(Array.from(new Set(answers), (answer) => [answer, codes.filter((_, at) => answers[at] === answer)]));
}

/** Every code that would have given these clues, in colour order. */
export function possibleCodes(shape: Shape, clues: readonly Guess[] = []): Int32Array {
  const { pegs, colours, repeats } = shape;
  const { codes, lowTallies, highTallies } = listCodes(
    Int32Array.from(clues, ({ guess }) => toCode(guess)),
    pegs,
  );
  const answers = Uint8Array.from(clues, (clue) => toAnswer(clue, pegs));
  const found = new Int32Array(countCodes(shape));
  let count = 0;

  function fits(code: Code, low: number, high: number): boolean {
    for (let at = 0; at < codes.length; at++) {
      if (answerFrom(code ^ codes[at]!, low & lowTallies[at]!, high & highTallies[at]!) !== answers[at]) return false;
    }
    return true;
  }

  function extend(start: Code, pegsLeft: number, low: number, high: number, used: number): void {
    for (let colour = 0; colour < colours; colour++) {
      if (!repeats && used & (1 << colour)) continue;
      const code = (start << PEG_BITS) | colour;
      const nextLow = tallied(low, colour);
      const nextHigh = tallied(high, colour - COLOURS_A_WORD);
      if (pegsLeft > 1) extend(code, pegsLeft - 1, nextLow, nextHigh, used | (1 << colour));
      else if (fits(code, nextLow, nextHigh)) found[count++] = code;
    }
  }

  extend(0, pegs, 0, 0, 0);
  return found.subarray(0, count);
}
