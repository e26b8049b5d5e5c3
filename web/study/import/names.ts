import { positionOf } from "../../../shared/rules/play.ts";
import { bySeat, type BySeat } from "../../../shared/rules/rules.ts";
import { gameText } from "../../../shared/text/game.ts";
import { studyOf } from "../../kinds/studies.ts";
import { playFromStart } from "../lines.ts";
import type { ImportedGame } from "./imported-games.ts";

/** What to call each seat: a player whom the record does not name goes by their side. */
export function namesIn(game: ImportedGame): BySeat<string> {
  const start = positionOf(playFromStart(game, []), null);
  return bySeat((seat) => game.names[seat] ?? studyOf(game.kind).nameSide?.(start, seat) ?? gameText.player(seat + 1));
}
