import { seatOf, type Game } from "../../shared/game/game.ts";
import { otherSeat, type Seat } from "../../shared/rules/rules.ts";
import { scopedTo, type Receipt } from "../shell/receipts.ts";

/** A name for each holder's time in a seat, the latest first. They come from the log, which no change of key alters. */
function tenuresOf({ setup, people, log }: Game, seat: Seat): string[] {
  const holder = seat === setup.creator ? "creator" : `guest ${people.freed.length}`;
  const starts = log.flatMap((event, index) =>
    (event.type === "seat_recovered" || event.type === "seat_reclaimed") && event.seat === seat ? index + 1 : [],
  );
  return [0, ...starts].toReversed().map((start) => `${holder} from ${start}`);
}

/**
 * The receipts that would show a request to be a repeat. The first is the one to keep. A page may send a message again
 * days later, under a token that has replaced the one which first sent it, so a player's receipts belong to their seat.
 * The `earlier` ones, from before it changed hands, may be somebody else's, so they do not use a key up.
 */
export function receiptsOf(game: Game, player: string, receipt: Receipt | null): Record<"own" | "earlier", Receipt[]> {
  const [seat, bare] = [seatOf(game, player), receipt?.bare];
  if (!receipt || seat === null || !bare) return { own: receipt ? [receipt] : [], earlier: [] };
  // A seat that a merge left behind is the same person's.
  const seats = game.people.sitters.some(({ stayed }) => stayed) ? [seat, otherSeat(seat)] : [seat];
  const bySeat = seats.map((each) => tenuresOf(game, each).map((tenure) => scopedTo(tenure, bare)));
  return { own: [...bySeat.map((all) => all[0]!), receipt], earlier: bySeat.flatMap((all) => all.slice(1)) };
}
