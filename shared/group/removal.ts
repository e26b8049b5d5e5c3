// The group decides by these, and the page offers by them.
import { FOUNDER } from "./group.ts";

type Standing = { name: string } & { [Flag in "host" | "removed" | "left"]?: unknown };

/** Only the group's maker removes a host, and nobody removes the maker. */
export function mayRemove(you: number, member: number, { host }: Standing): boolean {
  return member !== FOUNDER && member !== you && (you === FOUNDER || !host);
}

/** Whether a removal would change anything. Whoever has left a group that `lasts` is nameless in it, but not in their games. */
export function isStillThere({ removed, left, name }: Standing, lasts: boolean): boolean {
  return !removed && (lasts || !left || name !== "");
}
