import type { ComponentChildren } from "preact";
import { columnLetter, parsePoint } from "../../../shared/rules/gomoku/notation.ts";
import type { Gomoku } from "../../../shared/rules/gomoku/types.ts";
import type { BoardProps } from "../kind.ts";

/** The wood beyond the outer lines, in the drawing's unit: the distance between two lines. */
export const marginOf = (size: number) => 0.6 + size / 30;

function starPoints(size: number): string {
  const edge = size < 13 ? 2 : 3;
  const middle = (size - 1) / 2;
  const lines = size < 9 ? [] : [edge, size - 1 - edge];
  const corners = lines.flatMap((x) => lines.map((y) => `M${x} ${y}h0`));
  return corners.join("") + (size % 2 ? `M${middle} ${middle}h0` : "");
}

function Stone({ colour }: { colour: string | undefined }) {
  return (
    <>
      <circle cx=".05" cy=".09" r=".56" fill="url(#stone-shadow)" />
      <circle r=".47" fill={`url(#stone-${colour})`} />
    </>
  );
}

function Shading({ id, stops, lit }: { id: string; stops: string; lit?: boolean }) {
  return (
    <radialGradient id={`stone-${id}`} {...(lit && { cx: 0.36, cy: 0.3, r: 0.75 })}>
      {stops.split(" ").map((colour, index, all) => (
        <stop offset={index / (all.length - 1)} stop-color={colour} />
      ))}
    </radialGradient>
  );
}

/** WebKit rounds the metrics of so small a font to nothing, so `dominant-baseline` would not centre it. */
const CENTRED = ".35em";

interface GobanProps extends BoardProps<Gomoku> {
  viewBox: string;
  /** The chosen point, and whether a stone may go there. */
  ghost: string;
  allowed: boolean;
}

/** The picture of the board. It takes no input. */
export function Goban({ position, lastMove, pending, marks, viewBox, ghost, allowed }: GobanProps) {
  const { rows, next, line, forbidden } = position;
  const size = rows.length;
  const last = size - 1;
  const labelOffset = marginOf(size) - size / 40;
  const stoneAt = (move: string) => {
    const point = parsePoint(move, size);
    return (point && rows[point.row]?.[point.column]) ?? "";
  };
  const at = (move: string | null | undefined, className: string, content: ComponentChildren) => {
    const point = move && parsePoint(move, size);
    return (
      point && (
        <g key={className + move} class={className} transform={`translate(${point.column} ${point.row})`}>
          {content}
        </g>
      )
    );
  };
  const cursor = parsePoint(ghost, size);
  const ends = [line?.[0], line?.at(-1)].map((move) => move && parsePoint(move, size));

  return (
    <svg viewBox={viewBox} aria-hidden="true">
      <Shading id="b" stops="#74767a #2c2d30 #141415 #050505" lit />
      <Shading id="w" stops="#fff #f9f7f1 #e2ded3 #b3ada0" lit />
      <Shading id="shadow" stops="#2a1500 #2a1500 #2a1500c0 #2a150080 #2a150000" />
      <path
        class="lines"
        d={rows.map((_, index) => `M0 ${index}H${last}M${index} 0V${last}`).join("") + `M0 0H${last}V${last}H0z`}
      />
      <path class="stars" d={starPoints(size)} />
      <g class="labels" font-size={size / 42}>
        {rows.map((_, index) => (
          <>
            <text dy={CENTRED} x={index} y={last + labelOffset}>
              {columnLetter(index).toUpperCase()}
            </text>
            <text dy={CENTRED} x={-labelOffset} y={index}>
              {size - index}
            </text>
          </>
        ))}
      </g>
      {cursor && <path class="crosshair" d={`M0 ${cursor.row}H${last}M${cursor.column} 0V${last}`} />}
      {rows.flatMap((cells, row) =>
        Array.from(cells, (cell, column) =>
          cell === "." ? null : (
            <g key={row * size + column} class="stone" transform={`translate(${column} ${row})`}>
              <Stone colour={cell} />
            </g>
          ),
        ),
      )}
      {next === "black" && !line && forbidden.map((move) => at(move, "forbidden", <path d="m-.2-.2.4.4m0-.4-.4.4" />))}
      {ends[0] && ends[1] && (
        <path
          class="winning-line"
          pathLength={1}
          d={`M${ends[0].column} ${ends[0].row}L${ends[1].column} ${ends[1].row}`}
        />
      )}
      {!pending && at(lastMove, `last-move on-${stoneAt(lastMove ?? "")}`, <circle r=".19" />)}
      {marks?.map(({ move, label, tone }) =>
        at(move, `mark ${tone ?? ""} on-${stoneAt(move)}`, [
          <circle r={label ? 0.4 : 0.22} />,
          <text dy={CENTRED}>{label}</text>,
        ]),
      )}
      {at(pending, `pending on-${next[0]}`, [<Stone colour={next[0]} />, <circle class="ring" r=".25" />])}
      {at(ghost, allowed ? "ghost" : "ghost refused", [
        allowed && <circle r=".47" opacity=".7" fill={`url(#stone-${next[0]})`} />,
        <circle class="ring" r=".58" />,
      ])}
    </svg>
  );
}
