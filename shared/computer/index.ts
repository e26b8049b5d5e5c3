import type { Kind, TypesByKind } from "../rules/kinds.ts";
import type { Computer } from "./computer.ts";
import { gomokuComputer } from "./gomoku/index.ts";
import { mastermindComputer } from "./mastermind/index.ts";
import { popitComputer } from "./popit/index.ts";

const COMPUTERS: { [K in Kind]: Computer<TypesByKind[K]> } = {
  mastermind: mastermindComputer,
  gomoku: gomokuComputer,
  popit: popitComputer,
};

/** A kind's computer, for code that treats every kind alike. */
export function computerFor(kind: Kind): Computer {
  return COMPUTERS[kind];
}
