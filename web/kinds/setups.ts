import type { Kind } from "../../shared/rules/kinds.ts";
import { FIRST_AND_SECOND, type KindSetup } from "../new-game/setup.ts";
import { partOf } from "./parts.ts";

const SETUPS = import.meta.glob<{ default: KindSetup }>("./*/setup.tsx", { eager: true });

/** A kind with no form of its own is played with the defaults of its rules. */
const PLAIN: Required<KindSetup> = {
  defaults: {},
  presets: [],
  OptionFields: () => null,
  reconcile: (options) => options,
  seatNames: () => FIRST_AND_SECOND,
  seatAgainstComputer: 0,
};

export const setupOf = (kind: Kind): Required<KindSetup> => ({ ...PLAIN, ...partOf(SETUPS, kind) });
