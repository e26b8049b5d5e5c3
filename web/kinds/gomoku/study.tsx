import "./study.css";
import type { GomokuFinding, GomokuReview } from "../../../shared/computer/gomoku/review.ts";
import type { Gomoku } from "../../../shared/rules/gomoku/types.ts";
import { gomokuStudyText as text } from "../../../shared/text/gomoku-study.ts";
import type { KindStudy, ReviewProps } from "../../study/kind-study.ts";
import { BoardReview, type Moment } from "../../study/review/board-review.tsx";

function missedWin({ index, better, line, forced }: GomokuFinding): Moment {
  const detail = text.missed(text.move(line[0] ?? ""), forced);
  return { index, line, better: better ? [better] : [], title: text.missedWin, tone: "slip", detail };
}

function losingMove({ index, colour, better, line, forced }: GomokuFinding): Moment {
  const lost = text.lost(text.colours[colour === "black" ? "white" : "black"], forced);
  const detail = better ? `${lost} ${text.better(text.move(better))}` : lost;
  return { index, line, better: better ? [better] : [], title: text.losingMove, tone: "bad", detail };
}

function Review({ game, review, study }: ReviewProps<Gomoku, GomokuReview>) {
  const moments = [...(review.losingMove ? [losingMove(review.losingMove)] : []), ...review.missedWins.map(missedWin)];
  return (
    <BoardReview
      game={game}
      study={study}
      advantage={{
        label: text.chart,
        sides: [text.colours.black, text.colours.white],
        values: review.evaluations,
        read: (black) => text.chance(black),
      }}
      moments={moments}
      remark={moments.length === 0 ? text.nothingFound : undefined}
    />
  );
}

export default {
  Review,
  nameMove: text.move,
  formats: text.formats,
  numbersMoves: true,
  nameSide: ({ colours }, seat) => (colours[seat] ? text.colours[colours[seat]] : undefined),
} satisfies KindStudy<Gomoku, GomokuReview>;
