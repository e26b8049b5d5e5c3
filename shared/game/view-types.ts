import type { Kind, TypesByKind } from "../rules/kinds.ts";
import type { BySeat, KindTypes, PlayView, Result, Seat, Viewer } from "../rules/rules.ts";
import type { ActionType } from "./commands.ts";
import type { Clock, Series } from "./events.ts";
import type { ChatMessage, Offer, Plan } from "./game.ts";

export const STATUSES = ["waiting", "playing", "over"] as const;
export type Status = (typeof STATUSES)[number];

export interface SeatInfo {
  /** Empty when the player gave none. */
  name: string;
  /** Present when the computer sits here. */
  level?: number;
}

/** What one seat, or a spectator, may know of a game. Times are the server's, in milliseconds since 1970. */
export interface GameView<T extends KindTypes = KindTypes> extends PlayView<T> {
  id: string;
  kind: Kind;
  /** Rises with every change that this viewer can see. */
  version: number;
  status: Status;
  seats: BySeat<SeatInfo | null>;
  you: Viewer;
  toMove: readonly Seat[];
  /** Names the decision in front of you; null when you have no move to make. */
  turn: string | null;
  creator: Seat;
  /** How many of `moves` the game started with. */
  carried: number;
  clock: Clock | null;
  deadlines: BySeat<number | null>;
  /** When this invite will be deleted, unless somebody joins or moves. */
  expiresAt: number | null;
  offer: Offer | null;
  /** The actions open to you. `claim` also needs the opponent's deadline to have passed. */
  actions: readonly ActionType[];
  /** The running score; null until there is a rematch. */
  series: Series | null;
  /** Ids of related games. `continuedIn` is an invite, so only the seat that made it sees it. */
  links: { rematch: string | null; rematchOf: string | null; continues: string | null; continuedIn: string | null };
  /** Empty for a spectator. */
  chat: readonly ChatMessage[];
  /** Your own conditional moves. */
  plan: Plan;
}

/** A view whose `kind` tells the types of its `options` and `position`. */
export type KindView<K extends Kind = Kind> = { [Each in K]: GameView<TypesByKind[Each]> & { kind: Each } }[K];

/** A line of a player's list of games. */
export interface GameSummary<T extends KindTypes = KindTypes> {
  id: string;
  kind: Kind;
  status: Status;
  yourTurn: boolean;
  you: Seat;
  seats: BySeat<SeatInfo | null>;
  options: T["options"];
  position: T["position"];
  moveCount: number;
  result: Result | null;
  offer: Offer | null;
  /** Your deadline when it is your turn, else the opponent's. */
  deadline: number | null;
  expiresAt: number | null;
  updatedAt: number;
}
