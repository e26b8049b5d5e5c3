import { ANSWER_COUNT, answerAll, FOUND, listCodes, type Code } from "./codes.ts";

export interface SearchLimits {
  /** The search gives up after this many look-ups of an answer. */
  nodes: number;
  /** The guesses worth trying after a line, as indexes, where symmetry makes the others needless. */
  distinctGuesses?: (line: readonly Code[]) => readonly number[] | undefined;
}

export interface Solution {
  guess: Code;
  /** Guesses summed over all the secrets. */
  total: number;
}

/** Secrets, as ascending indexes. */
type Part = readonly number[];

interface Known {
  /** No strategy has a lower total. */
  floor: number;
  /** The index of a guess that reaches the floor, once one is found. */
  best?: number;
}

interface Option {
  guess: number;
  floor: number;
  /** The sum of the squares of its parts' sizes; trying even splits first finds a good bound early. */
  unevenness: number;
}

/** What a guess costs beyond its look-ups, and a remembered part beyond its length, in nodes. */
const GUESS_NODES = 30;
const RECALL_NODES = 300;

/** The total for `size` secrets if every guess hit one of them and split the rest `branches` ways. */
function idealTotal(size: number, branches: number, tries: number): number {
  let total = 0;
  for (let left = size, guess = 1, width = 1; left > 0; left -= width, width *= branches, guess++) {
    if (guess > tries) return Infinity;
    total += left;
  }
  return total;
}

/** Branch and bound for the strategy with the fewest guesses in all, among those that never need more than `tries`. */
export class StrategySearch {
  readonly #guesses: Int32Array;
  readonly #secrets: Int32Array;
  /** A row of answers for each guess. */
  readonly #answers: Uint8Array;
  readonly #limits: SearchLimits;
  readonly #everyGuess: readonly number[];
  readonly #known = new Map<string, Known>();
  readonly #partSizes = new Int32Array(ANSWER_COUNT);
  #nodes = 0;

  constructor(guesses: Int32Array, secrets: Int32Array, pegs: number, limits: SearchLimits) {
    this.#guesses = guesses;
    this.#secrets = secrets;
    this.#limits = limits;
    this.#everyGuess = Array.from(guesses.keys());
    this.#answers = new Uint8Array(guesses.length * secrets.length);
    const guessList = listCodes(guesses, pegs);
    const secretList = listCodes(secrets, pegs);
    for (const guess of this.#everyGuess) {
      answerAll(guessList, guess, secretList, this.#answers.subarray(guess * secrets.length));
    }
  }

  /** The best next guess for some of the secrets. Null when the tries cannot be enough, or the nodes ran out. */
  solve(secrets: Int32Array, tries: number, line: readonly Code[] = []): Solution | null {
    const part = Array.from(secrets, (code) => this.#secrets.indexOf(code));
    const total = this.#total(part, tries, Infinity, line, this.#everyGuess);
    if (total === Infinity || this.#isSpent()) return null;
    return { guess: part.length <= 2 ? secrets[0]! : this.#guesses[this.#recall(part, tries).best!]!, total };
  }

  #isSpent(): boolean {
    return this.#nodes > this.#limits.nodes;
  }

  #recall(part: Part, tries: number): Known {
    this.#nodes += RECALL_NODES + part.length;
    const key = String.fromCharCode(tries, ...part);
    let known = this.#known.get(key);
    if (!known) this.#known.set(key, (known = { floor: 0 }));
    return known;
  }

  /** Fills the part sizes for a guess, and returns how many ways it splits the secrets that it does not hit. */
  #measure(part: Part, guess: number): number {
    const answers = this.#answers;
    const sizes = this.#partSizes.fill(0);
    const row = guess * this.#secrets.length;
    let parts = 0;
    for (let at = 0; at < part.length; at++) if (sizes[answers[row + part[at]!]!]!++ === 0) parts++;
    this.#nodes += GUESS_NODES + part.length;
    return parts - sizes[FOUND]!;
  }

  #split(part: Part, guess: number): Part[] {
    const parts: number[][] = [];
    const row = guess * this.#secrets.length;
    for (const secret of part) (parts[this.#answers[row + secret]!] ??= []).push(secret);
    this.#nodes += RECALL_NODES + 4 * part.length;
    return parts.filter((_, answer) => answer !== FOUND).sort((a, b) => b.length - a.length);
  }

  /** One guess for each different way of splitting the part. A guess that tells nothing here tells nothing below. */
  #usefulGuesses(part: Part, guesses: readonly number[]): { useful: number[]; branches: number } {
    const useful: number[] = [];
    const byHash = new Map<number, number>();
    const answers = this.#answers;
    const width = this.#secrets.length;
    let branches = 0;
    for (const guess of guesses) {
      let hash = 0;
      for (let at = 0; at < part.length; at++) hash = (Math.imul(hash, 61) + answers[guess * width + part[at]!]!) | 0;
      this.#nodes += GUESS_NODES + 2 * part.length;
      const twin = byHash.get(hash >> 1);
      if (twin !== undefined && part.every((at) => answers[guess * width + at] === answers[twin * width + at]))
        continue;
      byHash.set(hash >> 1, guess);
      const ways = this.#measure(part, guess);
      if (ways > 1 || this.#partSizes[FOUND]) useful.push(guess);
      branches = Math.max(branches, ways);
    }
    return { useful, branches };
  }

  /** The guesses whose floor is below the limit, most promising first. */
  #options(part: Part, guesses: readonly number[], ideals: readonly number[], limit: number): Option[] {
    const options: Option[] = [];
    for (const guess of guesses) {
      this.#measure(part, guess);
      let floor = part.length;
      let unevenness = 0;
      for (let answer = FOUND + 1; answer < ANSWER_COUNT; answer++) {
        const size = this.#partSizes[answer]!;
        floor += ideals[size]!;
        unevenness += size * size;
      }
      this.#nodes += GUESS_NODES;
      if (floor < limit) options.push({ guess, floor, unevenness });
    }
    this.#nodes += GUESS_NODES * options.length;
    return options.sort((a, b) => a.floor - b.floor || a.unevenness - b.unevenness);
  }

  /** The least total if that is below `limit`; otherwise some floor that is not below it. */
  #total(part: Part, tries: number, limit: number, line: readonly Code[], guesses: readonly number[]): number {
    if (part.length <= 2) return idealTotal(part.length, 1, tries);
    if (tries < 2 || this.#isSpent()) return Infinity;
    const known = this.#recall(part, tries);
    if (known.best !== undefined || known.floor >= limit) return known.floor;

    const { useful, branches } = this.#usefulGuesses(part, guesses);
    // No guess splits a piece of this part more ways than the best one splits the whole.
    const ideals = Array.from({ length: part.length + 1 }, (_, size) => idealTotal(size, branches, tries - 1));
    let bound = limit;
    for (const { guess, floor } of this.#options(part, this.#limits.distinctGuesses?.(line) ?? useful, ideals, limit)) {
      if (floor >= bound || this.#isSpent()) break;
      const pieces = this.#split(part, guess);
      if (pieces[0]?.length === part.length) continue;
      const nextLine = [...line, this.#guesses[guess]!];
      let total = floor;
      for (const piece of pieces) {
        const others = total - ideals[piece.length]!;
        total = others + this.#total(piece, tries - 1, bound - others, nextLine, useful);
        if (total >= bound) break;
      }
      if (total < bound) {
        bound = total;
        known.best = guess;
      }
    }
    known.floor = bound;
    return bound;
  }
}
