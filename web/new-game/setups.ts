import type { Kind, TypesByKind } from "../../shared/rules/kinds.ts";
import { gomokuSetup } from "../kinds/gomoku/setup.tsx";
import { mastermindSetup } from "../kinds/mastermind/setup.tsx";
import { popitSetup } from "../kinds/popit/setup.tsx";
import type { KindSetup } from "./setup.ts";

const SETUPS: { [K in Kind]: KindSetup<TypesByKind[K]> } = {
  mastermind: mastermindSetup,
  gomoku: gomokuSetup,
  popit: popitSetup,
};

export function setupOf(kind: Kind): KindSetup {
  // The form only ever hands a kind the options that began as its own defaults.
  return SETUPS[kind] as unknown as KindSetup;
}
