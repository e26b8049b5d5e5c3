import { afterMove, emptyBoard, otherColour } from "../../rules/gomoku/board.ts";
import { sgfColour, sgfPoint, sgfRoot, sgfValue } from "../../rules/gomoku/exports.ts";
import { parsePoint } from "../../rules/gomoku/notation.ts";
import { gomokuRules } from "../../rules/gomoku/rules.ts";
import { isStoneless } from "../../rules/gomoku/turns.ts";
import { COLOURS, type Colour, type GomokuOptions, type GomokuState } from "../../rules/gomoku/types.ts";
import { viewRecord, type PlayedRecord } from "../played.ts";
import { childrenOf, marksAt, moveAt, notedNodes, ROOT, type Tree } from "../tree.ts";
import type { GameRecord } from "../types.ts";
import { OPENING_MOVE, SIGNS, STUDY_WRITER } from "./sgf-names.ts";

const SIGN_NAMES = new Map(Object.entries(SIGNS).map(([name, sign]) => [sign, name]));
/** A library would otherwise fill the memory, or freeze a page. */
const PIECES_A_CHUNK = 100_000;

function annotationsAt(tree: Tree, node: number, boardSize: number): string {
  const comment = tree.comments.get(node);
  const text = (tree.extras.get(node) ?? "") + (comment ? `C${sgfValue(comment)}` : "");
  const values: Record<string, string> = {};
  for (const [name, label] of Object.entries(marksAt(tree, node))) {
    const point = sgfPoint(parsePoint(name, boardSize));
    const sign = SIGN_NAMES.get(label);
    values[sign ?? "LB"] = (values[sign ?? "LB"] ?? "") + (sign ? point : sgfValue(`${point.slice(1, -1)}:${label}`));
  }
  return text + Object.entries(values).flat().join("");
}

interface Waiting {
  node: number;
  /** The colour of its move. */
  colour: Colour;
  /** The state before it, which is followed only through the opening, where not every move is a stone. */
  state: GomokuState;
  opensBranch: boolean;
}

/** A game or a study as SGF, with every variation, comment and mark. It comes a chunk at a time. */
export function* writeStudy(record: PlayedRecord & Pick<GameRecord, "names" | "tree">): Generator<string> {
  const { tree, names } = record;
  const options = record.options as GomokuOptions;
  const { boardSize } = options;
  const view = viewRecord(gomokuRules, record);
  if (!tree) return yield gomokuRules.formats.sgf!.write(view, names);
  const [black, white] = COLOURS.map(
    (colour) =>
      new Map(tree.words.map((move) => [move, `;${sgfColour(colour)}${sgfPoint(parsePoint(move, boardSize))}`])),
  );
  const pieces = [`(;${sgfRoot(view, names)}AP[${STUDY_WRITER}]${annotationsAt(tree, ROOT, boardSize)}\n`];
  const noted = notedNodes(tree);
  const waiting: (Waiting | ")")[] = [];
  function goOnFrom(parent: number, colour: Colour, state: GomokuState) {
    const children = childrenOf(tree!, parent);
    const opensBranch = children.length > 1;
    for (const node of children.reverse()) {
      if (opensBranch) waiting.push(")");
      waiting.push({ node, colour, state, opensBranch });
    }
  }

  goOnFrom(ROOT, options.firstPlayer, emptyBoard(options));
  for (let next; (next = waiting.pop());) {
    if (pieces.length > PIECES_A_CHUNK) yield `${pieces.splice(0).join("")}\n`;
    if (next === ")") {
      pieces.push(next);
      continue;
    }
    const { node, colour, state, opensBranch } = next;
    const move = moveAt(tree, node);
    const inOpening = state.phase !== "play";
    const after = inOpening ? afterMove(state, { seat: state.seat, move }) : state;
    const written =
      inOpening && isStoneless(state) ? `;${OPENING_MOVE}[${move}]` : (colour === "black" ? black : white)!.get(move)!;
    pieces.push(opensBranch ? "(" : "", written, noted[node] ? annotationsAt(tree, node, boardSize) : "");
    goOnFrom(node, inOpening ? after.next : otherColour(colour), after);
  }
  yield `${pieces.join("")})\n`;
}
