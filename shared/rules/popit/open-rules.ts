import { popitText } from "../../text/popit.ts";
import { visibleMoves } from "../check-move.ts";
import { accept, refuse } from "../refusal.ts";
import type { OpenRules } from "../rules.ts";
import { afterMove, describeBoard, startingBoard } from "./board.ts";
import { legalPops } from "./moves.ts";
import { formatPop, parsePop } from "./notation.ts";
import { SIDE, type Popit } from "./types.ts";

export const popitOpenRules: OpenRules<Popit> = {
  title: popitText.title,
  openInformation: true,
  hasDraws: () => false,

  parse(_options, text) {
    const pop = parsePop(text);
    if (!pop) return refuse("bad_move", popitText.unreadable);
    if (pop.row < 1 || pop.row > SIDE) return refuse("illegal_move", popitText.noSuchRow);
    if (pop.count < 1) return refuse("illegal_move", popitText.tooFew);
    return accept(formatPop(pop));
  },

  objection(_options, { popsLeft }, _seat, move) {
    if (legalPops(popsLeft).some((pop) => formatPop(pop) === move)) return null;
    const row = Number.parseInt(move);
    return popitText.tooMany(row, popsLeft[row - 1] ?? 0);
  },

  rewind: ({ options, moves }, count) =>
    describeBoard(visibleMoves(moves.slice(0, count)).reduce(afterMove, startingBoard(options))),
};
