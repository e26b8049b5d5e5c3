import type { Computer, Reviewing } from "../../shared/computer/computer.ts";
import type { Kind, TypesByKind } from "../../shared/rules/kinds.ts";
import type { KindTypes, PlayView } from "../../shared/rules/rules.ts";

interface Loaders<T extends KindTypes = KindTypes> {
  computer(): Promise<Computer<T>>;
  reviewer?(): Promise<(view: PlayView<T>, reviewing: Reviewing) => object>;
}

const LOADERS: { [K in Kind]: Loaders<TypesByKind[K]> } = {
  mastermind: {
    computer: async () => (await import("../../shared/computer/mastermind/index.ts")).mastermindComputer,
    reviewer: async () => (await import("../../shared/computer/mastermind/review.ts")).reviewMastermind,
  },
  gomoku: {
    computer: async () => (await import("../../shared/computer/gomoku/index.ts")).gomokuComputer,
    reviewer: async () => (await import("../../shared/computer/gomoku/review.ts")).reviewGomoku,
  },
  popit: {
    computer: async () => (await import("../../shared/computer/popit/index.ts")).popitComputer,
    reviewer: async () => (await import("../../shared/computer/popit/review.ts")).reviewPopit,
  },
};

/** For the Web Worker, which loads one kind's computer or reviewer, and none of the others' code or tables. */
export function loadersOf(kind: Kind): Loaders {
  // A view's `kind` vouches for the types of its options and position.
  return LOADERS[kind] as unknown as Loaders;
}
