import * as v from "valibot";
import { optionsText } from "../text/options.ts";
import { accept, refuse, type Checked, type Refusal } from "./refusal.ts";

export function wholeNumber(min: number, max: number) {
  const message = optionsText.wholeNumber(min, max);
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export function oneOf<const Choices extends v.PicklistOptions>(choices: Choices) {
  return v.picklist(choices, optionsText.oneOf(choices));
}

export function textUpTo(max: number) {
  return v.pipe(v.string(optionsText.notText), v.maxLength(max, optionsText.tooLong(max)));
}

function objectMessage(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === "never") return optionsText.unknown;
  return issue.expected === "Object" ? optionsText.notAnObject : optionsText.missing;
}

/** An object that refuses fields it does not know, so that a misspelt option never passes as its default. */
export function fields<const Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, objectMessage);
}

export function refuseField(field: string, reason: string): Refusal<"bad_request"> {
  return refuse("bad_request", `${field}: ${reason}`);
}

const LONGEST_QUOTED_FIELD = 80;

/** Checks an object from outside. A refusal names the field, below `root` when the object is part of a larger one. */
export function parseFields<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  root?: string,
): Checked<v.InferOutput<Schema>, "bad_request"> {
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    return refuseField(root ?? "body", optionsText.notAnObject);
  }
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return accept(parsed.output);
  const [issue] = parsed.issues;
  const field = [root, v.getDotPath(issue)].filter(Boolean).join(".") || "body";
  return refuseField(field.slice(0, LONGEST_QUOTED_FIELD), issue.message);
}
