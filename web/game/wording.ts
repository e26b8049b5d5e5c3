import type { GameView } from "../../shared/game/view-types.ts";
import { bySeat, otherSeat, type BySeat, type Result, type Seat } from "../../shared/rules/rules.ts";
import { gameText } from "../../shared/text/game.ts";
import type { GameContext } from "./context.ts";

/** The viewer's seat, unless both players share the screen and "you" could mean either. */
export const ownSeat = ({ table, view }: Pick<GameContext, "table" | "view">) => (table.passAndPlay ? null : view.you);

export function namesOf(game: Pick<GameContext, "table" | "view">): BySeat<string> {
  const own = ownSeat(game);
  return bySeat((seat) => {
    const sitter = game.view.seats[seat];
    if (!sitter) return gameText.freeSeat;
    if (sitter.level) return gameText.computer(sitter.level);
    return sitter.name || (own === null ? gameText.player(seat + 1) : own === seat ? gameText.you : gameText.opponent);
  });
}

/** Who sits opposite the viewer; nobody for a spectator. */
export const opponentOf = ({ you, seats }: GameView) => (you === null ? null : seats[otherSeat(you)]);

const subject = (game: GameContext, seat: Seat) => (seat === ownSeat(game) ? gameText.you : game.names[seat]);

function describeMove(game: GameContext, index: number): string {
  const played = game.view.moves[index];
  return played ? gameText.did(subject(game, played.seat), game.kind.describeMove(game.view, index)) : "";
}

function describeResult(game: GameContext, { winner, reason }: Result): [string, string] {
  const ownEnd = game.kind.describeEnd(game.view) ?? "";
  if (winner === null) {
    return [reason === "cancelled" ? gameText.cancelled : gameText.drawn, gameText.draws[reason] ?? ownEnd];
  }
  return [
    winner === ownSeat(game) ? gameText.youWon : gameText.won(game.names[winner]),
    reason === "resigned" || reason === "timeout" ? gameText[reason](subject(game, otherSeat(winner))) : ownEnd,
  ];
}

/** What is happening: a headline, and a line under it. */
export function statusOf(game: GameContext, sending: boolean): [string, string] {
  const { view, names, shown, kind } = game;
  const { you, moves, toMove } = view;
  const latest = describeMove(game, shown - 1);
  const mover = names[toMove[0] ?? 0];
  if (shown < moves.length) return [gameText.step(shown, moves.length), latest];
  if (view.result) return describeResult(game, view.result);
  if (sending) return [gameText.sending, gameText.keepOpen];
  if (you === null) {
    const terms = view.clock ? gameText.pace(view.clock.daysPerMove) : gameText.noAccount;
    if (view.status === "waiting") return [gameText.invited(view.seats[view.creator]?.name), terms];
    return [toMove.length > 1 ? gameText.bothMove : gameText.moveOf(mover), latest];
  }
  if (view.turn) {
    return [game.table.passAndPlay ? gameText.moveOf(names[you]) : gameText.yourMove, kind.prompt(view, you) || latest];
  }
  const opponent = opponentOf(view);
  const awaited = opponent?.name || opponent?.level ? mover : opponent ? gameText.yourOpponent : gameText.aFriend;
  return [gameText.waitingFor(awaited), latest];
}
