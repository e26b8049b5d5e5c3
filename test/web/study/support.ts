import { readFileSync } from "node:fs";

/** A device's storage, empty or holding a frozen fixture. */
export function storageWith(fixture?: string) {
  const frozen = fixture ? readFileSync(new URL(`../../fixtures/study/${fixture}`, import.meta.url), "utf8") : "{}";
  const texts = new Map(Object.entries(JSON.parse(frozen)).map(([key, value]) => [key, JSON.stringify(value)]));
  return {
    get: (key: string) => texts.get(key) ?? null,
    set(key: string, text: string | null) {
      if (text === null) texts.delete(key);
      else texts.set(key, text);
      return true;
    },
    keys: () => [...texts.keys()],
  };
}

export const line = (moves: string) => moves.split(" ");
