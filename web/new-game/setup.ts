import type { ComponentType } from "preact";
import type { BySeat, KindTypes, Seat } from "../../shared/rules/rules.ts";
import { newGameText } from "../../shared/text/new-game.ts";

export const FIRST_AND_SECOND: BySeat<string> = [newGameText.moveFirst, newGameText.moveSecond];

export interface Preset<T extends KindTypes = KindTypes> {
  name: string;
  line: string;
  /** The options that it stands for. It is the chosen preset while they all hold. */
  sets: Partial<T["options"]>;
}

export interface OptionFieldsProps<T extends KindTypes = KindTypes> {
  options: T["options"];
  onChange: (change: Partial<T["options"]>) => void;
}

/** A kind's `setup.tsx`: its part of the new-game form. */
export interface KindSetup<T extends KindTypes = KindTypes> {
  defaults: T["options"];
  presets?: readonly Preset<T>[];
  /** A field for every option. */
  OptionFields?: ComponentType<OptionFieldsProps<T>>;
  /** Moves whichever other options a change has made impossible, so that the form never holds a refusal. */
  reconcile?(options: T["options"]): T["options"];
  /** What taking each seat means, where that is not moving first or second. Null where the seats are alike. */
  seatNames?(options: T["options"]): BySeat<string> | null;
  /** The seat that is more fun against the computer, where that is not the first. */
  seatAgainstComputer?: Seat;
}
