import { rulesFor } from "../rules/index.ts";
import { applyMove, rewindPlay, seatsToMove, startPlay, type Play } from "../rules/play.ts";
import { bySeat, otherSeat, withSeat, type Seat } from "../rules/rules.ts";
import type { GameEvent, Happening, Moved } from "./events.ts";
import type { Game, History, News } from "./game.ts";

/** The event being applied, with its place in the log. Turns and offers are named by that place, so none repeats. */
interface Step {
  number: number;
  at: number;
}

function turnsIn(play: Play, { number, at }: Step, kept: History["turns"] = [null, null]): History["turns"] {
  const toMove = seatsToMove(play);
  return bySeat((seat) => (toMove.includes(seat) ? (kept[seat] ?? { id: `${number}.${seat}`, since: at }) : null));
}

/** Tells the other seat; the seat that acted has evidently seen everything. */
function newsFrom(actor: Seat | null, type: News["type"], { number }: Step): History["news"] {
  return bySeat((seat) => (seat === actor ? null : { type, number }));
}

function afterMove(history: History, event: Moved, step: Step): Partial<History> {
  const { seat, via } = event;
  const other = otherSeat(seat);
  const play = applyMove(history.play, event);
  const turns = turnsIn(play, step, withSeat(history.turns, seat, null));
  if (via === "carried") return { play, turns, carried: play.moves.length };

  // A draw offer stands until its receiver moves. A conditional move is no answer: nobody was there to read it.
  const { offer } = history;
  const offerStands = offer?.type === "draw" && !play.result && (offer.by === seat || via === "plan");
  const passesTurn = turns[other] !== null && history.turns[other] === null;
  let news = withSeat(history.news, seat, null);
  if (play.result) news = newsFrom(via === "plan" ? null : seat, "result", step);
  else if (passesTurn) news = newsFrom(seat, "turn", step);
  return { play, turns, news, offer: offerStands ? offer : null, hasMoved: withSeat(history.hasMoved, seat, true) };
}

function changesOf(history: History, event: GameEvent, step: Step): Partial<History> {
  const { play, turns, seated, offersMade, rematch } = history;
  switch (event.type) {
    case "created":
      throw new Error("A log has one beginning.");
    case "joined":
      // The clock starts here, but a move already on its way keeps its turn.
      return {
        seated: withSeat(seated, event.seat, true),
        turns: bySeat((seat) => turns[seat] && { id: turns[seat].id, since: step.at }),
        news: seated[otherSeat(event.seat)] ? newsFrom(event.seat, "joined", step) : history.news,
      };
    case "freed":
      return {
        seated: withSeat(seated, event.seat, false),
        turns: turnsIn(play, step, withSeat(turns, event.seat, null)),
        offer: null,
        offersMade: withSeat(offersMade, event.seat, 0),
        news: [null, null],
      };
    case "moved":
      return afterMove(history, event, step);
    case "offered":
      return {
        offer: { id: String(step.number), type: event.offer, by: event.seat },
        offersMade: withSeat(offersMade, event.seat, offersMade[event.seat] + 1),
        news: newsFrom(event.seat, "offer", step),
      };
    case "declined":
      return { offer: null };
    case "took_back": {
      const rewound = rewindPlay(play, event.keep);
      return {
        play: rewound,
        turns: turnsIn(rewound, step),
        offer: null,
        news: newsFrom(event.seat, "takeback", step),
      };
    }
    case "ended":
      return {
        play: { ...play, result: event.result },
        turns: [null, null],
        offer: null,
        news: newsFrom(event.seat, "result", step),
      };
    case "rematch_agreed":
      return { offer: null, rematch: { gameId: event.gameId, acceptedBy: event.seat, started: false } };
    case "rematch_started":
      return { rematch: rematch && { ...rematch, started: true } };
  }
}

function evolve<Subject extends History>(history: Subject, event: GameEvent): Subject {
  const log = [...history.log, event];
  return { ...history, ...changesOf(history, event, { number: log.length, at: event.at }), log, activeAt: event.at };
}

export function record(game: Game, happening: Happening, now: number): Game {
  return evolve(game, { ...happening, at: now });
}

/** Adds up a log. Nothing is judged again, so whatever was once accepted always replays. */
export function replay([first, ...rest]: readonly GameEvent[]): History {
  if (first?.type !== "created") throw new Error("A log begins with its game's creation.");
  const play = startPlay(rulesFor(first.kind), first.options);
  const beginning: History = {
    log: [first],
    setup: first,
    createdAt: first.at,
    activeAt: first.at,
    play,
    carried: 0,
    seated: [false, false],
    hasMoved: [false, false],
    turns: turnsIn(play, { number: 1, at: first.at }),
    offer: null,
    offersMade: [0, 0],
    rematch: null,
    news: [null, null],
  };
  return rest.reduce(evolve, beginning);
}
