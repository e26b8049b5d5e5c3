import { positionOf, seatsToMove, viewPlay } from "../rules/play.ts";
import { bySeat, otherSeat, type Seat, type Viewer } from "../rules/rules.ts";
import { deadlinesOf, expiresAt } from "./clock.ts";
import { seriesOf } from "./create.ts";
import { computerSeat, isFull, type Game } from "./game.ts";
import { openActions } from "./permissions.ts";
import type { GameSummary, GameView, Status } from "./view-types.ts";

/** Counts only what this viewer can see, so that the version itself gives nothing away. */
export function versionFor({ log, people, chat }: Game, viewer: Viewer): number {
  const seenByAll = log.length + people.publicEdits;
  return viewer === null ? seenByAll : seenByAll + chat.edits + people.sitters[viewer].privateEdits;
}

function statusOf(game: Game): Status {
  if (game.play.result) return "over";
  return isFull(game) ? "playing" : "waiting";
}

function seatsOf(game: Game): GameView["seats"] {
  return bySeat((seat) => {
    if (!game.seated[seat]) return null;
    const { name } = game.people.sitters[seat];
    return game.setup.computer && seat === computerSeat(game) ? { name, level: game.setup.computer.level } : { name };
  });
}

/** Built up field by field: nothing reaches a view unless it is named here. */
export function viewGame(game: Game, viewer: Viewer): GameView {
  const { setup, rematch } = game;
  const { options, position, moves, result } = viewPlay(game.play, viewer);
  const sitter = viewer === null ? null : game.people.sitters[viewer];
  return {
    id: game.id,
    kind: setup.kind,
    options,
    version: versionFor(game, viewer),
    status: statusOf(game),
    seats: seatsOf(game),
    you: viewer,
    toMove: seatsToMove(game.play),
    turn: viewer === null ? null : (game.turns[viewer]?.id ?? null),
    moves,
    result,
    position,
    creator: setup.creator,
    carried: game.carried,
    clock: setup.clock,
    deadlines: deadlinesOf(game),
    expiresAt: expiresAt(game),
    offer: game.offer,
    actions: viewer === null ? [] : openActions(game, viewer),
    series: setup.rematchOf || rematch ? seriesOf(game) : null,
    links: {
      rematch: rematch?.started ? rematch.gameId : null,
      rematchOf: setup.rematchOf?.id ?? null,
      continues: setup.continues,
      continuedIn: sitter?.continuedIn ?? null,
    },
    chat: viewer === null ? [] : game.chat.messages,
    plan: sitter && !result ? sitter.plan : [],
  };
}

/** An export is made to be passed on, so it shows the play as a spectator sees it: not even your own code before the end. */
export function viewForExport(game: Game, viewer: Viewer): GameView {
  return { ...viewGame(game, viewer), ...viewPlay(game.play, null), plan: [] };
}

export function summarise(game: Game, seat: Seat): GameSummary {
  const deadlines = deadlinesOf(game);
  return {
    id: game.id,
    kind: game.setup.kind,
    status: statusOf(game),
    yourTurn: game.turns[seat] !== null,
    you: seat,
    seats: seatsOf(game),
    options: game.play.options,
    position: positionOf(game.play, seat),
    moveCount: game.play.moves.length,
    result: game.play.result,
    offer: game.offer,
    deadline: deadlines[seat] ?? deadlines[otherSeat(seat)],
    expiresAt: expiresAt(game),
    updatedAt: game.activeAt,
  };
}
