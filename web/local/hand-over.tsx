import "../app/layout.css";
import type { GameView } from "../../shared/game/view-types.ts";
import { otherSeat, type Seat } from "../../shared/rules/rules.ts";
import { localText as text } from "../../shared/text/local.ts";
import { PHONE } from "../app/icons.ts";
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
  return (
    <div class="message emblem arrives">
      <Icon path={PHONE} />
      <h2>{text.passTo(nameOf(to))}</h2>
      <p class="muted">{setsSecret ? text.setSecret(nameOf(otherSeat(to))) : text.secretHidden}</p>
      <Button look="primary" onClick={onReady}>
        {text.ready(nameOf(to))}
      </Button>
    </div>
  );
}
