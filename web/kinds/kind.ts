import type { ComponentChildren, ComponentType } from "preact";
import type { BySeat, KindTypes, OpenRules, PlayView, Seat, Viewer } from "../../shared/rules/rules.ts";

/** Something to point out on the board: a hint, a review's verdict, a planned line. */
export interface Mark {
  /** The canonical move that it is about. The board decides where that shows, if anywhere. */
  move: string;
  /** One or two characters, such as a move number. Without it the mark is a dot. */
  label?: string;
  tone?: "good" | "bad";
}

/**
 * A board is a position in and a move out; it knows no table. It renders two siblings, `.stage` (the board, as large
 * as fits) and `.dock` (its controls), so put it straight inside an element of class `play`, which lays them out.
 */
export interface BoardProps<T extends KindTypes = KindTypes> {
  options: T["options"];
  position: T["position"];
  /** Through whose eyes it is seen, and who makes the move. */
  seat: Viewer;
  /** What to call each seat. */
  names?: BySeat<string>;
  /** The move that led to this position, to be marked. */
  lastMove?: string | null | undefined;
  /** A move that is made but not in `position` yet, to be shown as such. */
  pending?: string | null | undefined;
  marks?: readonly Mark[] | undefined;
  /** Without it the board is only to look at. */
  input?: BoardInput | undefined;
  /** What the dock holds instead of the controls, while there is no move to make. */
  children?: ComponentChildren;
}

export interface BoardInput {
  /** The half-made move, in a form of the board's own; empty for none. Its keeper empties it for each new decision. */
  draft: string;
  onDraft: (draft: string) => void;
  /** Gets a canonical move that the rules allow, once the player has confirmed it. */
  onMove: (move: string) => void;
  /** For a scratch board: a tap is the move, and there is no button to confirm it. */
  instant?: boolean;
}

export type ThumbnailProps<T extends KindTypes = KindTypes> = Pick<BoardProps<T>, "options" | "position" | "seat">;

/** A kind's `<kind>.ts`: all that a game's first screen knows of it. */
export interface KindPage<T extends KindTypes = KindTypes> {
  rules: OpenRules<T>;
  Board: ComponentType<BoardProps<T>>;
  /** It has a reviewer in `computers.ts`, and a `Review` in its `study.tsx`. */
  hasReview?: true;
  /** A seat's stone or score, shown beside its name. */
  SeatBadge?: ComponentType<ThumbnailProps<T>>;
  /** What the page can vouch for once the game is over. It is rendered from the start, so that it can take notes. */
  Proof?: ComponentType<{ position: T["position"]; gameId: string }>;
  /** The options that change how it is played, in a few words; empty for the usual game. */
  variant?(options: T["options"]): string;
  /** What a seat that is to move should do, in a short sentence; empty where the last move says it all. */
  prompt(view: PlayView<T>, seat: Seat): string;
  /** What the move at `index` did, to follow its player's name: "played H8". */
  describeMove(view: PlayView<T>, index: number): string;
  /** How the game ended, where the reason is one of this kind's own. */
  describeEnd(view: PlayView<T>): string | undefined;
}

/** A kind's `guide.ts`: how it is shown and explained to somebody who has not played it. */
export interface KindGuide<T extends KindTypes = KindTypes> {
  /** The address of its picture. */
  art: string;
  blurb: string;
  /** The rules in three sentences, then one for each option that changes them. */
  howToPlay(options: T["options"]): string[];
}
