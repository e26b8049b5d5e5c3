import { afterMove, emptyBoard } from "../../rules/gomoku/board.ts";
import { COLOURS, type Colour, type Gomoku, type GomokuOptions } from "../../rules/gomoku/types.ts";
import type { PlayView, Seat } from "../../rules/rules.ts";
import type { Reviewing } from "../computer.ts";
import { BLACK, NO_CELL } from "./board.ts";
import { Prover } from "./prover.ts";
import { DECISIVE, WIN, winningChance } from "./scores.ts";
import type { Search } from "./search.ts";
import { cellOf, colourNumber, moveOf, newSearch, nodesFor } from "./setup.ts";
import { FIVE } from "./shapes.ts";
import { think } from "./think.ts";

/** A move at which the game turned. */
export interface GomokuFinding {
  /** Which of the game's moves it is, from 0. */
  index: number;
  seat: Seat;
  colour: Colour;
  /** What was played. */
  move: string;
  /** What the engine would have played instead, if it knows better. */
  better: string | null;
  /**
   * Moves of both sides, to be played after the game's first `index` moves. For a missed win it starts with the winning
   * move. For the losing move it starts with that move, and shows how it is punished.
   */
  line: string[];
  /** The win in `line` is proved against every defence. Otherwise it is the engine's opinion. */
  forced: boolean;
}

export interface GomokuReview {
  /** Black's chance of winning, from 0 to 1 with a draw as a half: at the start, and then after each move. */
  evaluations: number[];
  missedWins: GomokuFinding[];
  /** The move from which the loser never recovered; null in a level game, or one lost in the Swap2 opening. */
  losingMove: GomokuFinding | null;
}

interface Turn {
  seat: Seat;
  move: string;
  cell: number;
  /** The colour of the next stone when the move was made. */
  colour: number;
  inOpening: boolean;
}

/** The engine's view of the position before a turn, for the colour to move. */
interface Verdict {
  colour: number;
  score: number;
  best: number;
}

/** Below this chance a game that ends without a seen win, by resignation say, counts as lost. */
const HOPELESS = 0.1;
/** A slower win is not a missed one. */
const STILL_WINNING = 0.95;
const LONGEST_OPINION = 15;
const PROOF_BUDGETS = 3;
/** The part of the progress bar for the evaluations. The rest is for the lines. */
const EVALUATING_SHARE = 0.85;

function listTurns(options: GomokuOptions, moves: PlayView["moves"]): { turns: Turn[]; next: number } {
  let state = emptyBoard(options);
  const turns = moves.map(({ seat, move }) => {
    if (move === null) throw new TypeError("A Gomoku game has no hidden moves.");
    const { next, phase } = state;
    state = afterMove(state, { seat, move });
    return {
      seat,
      move,
      cell: cellOf(move, options.boardSize),
      colour: colourNumber(next),
      inOpening: phase !== "play",
    };
  });
  return { turns, next: colourNumber(state.next) };
}

function showPosition({ board }: Search, turns: readonly Turn[], count: number): void {
  while (board.stones > 0) board.undo();
  for (const { cell, colour } of turns.slice(0, count)) if (cell !== NO_CELL) board.place(cell, colour);
}

function scoreFor(colour: number, verdict: Verdict): number {
  return verdict.colour === colour ? verdict.score : 0 - verdict.score;
}

function judge(search: Search, colour: number, nodes: number): Verdict {
  const { cell, score } = think(search, colour, { nodes, needsScore: true });
  return { colour, score, best: cell };
}

function judgeEnd(search: Search, turns: readonly Turn[], colour: number, nodes: number): Verdict {
  const last = turns.at(-1);
  showPosition(search, turns, turns.length - 1);
  const won = last !== undefined && last.cell !== NO_CELL && search.board.threat(last.cell, last.colour) === FIVE;
  if (won) return { colour, score: -WIN, best: NO_CELL };
  if (last?.move === "pass" && turns.at(-2)?.move === "pass") return { colour, score: 0, best: NO_CELL };
  showPosition(search, turns, turns.length);
  return judge(search, colour, nodes);
}

/** Works backwards from the end, so that what a later position showed informs the earlier ones. */
function judgeAll(
  search: Search,
  turns: readonly Turn[],
  next: number,
  nodes: number,
  report: (fraction: number) => void,
): Verdict[] {
  const verdicts = [judgeEnd(search, turns, next, nodes)];
  for (let index = turns.length - 1; index >= 0; index--) {
    report(verdicts.length / (turns.length + 1));
    const { cell, colour, inOpening } = turns[index]!;
    showPosition(search, turns, index);
    let verdict = judge(search, colour, nodes);
    const played = scoreFor(colour, verdicts[0]!);
    // The later search saw a move farther, but one that is blind to a win must not wipe out a win seen here.
    const laterKnowsBetter = played > verdict.score || (cell === verdict.best && verdict.score < DECISIVE);
    if (!inOpening && laterKnowsBetter) verdict = { colour, score: played, best: cell };
    verdicts.unshift(verdict);
  }
  return verdicts;
}

/** How the engine expects the game to go on from the board's position. */
function opinion(search: Search, first: number, nodes: number, firstCell?: number): number[] {
  const { board } = search;
  const line: number[] = [];
  for (let colour = first; line.length < LONGEST_OPINION; colour ^= 1) {
    const cell =
      (line.length === 0 ? firstCell : undefined) ??
      think(search, colour, { nodes: Math.ceil(nodes / LONGEST_OPINION) }).cell;
    if (cell === NO_CELL) break;
    line.push(cell);
    if (board.threat(cell, colour) === FIVE) break;
    board.place(cell, colour);
  }
  return line;
}

function findMissedWins(turns: readonly Turn[], verdicts: readonly Verdict[]): number[] {
  return turns.flatMap(({ cell, colour, inOpening }, index) => {
    const { score, best } = verdicts[index]!;
    const letSlip = winningChance(scoreFor(colour, verdicts[index + 1]!)) < STILL_WINNING;
    return !inOpening && score > DECISIVE && best !== cell && letSlip ? index : [];
  });
}

function findLosingMove(turns: readonly Turn[], verdicts: readonly Verdict[]): number | null {
  const end = verdicts.at(-1)!;
  const loser = end.score < 0 ? end.colour : end.colour ^ 1;
  const isLost = (verdict: Verdict) => {
    const score = scoreFor(loser, verdict);
    return Math.abs(end.score) > DECISIVE ? score < -DECISIVE : winningChance(score) < HOPELESS;
  };
  if (!isLost(end)) return null;
  const index = turns.findLastIndex(
    ({ colour, inOpening }, at) => colour === loser && !inOpening && !isLost(verdicts[at]!),
  );
  return index < 0 ? null : index;
}

export function reviewGomoku(
  { options, moves }: Pick<PlayView<Gomoku>, "options" | "moves">,
  { budgetMs, onProgress }: Reviewing,
): GomokuReview {
  const nodes = nodesFor(options, budgetMs);
  const search = newSearch(options, 4 * nodes);
  const prover = new Prover(search);
  const { turns, next } = listTurns(options, moves);
  const verdicts = judgeAll(search, turns, next, nodes, (fraction) => onProgress?.(EVALUATING_SHARE * fraction));
  const missed = findMissedWins(turns, verdicts);
  const losing = findLosingMove(turns, verdicts);
  const named = (cell: number) => moveOf(cell, options.boardSize);

  let explained = 0;
  /** The finding for a move, whose winning line starts `skip` moves after the position before it. */
  const explain = (index: number, skip: 0 | 1): GomokuFinding => {
    onProgress?.(EVALUATING_SHARE + ((1 - EVALUATING_SHARE) * explained++) / (missed.length + 1));
    const { seat, move, cell, colour } = turns[index]!;
    const winner = verdicts[index + skip]!;
    showPosition(search, turns, index + skip);
    const proof = winner.score > DECISIVE ? prover.prove(winner.colour, PROOF_BUDGETS * nodes) : null;
    const line = (proof ?? opinion(search, winner.colour, nodes, winner.best)).map(named);
    const { best } = verdicts[index]!;
    const better = skip === 0 ? line[0]! : best === cell ? null : named(best);
    return {
      index,
      seat,
      colour: COLOURS[colour]!,
      move,
      better,
      line: skip === 0 ? line : [move, ...line],
      forced: proof !== null,
    };
  };

  const review = {
    evaluations: verdicts.map((verdict) => Math.round(1000 * winningChance(scoreFor(BLACK, verdict))) / 1000),
    // A proof that begins with the very move played shows that nothing was missed.
    missedWins: missed.map((index) => explain(index, 0)).filter(({ move, better }) => move !== better),
    losingMove: losing === null ? null : explain(losing, 1),
  };
  onProgress?.(1);
  return review;
}
