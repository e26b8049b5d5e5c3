import { refuse, type Refusal } from "../rules/refusal.ts";
import { otherSeat, type Seat } from "../rules/rules.ts";
import { refusalText } from "../text/refusals.ts";
import type { ActionType } from "./commands.ts";
import { computerSeat, isFull, type Game, type GameRefusalCode } from "./game.ts";
import { LIMITS } from "./limits.ts";
import { movesKeptByTakeback } from "./offers.ts";

type Condition = (game: Game, seat: Seat) => Refusal<GameRefusalCode> | null;

function needs(
  holds: (game: Game, seat: Seat) => boolean,
  detail: string,
  code: GameRefusalCode = "not_allowed",
): Condition {
  return (game, seat) => (holds(game, seat) ? null : refuse(code, detail));
}

const isPerson = (game: Game, seat: Seat) => game.people.sitters[seat].player !== null;

const running = needs(({ play }) => !play.result, refusalText.gameOver, "game_over");
const opponent = needs(isFull, refusalText.noOpponent);
const humanOpponent = needs((game, seat) => isPerson(game, otherSeat(seat)), refusalText.noOpponent);
const standingOffer = needs(({ offer }) => offer !== null, refusalText.staleOffer, "stale_offer");
const creatorBeforeReply = [
  running,
  needs(({ setup }, seat) => setup.creator === seat, refusalText.creatorOnly),
  needs(({ hasMoved }, seat) => !hasMoved[otherSeat(seat)], refusalText.opponentHasMoved),
];

const CONDITIONS: Record<ActionType, readonly Condition[]> = {
  resign: [running],
  cancel: creatorBeforeReply,
  free_seat: [
    ...creatorBeforeReply,
    humanOpponent,
    needs(
      ({ log }) => log.filter(({ type }) => type === "freed").length < LIMITS.seatFreeings,
      refusalText.freedTooOften,
    ),
  ],
  claim: [running, needs(({ setup }) => setup.clock !== null, refusalText.noClock), humanOpponent],
  offer_draw: [
    running,
    needs(({ play }) => play.rules.hasDraws(play.options), refusalText.noDraws),
    opponent,
    needs((game) => computerSeat(game) === null, refusalText.computerPlaysOn),
  ],
  offer_takeback: [
    running,
    needs(({ play }) => play.rules.openInformation, refusalText.noTakebacks),
    opponent,
    needs((game, seat) => movesKeptByTakeback(game, seat) !== null, refusalText.nothingToTakeBack),
  ],
  rematch: [
    needs(({ play }) => play.result !== null, refusalText.notOverYet),
    needs((game, seat) => isPerson(game, otherSeat(seat)) || computerSeat(game) !== null, refusalText.noOpponent),
  ],
  accept: [standingOffer],
  decline: [standingOffer],
  rename: [],
  chat: [],
  plan: [
    running,
    needs(({ play }) => play.rules.openInformation, refusalText.noPlans),
    needs(({ turns }, seat) => turns[seat] === null, refusalText.planOnOwnTurn),
  ],
};

const ACTION_TYPES = Object.keys(CONDITIONS) as ActionType[];

/** Why this seat may not take this kind of action now, whatever its fields and the time. */
export function objectionTo(game: Game, seat: Seat, type: ActionType): Refusal<GameRefusalCode> | null {
  for (const condition of CONDITIONS[type]) {
    const objection = condition(game, seat);
    if (objection) return objection;
  }
  return null;
}

/** Asking again for a rematch that is agreed does no harm, but there is nothing left to ask. */
export function openActions(game: Game, seat: Seat): ActionType[] {
  return ACTION_TYPES.filter((type) => objectionTo(game, seat, type) === null && !(type === "rematch" && game.rematch));
}
