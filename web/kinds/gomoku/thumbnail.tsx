import type { Gomoku } from "../../../shared/rules/gomoku/types.ts";
import type { ThumbnailProps } from "../kind.ts";

const FEWEST_LINES = 7;

/** Shows only the square that the stones are in: a whole board at this size would be dust. */
export default function GomokuThumbnail({ position: { rows } }: ThumbnailProps<Gomoku>) {
  const stones = rows.flatMap((cells, y) =>
    Array.from(cells).flatMap((stone, x) => (stone === "." ? [] : { stone, x, y })),
  );
  const xs = stones.map(({ x }) => x);
  const ys = stones.map(({ y }) => y);
  const span = (values: number[]) => Math.max(...values) - Math.min(...values) + 1;
  const lines = Math.min(rows.length, Math.max(FEWEST_LINES, span(xs), span(ys)));
  const first = (values: number[]) =>
    Math.max(0, Math.min(rows.length - lines, Math.min(...values) - Math.floor((lines - span(values)) / 2)));
  const step = 56 / lines;
  const at = (index: number) => 2 + (index + 0.5) * step;
  const grid = Array.from({ length: lines }, (_, index) => `M0 ${at(index)}h60M${at(index)} 0v60`);
  return (
    <>
      <rect width="60" height="60" fill="#e2b873" />
      <path d={grid.join("")} stroke="#5a3c1466" stroke-width=".5" />
      {stones.map(({ stone, x, y }) => (
        <circle
          cx={at(x - first(xs))}
          cy={at(y - first(ys))}
          r={step * 0.46}
          fill={stone === "b" ? "#1d1c1a" : "#fdfbf5"}
        />
      ))}
    </>
  );
}
