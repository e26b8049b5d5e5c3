import type { ComponentType } from "preact";
import type { GameView } from "../../shared/game/view-types.ts";
import type { Random } from "../../shared/rules/random.ts";
import type { KindTypes, PlayView, Seat } from "../../shared/rules/rules.ts";
import type { FormatText } from "../../shared/text/export.ts";
import type { GameContext } from "../game/context.ts";

/** What a screen or a sheet that lies over a game is given. */
export interface StudyProps {
  game: GameContext;
  study: KindWording;
  onClose: () => void;
}

export interface ReviewProps<T extends KindTypes = KindTypes, Review = object> {
  game: GameContext & { view: GameView<T> };
  review: Review;
  /** The kind's own entry, for the shared parts that its review is made of. */
  study: KindWording;
}

export interface KindWording<T extends KindTypes = KindTypes> {
  /** A canonical move, as a player would say it: "H8". */
  nameMove: (move: string) => string;
  /** What a seat plays as, where that has a name: "Black". */
  nameSide?(position: T["position"], seat: Seat): string | undefined;
  /** A move stays where it was made, so the moves of a line can be numbered on the board. */
  numbersMoves?: boolean;
}

/** A kind's `study.tsx`. `Review` is what its reviewer in `kinds/computers.ts` returns. */
export interface KindStudy<T extends KindTypes = KindTypes, Review = object> extends Partial<KindWording<T>> {
  Review?: ComponentType<ReviewProps<T, Review>>;
  /** The hint for a seat that owes a secret, which the computer is never asked for. */
  drawSecret?(view: PlayView<T>, seat: Seat, random: Random): string | undefined;
  /** What to call each of the rules' export formats. */
  formats?: Record<string, FormatText>;
  /** The export that is made to be shared, rather than saved. */
  sharedFormat?: string;
}
