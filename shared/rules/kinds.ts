import type { Gomoku } from "./gomoku/types.ts";
import type { Mastermind } from "./mastermind/types.ts";
import type { Popit } from "./popit/types.ts";

export const KINDS = ["mastermind", "gomoku", "popit"] as const;
export type Kind = (typeof KINDS)[number];

export interface TypesByKind {
  mastermind: Mastermind;
  gomoku: Gomoku;
  popit: Popit;
}
