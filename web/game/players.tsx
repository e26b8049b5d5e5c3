import { SEATS } from "../../shared/rules/rules.ts";
import { gameText } from "../../shared/text/game.ts";
import type { GameContext } from "./context.ts";
import { ownSeat } from "./wording.ts";

const MINUTE_MS = 60_000;

export function Players(game: GameContext) {
  const { view, names, table } = game;
  const { SeatBadge } = game.kind;
  return (
    <div class="players">
      {SEATS.map((seat) => {
        const deadline = view.deadlines[seat];
        const notes = [
          view.series && gameText.score(view.series.wins[seat]),
          deadline && gameText.timeLeft(Math.ceil((deadline - table.now()) / MINUTE_MS)),
        ].filter(Boolean);
        const lit = view.toMove.includes(seat) || view.result?.winner === seat;
        return (
          <div class={`player ${lit && view.seats[seat] ? "lit" : ""}`}>
            {SeatBadge && <SeatBadge options={view.options} position={view.position} seat={seat} />}
            <p>
              <b>
                <bdi>{names[seat]}</bdi>
                {seat === ownSeat(game) && view.seats[seat]?.name && <small>{gameText.isYou}</small>}
              </b>
              <small>{notes.join(" · ")}</small>
            </p>
          </div>
        );
      })}
    </div>
  );
}
