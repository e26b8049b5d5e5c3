import { gomokuOpenRules } from "../../../shared/rules/gomoku/open-rules.ts";
import type { Gomoku } from "../../../shared/rules/gomoku/types.ts";
import { gomokuBoardText as text } from "../../../shared/text/gomoku-board.ts";
import type { KindPage } from "../kind.ts";
import { GomokuBoard, StoneBadge } from "./board.tsx";

export default {
  rules: gomokuOpenRules,
  Board: GomokuBoard,
  hasReview: true,
  SeatBadge: StoneBadge,

  variant: ({ rule, opening, winCount }) =>
    [text.rules[rule](winCount), opening === "swap2" && text.swap2.name].filter(Boolean).join(" · "),

  prompt({ options, moves, position: { phase, next } }) {
    if (phase === "play") return moves.length > 0 ? "" : text.start(options.winCount);
    if (phase === "choose" || phase === "chooseColour") return text.swap2[phase];
    // Three stones and the choice to add more come before the extra ones.
    return text.swap2[phase](moves.length + (phase === "place3" ? 1 : -3), text.colours[next]);
  },

  describeMove: ({ moves }, index) => text.played(moves[index]?.move ?? ""),
  describeEnd: ({ result, position: { line } }) => (line ? text.line(line.length) : text.ends[result?.reason ?? ""]),
} satisfies KindPage<Gomoku>;
