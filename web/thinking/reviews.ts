import type { Reviewing } from "../../shared/computer/computer.ts";
import type { Kind, TypesByKind } from "../../shared/rules/kinds.ts";
import type { KindTypes, PlayView } from "../../shared/rules/rules.ts";

type Reviewer<T extends KindTypes = KindTypes> = (view: PlayView<T>, reviewing: Reviewing) => object;

const REVIEWERS: { [K in Kind]: () => Promise<Reviewer<TypesByKind[K]>> } = {
  mastermind: async () => (await import("../../shared/computer/mastermind/review.ts")).reviewMastermind,
  gomoku: async () => (await import("../../shared/computer/gomoku/review.ts")).reviewGomoku,
  popit: async () => (await import("../../shared/computer/popit/review.ts")).reviewPopit,
};

/** Loads one kind's review, and none of the others' code or tables. */
export function loadReviewer(kind: Kind): Promise<Reviewer> {
  // A view's `kind` vouches for the types of its options and position.
  return REVIEWERS[kind]() as Promise<unknown> as Promise<Reviewer>;
}
