import type { Parts } from "../shell/sql.ts";
import type { Entry } from "./game-table.ts";
import type { PlayerParts } from "./schema.ts";

const MOST_LINKS = 500;

const linkOf = (entry: Entry | null) =>
  entry?.opponent && entry.formerOpponent ? [entry.formerOpponent, entry.opponent] : null;

/** An opponent who was let back into a seat has two keys, and is one rival for as long as the game says so. */
export class KnownKeys {
  readonly #parts: Parts<PlayerParts>;
  #byKey: Map<string, string[]> | null = null;

  constructor(parts: Parts<PlayerParts>) {
    this.#parts = parts;
  }

  /** Follows a change to one game of the list. */
  follow(before: Entry | null, after: Entry | null): void {
    const [game, keys] = [(after ?? before)?.summary.id, linkOf(after)];
    if (!game || String(keys) === String(linkOf(before))) return;
    const others = (this.#parts.get("recovered") ?? []).filter((link) => link.game !== game);
    const own = keys ? [{ game, keys, at: after?.summary.updatedAt }] : [];
    this.#parts.put("recovered", [...others, ...own].slice(-MOST_LINKS));
    this.#byKey = null;
  }

  /** When this key was last let into a seat, or 0. */
  letInAt(player: string): number {
    const links = (this.#parts.get("recovered") ?? []).filter(({ keys }) => keys[1] === player);
    return Math.max(0, ...links.map(({ at }) => at ?? 0));
  }

  /** Every key of the same person, this one included. */
  of(player: string): string[] {
    if (!this.#byKey) {
      this.#byKey = new Map();
      for (const { keys } of this.#parts.get("recovered") ?? []) {
        const joined = [...new Set(keys.flatMap((key) => this.of(key)))];
        for (const key of joined) this.#byKey.set(key, joined);
      }
    }
    return this.#byKey.get(player) ?? [player];
  }
}
