import { otherSeat, SEATS, type Seat } from "../rules/rules.ts";
import { eraseChat } from "./chat.ts";
import { formerSeatOf, keptSeat, noteDeparted, placeOf, withPeople, withSitter, type Game } from "./game.ts";
import { record } from "./history.ts";
import { openActions } from "./permissions.ts";
import { dropRecoveries, recoveryBy, silenceFormers } from "./recovery.ts";
import { cancel, rename, resign, vacate } from "./seats.ts";

/** A player's seats going to another identity, or to nobody when the player deletes theirs. */
export interface Handover {
  heir: string | null;
  /** When the player asked for it. */
  at: number;
}

/** Resigns from a seat, and leaves nothing of its holder there. */
export function forget(game: Game, seat: Seat, now: number): Game {
  let ended = game.play.result ? game : resign(game, seat, now);
  if (ended.offer) ended = record(ended, { type: "declined", seat }, now);
  const erased = eraseChat(vacate(rename(ended, seat, ""), seat), [seat]);
  // A seat that a merge left behind is the same person's.
  return erased.people.sitters[otherSeat(seat)].stayed ? forget(erased, otherSeat(seat), now) : erased;
}

function pass(game: Game, player: string, seat: Seat, { heir, at }: Handover, now: number): Game {
  if (heir === null) return forget(game, seat, now);
  // Dated from the request, so that if the heir has since handed over too, this game follows the others.
  if (placeOf(game, heir) === null) return withSitter(game, seat, { player: heir, since: at + 1 });
  if (keptSeat(game) === null) return withSitter(game, seat, { stayed: true });
  // Nobody can answer their own challenge.
  return passSeat(cancel(game, game.setup.creator, now), player, { heir, at }, now);
}

function passSeat(game: Game, player: string, handover: Handover, now: number): Game {
  const seat = placeOf(game, player);
  if (seat === null) return game;
  const { since, stayed } = game.people.sitters[seat];
  return stayed || since > handover.at ? game : pass(game, player, seat, handover, now);
}

/** The right to take a seat back follows its key as a seat does. */
function passRights(game: Game, player: string, { heir, at }: Handover): Game {
  return SEATS.reduce((passed, seat) => {
    const { formers } = passed.people.sitters[seat];
    if (!formers.some((former) => former.player === player && former.since <= at)) return passed;
    const inherited = formers.flatMap((former) => {
      if (former.player !== player) return former;
      return heir === null ? [] : { ...former, player: heir, since: at + 1 };
    });
    const silenced = silenceFormers(passed, seat, (former) => heir === null && former.player === player);
    return withSitter(silenced, seat, { formers: inherited });
  }, game);
}

function passRequest(game: Game, player: string, { heir, at }: Handover): Game {
  const request = recoveryBy(game, player);
  if (!request || request.since > at) return game;
  const hasOwnClaim = recoveryBy(game, heir) !== null || formerSeatOf(game, heir) !== null;
  if (heir === null || hasOwnClaim) return dropRecoveries(game, (each) => each === request);
  const inherited = { ...request, player: heir, since: at + 1 };
  return withPeople(game, { recoveries: game.people.recoveries.map((each) => (each === request ? inherited : each)) });
}

/** After a merge a key may hold a seat and also have a claim to one. To its own seat, that proves who it always was. */
function dropOwnClaims(game: Game): Game {
  const tidied = SEATS.reduce((each, seat) => {
    const { player, formers, blind } = each.people.sitters[seat];
    const own = formers.findIndex((former) => former.player === player);
    const earlier = own < 0 ? formers : formers.slice(0, own);
    const others = earlier.filter((former) => placeOf(each, former.player) === null);
    const silenced = silenceFormers(each, seat, (former) => former.player !== player && !others.includes(former));
    return withSitter(silenced, seat, { formers: others, blind: formers[own]?.knowsSecret ? undefined : blind });
  }, game);
  const told = noteDeparted(game, tidied);
  return dropRecoveries(told, ({ player }) => placeOf(told, player) !== null);
}

/** Changes nothing where the player held no seat when they asked. A seat stays when the heir holds the other one. */
export function handOver(game: Game, player: string, handover: Handover, now: number): Game {
  const passed = passRequest(passRights(passSeat(game, player, handover, now), player, handover), player, handover);
  if (passed === game) return game;
  const tidied = dropOwnClaims(passed);
  // A change of key shows nowhere, unless it settles who set a seat's code, or what its holder may do.
  const shownIn = (each: Game, seat: Seat) => [each.people.sitters[seat].blind, openActions(each, seat)].join();
  const isShown = SEATS.some((seat) => shownIn(game, seat) !== shownIn(tidied, seat));
  const { listEdits, publicEdits } = tidied.people;
  return withPeople(tidied, { listEdits: listEdits + 1, publicEdits: publicEdits + Number(isShown) });
}
