import type { GameEvent } from "../../shared/game/events.ts";
import type { Chat, Game, People } from "../../shared/game/game.ts";
import { GAME_FORMAT, openGame } from "../../shared/game/saved.ts";
import { hasTable, Parts, PARTS_TABLE } from "../sql.ts";

const SCHEMA = `
  CREATE TABLE events (number INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE receipts (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, request TEXT NOT NULL);
  ${PARTS_TABLE}`;

const RECEIPTS_KEPT = 2000;

/** Proof that a request with an `Idempotency-Key` was carried out. Both fields are digests. */
export interface Receipt {
  key: string;
  request: string;
}

interface GameParts {
  head: { format: number; id: string };
  people: People;
  chat: Chat;
  thinking: { turn: string; attempts: number };
}

/** A game's SQLite tables. Every method is synchronous, so no other request can come between a read and its write. */
export class GameStore {
  readonly #storage: DurableObjectStorage;
  readonly #sql: SqlStorage;
  readonly #parts: Parts<GameParts>;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#sql = storage.sql;
    this.#parts = new Parts(storage.sql);
  }

  load(): Game | null {
    if (!hasTable(this.#sql, "events")) return null;
    const head = this.#parts.get("head");
    const people = this.#parts.get("people");
    if (!head || !people) throw new Error("A stored game lacks its head or its people.");
    const rows = this.#sql.exec<{ json: string }>("SELECT json FROM events ORDER BY number").toArray();
    const log = rows.map(({ json }) => JSON.parse(json) as GameEvent);
    return openGame({ ...head, log, people, chat: this.#parts.get("chat") ?? { messages: [], edits: 0 } });
  }

  /** Writes what is new in `after`, all or nothing. */
  save(before: Game | null, after: Game, receipt: Receipt | null): void {
    this.#storage.transactionSync(() => {
      if (!before) {
        this.#sql.exec(SCHEMA);
        this.#parts.put("head", { format: GAME_FORMAT, id: after.id });
      }
      for (let index = before?.log.length ?? 0; index < after.log.length; index++) {
        this.#sql.exec("INSERT INTO events VALUES (?, ?)", index + 1, JSON.stringify(after.log[index]));
      }
      if (after.people !== before?.people) this.#parts.put("people", after.people);
      if (after.chat.edits !== (before?.chat.edits ?? 0)) this.#parts.put("chat", after.chat);
      if (receipt) this.#keep(receipt);
    });
  }

  /** Whether this key has been used: for this very request, or for another. */
  recall({ key, request }: Receipt): "same" | "different" | null {
    const [row] = this.#sql.exec<{ request: string }>("SELECT request FROM receipts WHERE key = ?", key).toArray();
    if (!row) return null;
    return row.request === request ? "same" : "different";
  }

  /** Notes one more attempt by the computer at this turn, and returns how many came before it. */
  countAttempt(turn: string): number {
    const last = this.#parts.get("thinking");
    const earlier = last?.turn === turn ? last.attempts : 0;
    this.#parts.put("thinking", { turn, attempts: earlier + 1 });
    return earlier;
  }

  #keep({ key, request }: Receipt): void {
    const { number } = this.#sql
      .exec<{ number: number }>("INSERT INTO receipts (key, request) VALUES (?, ?) RETURNING number", key, request)
      .one();
    if (number > RECEIPTS_KEPT) this.#sql.exec("DELETE FROM receipts WHERE number <= ?", number - RECEIPTS_KEPT);
  }
}
