import { recordsText } from "../../../text/records.ts";
import { boardSizeFrom, quote, RecordError } from "./error.ts";
import { ANY_RULE, readSettings, USUAL_SIZE } from "./settings.ts";
import type { DraftMove, Reader } from "./types.ts";

/** A stone or a pass, a step of a swap, or what carries no meaning: a result, a move number, punctuation. */
const TOKEN = /(pass|[a-z] ?\d+)|(--|—|black|white|swap2?|place2)|1\/2|[\d½]+|[\s,;.:、。()"'“”*\-–>→⁄/|]/y;
const SETTINGS_LINE =
  /^(\d+x\d+) (?:freestyle|standard|renju)(?:, \d+ in a row)?(?:, white first)?$|^(\d+ ?[x×] ?\d+)$/;

export interface Step {
  text: string;
  /** False for the steps of a swap, which place no stone. */
  isMove: boolean;
}

/** The steps that a line begins with, and the rest of it from the first thing that is not part of a move list. */
function scan(line: string): { steps: Step[]; rest: string } {
  const text = line.normalize("NFKC").toLowerCase();
  const steps: Step[] = [];
  let at = 0;
  for (; at < text.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(text);
    if (!token) break;
    if (token[1] || token[2]) steps.push({ text: token[0].replace(" ", ""), isMove: Boolean(token[1]) });
  }
  return { steps, rest: text.slice(at) };
}

/** A title may happen to hold a point, as "Q3 report" does; a damaged line of moves is mostly points. */
function isProse(line: string): boolean {
  const points = line.match(/(?<![a-z])[a-z]\d\d?(?!\d)/gi)?.length ?? 0;
  const words = line.match(/\p{L}+/gu)?.length ?? 0;
  return points < 2 || points < words / 2;
}

/** Reads lines of moves, with prose allowed above and below them. `firstLine` is the number of the first. */
export function readSteps(lines: readonly string[], firstLine = 1): Step[] {
  const scanned = lines.map((line, index) => {
    const unlabelled = line.replace(/^[\p{L} ]{3,30}[:：]/u, "");
    const { steps, rest } = scan(isProse(unlabelled) ? line : unlabelled);
    const hasMoves = steps.some(({ isMove }) => isMove) && !/\d[-/:]\d\d/.test(line);
    const isNumbered = /^ *\d+\./.test(line) && steps.length > 0;
    return {
      steps,
      rest,
      number: firstLine + index,
      isList: isNumbered || !isProse(line) || (hasMoves && rest.trim().length <= 3),
    };
  });
  const listed = scanned.slice(
    Math.max(
      0,
      scanned.findIndex(({ isList }) => isList),
    ),
    scanned.findLastIndex(({ isList }) => isList) + 1,
  );
  return listed.flatMap(({ steps, rest, number }) => {
    if (rest === "") return steps;
    throw new RecordError(recordsText.onLine(number, recordsText.notAMove(quote(rest.split(/[ ,;]/, 1).join("")))));
  });
}

export function movesAmong(steps: readonly Step[]): DraftMove[] {
  return steps.flatMap(({ text, isMove }) => (isMove ? { move: text } : []));
}

/** `h8i9j5` or `1. H8, I9`, perhaps under a line such as `19x19 renju`. It is tried when no other format is seen. */
export const moveListReader: Pick<Reader, "read"> = {
  *read(text) {
    const lines = text.split("\n");
    const settingsAt = lines.findIndex((line) => SETTINGS_LINE.test(line.trim().toLowerCase()));
    const settings = SETTINGS_LINE.exec(lines[settingsAt]?.trim().toLowerCase() ?? "");
    const moves = movesAmong(readSteps(lines.map((line, index) => (index === settingsAt ? "" : line))));
    if (settings) {
      yield {
        ...readSettings(settings[0]),
        format: "moves",
        boardSize: boardSizeFrom(settings[1] ?? settings[0]),
        moves,
      };
    } else if (moves.length > 0) {
      yield { format: "moves", boardSize: USUAL_SIZE, rules: ANY_RULE, moves };
    }
  },
};
