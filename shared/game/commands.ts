import type { Plan } from "./game.ts";

export const PLAIN_ACTIONS = [
  "resign",
  "cancel",
  "free_seat",
  "claim",
  "offer_draw",
  "offer_takeback",
  "rematch",
] as const;

export type Action =
  | { type: (typeof PLAIN_ACTIONS)[number] }
  | { type: "accept" | "decline"; id: string }
  | { type: "rename"; name: string }
  | { type: "chat"; text: string }
  | { type: "plan"; plan: Plan; after?: number | undefined };

export type ActionType = Action["type"];

/** Names and chat are expected clean: see `user-text.ts`. */
export type Command =
  | Action
  | { type: "join"; name?: string | undefined }
  | { type: "move"; move: string; turn?: string | null | undefined };
