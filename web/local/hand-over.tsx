import "../app/layout.css";
import type { GameView } from "../../shared/game/view-types.ts";
import { otherSeat, type Seat } from "../../shared/rules/rules.ts";
import { gameText } from "../../shared/text/game.ts";
import { localText as text } from "../../shared/text/local.ts";
import { PHONE } from "../app/icons.ts";
import { useKind } from "../kinds/index.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";

interface HandOverProps {
  view: GameView;
  to: Seat;
  setsSecret: boolean;
  onReady: () => void;
}

/** Stands in for the board while the device changes hands. */
export function HandOver({ view, to, setsSecret, onReady }: HandOverProps) {
  const nameOf = (seat: Seat) => view.seats[seat]?.name || text.players[seat];
  const last = view.moves.at(-1);
  const kind = useKind(view.kind);
  return (
    <div class="message emblem arrives">
      <Icon path={PHONE} />
      <h2>{text.passTo(nameOf(to))}</h2>
      <p class="muted">
        {last && kind && gameText.did(nameOf(last.seat), kind.describeMove(view, view.moves.length - 1))}{" "}
        {setsSecret && text.setSecret(nameOf(otherSeat(to)))}
      </p>
      <Button look="primary" onClick={onReady}>
        {text.ready(nameOf(to))}
      </Button>
    </div>
  );
}
