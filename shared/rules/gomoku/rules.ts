import { visibleMoves } from "../check-move.ts";
import { pick } from "../random.ts";
import type { Rules } from "../rules.ts";
import { afterMove, describeBoard, emptyBoard, winningLine } from "./board.ts";
import { formatPoint, parsePoint } from "./notation.ts";
import { CHOICES, gomokuOpenRules } from "./open-rules.ts";
import { gomokuOptionsSchema, readGomokuOptions } from "./options.ts";
import { GOMOKU_FORMATS } from "./records/write.ts";
import { gomokuTextBoard } from "./text-board.ts";
import type { Gomoku, GomokuOptions, GomokuPosition } from "./types.ts";

export function legalGomokuMoves({ boardSize, rule }: GomokuOptions, position: GomokuPosition): readonly string[] {
  const choices = CHOICES[position.phase];
  if (choices) return choices;
  const points = position.rows
    .flatMap((cells, row) =>
      Array.from(cells).flatMap((cell, column) => (cell === "." ? formatPoint({ row, column }, boardSize) : [])),
    )
    .filter((point) => position.next === "white" || !position.forbidden.includes(point));
  return rule === "renju" && position.phase === "play" ? [...points, "pass"] : points;
}

export const gomokuRules: Rules<Gomoku> = {
  ...gomokuOpenRules,
  optionsSchema: gomokuOptionsSchema,
  readOptions: readGomokuOptions,
  start: emptyBoard,
  toMove: (_options, state) => [state.seat],

  judge(options, state, seat, move) {
    if (move === "pass" && state.justPassed) return { result: { winner: null, reason: "passes" } };
    const point = parsePoint(move, options.boardSize);
    if (!point) return {};
    const line = winningLine(options, state.rows, point, state.next);
    if (line) return { outcome: { line }, result: { winner: seat, reason: "line" } };
    return state.stones + 1 === options.boardSize ** 2 ? { result: { winner: null, reason: "full_board" } } : {};
  },

  apply: (_options, state, played) => ({ ...afterMove(state, played), line: played.outcome?.line ?? null }),
  position: describeBoard,
  randomMove: (options, position, _seat, random) => pick(legalGomokuMoves(options, position), random),
  carriedMoves: ({ moves }) => visibleMoves(moves),
  textBoard: ({ position }) => gomokuTextBoard(position),
  formats: GOMOKU_FORMATS,
};
