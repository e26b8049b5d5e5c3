import type { Computer } from "../../shared/computer/computer.ts";
import type { Kind, TypesByKind } from "../../shared/rules/kinds.ts";

const COMPUTERS: { [K in Kind]: () => Promise<Computer<TypesByKind[K]>> } = {
  mastermind: async () => (await import("../../shared/computer/mastermind/index.ts")).mastermindComputer,
  gomoku: async () => (await import("../../shared/computer/gomoku/index.ts")).gomokuComputer,
  popit: async () => (await import("../../shared/computer/popit/index.ts")).popitComputer,
};

/** Loads one kind's computer, and none of the others' code or tables. */
export function loadComputer(kind: Kind): Promise<Computer> {
  return COMPUTERS[kind]();
}
