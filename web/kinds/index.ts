import type { Kind, TypesByKind } from "../../shared/rules/kinds.ts";
import { preload, useLoaded, type Loader } from "../ui/lazy.tsx";
import type { KindPage } from "./kind.ts";

const KIND_PAGES: { [K in Kind]: Loader<KindPage<TypesByKind[K]>> } = {
  mastermind: () => import("./mastermind/mastermind.ts"),
  gomoku: () => import("./gomoku/gomoku.ts"),
  popit: () => import("./popit/popit.ts"),
};

export const preloadKind = (kind: Kind) => preload(KIND_PAGES[kind]);

/** A kind's board and wording: undefined while it loads, and null if it could not. */
export function useKind(kind: Kind): KindPage | null | undefined {
  // A view's `kind` vouches for the types of its options and position.
  return useLoaded(KIND_PAGES[kind] as Loader<unknown>) as KindPage | null | undefined;
}
