import * as v from "valibot";
import { gomokuOptionsText } from "../../text/gomoku-options.ts";
import { accept, type Checked } from "../refusal.ts";
import { fields, oneOf, parseFields, refuseField, wholeNumber } from "../schema.ts";
import { COLOURS, GOMOKU_RULES, LARGEST_BOARD, OPENINGS, SMALLEST_BOARD, type GomokuOptions } from "./types.ts";

const USUAL_WIN_COUNT = 5;
const SMALLEST_SWAP2_WIN_COUNT = 4;

export const gomokuOptionsSchema = fields({
  boardSize: v.optional(wholeNumber(SMALLEST_BOARD, LARGEST_BOARD), 15),
  winCount: v.optional(wholeNumber(SMALLEST_BOARD, LARGEST_BOARD)),
  firstPlayer: v.optional(v.picklist(COLOURS, gomokuOptionsText.wrongColour), "black"),
  rule: v.optional(oneOf(GOMOKU_RULES), "freestyle"),
  opening: v.optional(oneOf(OPENINGS), "none"),
});

export function readGomokuOptions(input: unknown): Checked<GomokuOptions, "bad_request"> {
  const parsed = parseFields(gomokuOptionsSchema, input, "options");
  if (!parsed.ok) return parsed;
  const { boardSize, winCount = Math.min(USUAL_WIN_COUNT, boardSize), firstPlayer, rule, opening } = parsed.value;
  if (winCount > boardSize) return refuseField("options.winCount", gomokuOptionsText.winCountTooLarge);
  if (rule === "renju") {
    if (boardSize < USUAL_WIN_COUNT) return refuseField("options.boardSize", gomokuOptionsText.renjuIsFive);
    if (winCount !== USUAL_WIN_COUNT) return refuseField("options.winCount", gomokuOptionsText.renjuIsFive);
    if (firstPlayer !== "black") return refuseField("options.firstPlayer", gomokuOptionsText.renjuIsBlackFirst);
  }
  if (opening === "swap2") {
    if (winCount < SMALLEST_SWAP2_WIN_COUNT) return refuseField("options.winCount", gomokuOptionsText.swap2NeedsFour);
    if (firstPlayer !== "black") return refuseField("options.firstPlayer", gomokuOptionsText.swap2IsBlackFirst);
  }
  return accept({ boardSize, winCount, firstPlayer, rule, opening });
}
