import { visibleMoves } from "../../check-move.ts";
import { oneLine } from "../../one-line.ts";
import { otherSeat, type BySeat, type ExportFormat, type PlayView, type Seat } from "../../rules.ts";
import { otherColour } from "../board.ts";
import { columnLetter, parsePoint, type Point } from "../notation.ts";
import type { Colour, Gomoku } from "../types.ts";
import { describeSettings, USUAL_SIZE } from "./settings.ts";

type View = PlayView<Gomoku>;
type Names = BySeat<string | null>;

const SGF_MOVES_A_LINE = 12;
const SGF_REASONS: Record<string, string> = { resigned: "R", timeout: "T" };

/** Other programs know nothing of Swap2's choices, so a record holds the stones, and names the players by colour. */
function stonesAndPasses({ moves, options }: View): string[] {
  return visibleMoves(moves).filter((move) => move === "pass" || parsePoint(move, options.boardSize));
}

/** Null for a pass. */
function pointsOf(view: View): (Point | null)[] {
  return stonesAndPasses(view).map((move) => parsePoint(move, view.options.boardSize));
}

/** Until Swap2 has settled the colours, the seat that opened counts as Black. */
function blackSeat({ position }: View): Seat {
  return position.colours[1] === "black" ? 1 : 0;
}

function nameOf(view: View, names: Names, colour: Colour): string {
  return oneLine(names[colour === "black" ? blackSeat(view) : otherSeat(blackSeat(view))] ?? "");
}

/** Null for a draw, and undefined for a game that has no result or was called off. */
function winningColour(view: View): Colour | null | undefined {
  if (!view.result || view.result.reason === "cancelled") return undefined;
  if (view.result.winner === null) return null;
  return view.result.winner === blackSeat(view) ? "black" : "white";
}

function sgfResult(view: View): string {
  const winner = winningColour(view);
  if (!winner) return winner === null ? "0" : "";
  return `${winner === "black" ? "B" : "W"}+${SGF_REASONS[view.result?.reason ?? ""] ?? ""}`;
}

function writeSgf(view: View, names: Names): string {
  const { boardSize, firstPlayer } = view.options;
  const fields = {
    FF: "4",
    GM: "4",
    CA: "UTF-8",
    SZ: String(boardSize),
    RU: describeSettings(view.options),
    PB: nameOf(view, names, "black"),
    PW: nameOf(view, names, "white"),
    RE: sgfResult(view),
  };
  const root = Object.entries(fields).map(([name, value]) => value && `${name}[${value.replace(/[\\\]]/g, "\\$&")}]`);
  const nodes = pointsOf(view).map((point, index) => {
    const colour = (index % 2 === 0) === (firstPlayer === "black") ? "B" : "W";
    const letters = point ? columnLetter(point.column) + columnLetter(point.row) : "";
    return `${index % SGF_MOVES_A_LINE === 0 ? "\n" : ""};${colour}[${letters}]`;
  });
  return `(;${root.join("")}${nodes.join("")})\n`;
}

/** The format has no escapes, so a name that could pass for any other line is put in quotes. */
function psqName(name: string): string {
  if (name === "") return "?";
  return /^\p{L}[^,]*$/u.test(name) && !/kvork/i.test(name) ? name : `"${name}"`;
}

function writePsq(view: View, names: Names): string {
  const { boardSize, firstPlayer } = view.options;
  const winner = winningColour(view);
  const result = winner === undefined ? "" : `, ${winner ? `${winner} won` : "drawn"}`;
  const lines = [
    `Piskvorky ${boardSize}x${boardSize}, 0:0, 0`,
    ...pointsOf(view).map((point) => (point ? `${point.column + 1},${point.row + 1},0` : "0,0,0")),
    ...[firstPlayer, otherColour(firstPlayer)].map((colour) => psqName(nameOf(view, names, colour))),
    "-1",
    describeSettings(view.options) + result,
  ];
  return `${lines.join("\n")}\n`;
}

/** Just the string for the usual game, so that it pastes into any program; otherwise the settings go above it. */
function writeMoves(view: View): string {
  const { boardSize } = view.options;
  const moves = stonesAndPasses(view).join("");
  const settings = describeSettings(view.options);
  const isUsual = boardSize === USUAL_SIZE && settings === "freestyle" && moves !== "";
  return `${isUsual ? "" : `${boardSize}x${boardSize} ${settings}\n`}${moves}\n`;
}

export const GOMOKU_FORMATS: Record<string, ExportFormat<Gomoku>> = {
  sgf: { extension: "sgf", mediaType: "application/x-go-sgf", write: writeSgf },
  psq: { extension: "psq", mediaType: "text/plain", write: writePsq },
  moves: { extension: "txt", mediaType: "text/plain", write: writeMoves },
};
