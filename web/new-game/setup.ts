import type { ComponentType } from "preact";
import type { BySeat, KindTypes, Seat } from "../../shared/rules/rules.ts";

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

/** What the home and new-game pages know of one kind. */
export interface KindSetup<T extends KindTypes = KindTypes> {
  /** The address of its picture. */
  art: string;
  blurb: string;
  defaults: T["options"];
  presets: readonly Preset<T>[];
  /** A field for every option. */
  OptionFields: ComponentType<OptionFieldsProps<T>>;
  /** Moves whichever other options a change has made impossible, so that the form never holds a refusal. */
  reconcile?(options: T["options"]): T["options"];
  /** What taking each seat means. Null where the seats are alike. */
  seatNames(options: T["options"]): BySeat<string> | null;
  /** The seat that is more fun against the computer, where that is not the first. */
  seatAgainstComputer?: Seat;
}
