// A game's side of belonging to a group: what the group may tell it to be, and what it tells the group.
import type { Kind } from "../rules/kinds.ts";
import { otherSeat, SEATS, type BySeat, type MoveView, type Result, type Seat } from "../rules/rules.ts";
import { deadlinesOf } from "./clock.ts";
import { createGame } from "./create.ts";
import type { Clock, GroupTerms } from "./events.ts";
import { isFull, withPeople, withSitter, type Decision, type Game, type Moment } from "./game.ts";
import { forget } from "./handover.ts";
import { playMove } from "./moves.ts";
import { giveSeat, returnSeat } from "./recovery.ts";
import { resign, sitDown, type Newcomer } from "./seats.ts";
import { isPrivate, unseal } from "./secrets.ts";
import { viewGame } from "./view.ts";

/** A place that a host granted to another key, or that its former key took back. Later ones have higher numbers. */
export interface Pass {
  number: number;
  player: string | null;
  since: number;
  name: string;
  reclaimed: boolean;
}

/** All that a group wants of one game. It can be given any number of times. */
export interface GameOrder {
  id: string;
  group: GroupTerms;
  kind: Kind;
  options: object;
  clock: Clock | null;
  language: string;
  /** Seat 0's first move, in one code for all. */
  code: string | null;
  players: BySeat<Newcomer>;
  /** A challenge: this seat waits for its player to accept. */
  kept: Seat | null;
  /** Whose name a host has removed. */
  removed: BySeat<boolean>;
  /** The latest time that each member's place changed hands. */
  passes: BySeat<Pass | null>;
  /** The seat of a member who has left the group. */
  loser: Seat | null;
  /** Whether the group is over. */
  over: boolean;
}

/** How a game stands, in nothing but what the group's spectators may see. This shape is stored. */
export interface GameReport {
  id: string;
  revision: number;
  result: Result | null;
  toMove: readonly Seat[];
  moveCount: number;
  deadline: number | null;
  position: object | null;
  moves: readonly MoveView[] | null;
  endedAt: number | null;
  /** A challenge that has yet to be answered. */
  waiting: boolean;
  /** The seats that lost on time without a move. */
  absent: readonly Seat[];
  /** The seats that another key played for a while, so that a loss is not their holder's. */
  excused: readonly Seat[];
}

/** The group checked all of this when it was made. */
function surely(decision: Decision): Game {
  if (!decision.ok) throw new Error(`A group's game could not be made (${decision.reason}).`);
  return decision.value;
}

function make(order: GameOrder, moment: Moment): Game {
  const { id, group, kind, options, clock, language, code, players, kept } = order;
  const seat = otherSeat(kept ?? 1);
  const [first, second] = [players[seat], players[otherSeat(seat)]];
  // The two members may just have merged, and nobody plays themselves.
  const guest = first.player === second.player ? null : second.player;
  const keptFor = kept === null || guest === null ? undefined : { player: guest, name: second.name };
  const request = { kind, options, clock, language, group, seat, keptFor, bot: first.bot };
  const created = surely(createGame(id, "", request, moment));
  // Each seat is as old as its place in the group, so that it follows a change of key which came in between.
  const hosted = withSitter(created, seat, { player: first.player, name: first.name, since: first.since });
  if (keptFor) return withSitter(hosted, otherSeat(seat), { since: second.since });
  if (kept !== null) return resign(hosted, seat, moment.now);
  const ready = code === null ? hosted : surely(playMove(hosted, 0, code, moment));
  // A name in a seat that no key holds could never be erased.
  const full = sitDown(ready, 1, { ...second, player: guest, name: guest ? second.name : "" }, moment.now);
  return first.player === second.player ? resign(full, 1, moment.now) : full;
}

function followPass(game: Game, seat: Seat, pass: Pass | null, isNew: boolean, now: number): Game {
  const { sitters } = game.people;
  if (!pass || pass.number <= (sitters[seat].passes ?? 0)) return game;
  const noted = withSitter(game, seat, { passes: pass.number });
  // A game that was made after the pass has the right holder, who may not be the one that set its code.
  if (isNew)
    return withSitter(noted, seat, {
      blind: game.play.moves.some((each) => each.secret && each.seat === seat) || undefined,
    });
  const [{ player, excused }, opposite] = [sitters[seat], sitters[otherSeat(seat)]];
  if (player === null || player === pass.player) return noted;
  // Since a merge, both places are one player's. Nobody plays themselves, and the key that lost the place must go.
  if (pass.player !== null && pass.player === opposite.player && !opposite.stayed) {
    const kept = { passes: pass.number, excused: game.play.result ? excused : true } as const;
    return withSitter(forget(game, seat, now), seat, kept);
  }
  return pass.reclaimed ? returnSeat(noted, seat, pass, now) : giveSeat(noted, seat, pass, now);
}

function removeName(game: Game, seat: Seat): Game {
  const { name, nameless, formers } = game.people.sitters[seat];
  if (nameless && name === "") return game;
  const unnamed = formers.map((former) => ({ ...former, name: "" }));
  const removed = withSitter(game, seat, { name: "", nameless: true, formers: unnamed });
  return withPeople(removed, { publicEdits: game.people.publicEdits + 1 });
}

export function followOrder(existing: Game | null, order: GameOrder, moment: Moment): Game {
  let game = existing ?? make(order, moment);
  // A key that is moving from one seat to the other leaves first.
  const isCrossing = order.passes[0]?.player === game.people.sitters[1].player;
  for (const seat of isCrossing ? SEATS.toReversed() : SEATS) {
    game = followPass(game, seat, order.passes[seat], existing === null, moment.now);
    if (order.removed[seat]) game = removeName(game, seat);
  }
  if (order.loser !== null && !game.play.result) return resign(game, order.loser, moment.now);
  return order.over ? unseal(game, moment.now) : game;
}

export function reportOf(game: Game): GameReport {
  const { result, toMove, position, moves } = viewGame(game, null);
  const deadlines = deadlinesOf(game).filter((deadline) => deadline !== null);
  return {
    id: game.id,
    revision: game.log.length,
    result,
    toMove,
    // Not the view's count, which leaves out the guess that found a sealed code.
    moveCount: game.play.moves.length,
    deadline: deadlines.length > 0 ? Math.min(...deadlines) : null,
    position: isPrivate(game) ? null : position,
    moves: isPrivate(game) ? null : moves,
    endedAt: game.log.find((event) => "result" in event)?.at ?? null,
    waiting: !result && !isFull(game),
    absent: SEATS.filter((seat) => result?.reason === "timeout" && result.winner !== seat && !game.hasMoved[seat]),
    excused: SEATS.filter((seat) => game.people.sitters[seat].excused),
  };
}
