import { backoffMs } from "../alarm.ts";
import type { Env } from "../env.ts";
import { describeNotice, type Purpose } from "../push/message.ts";
import { sendPush } from "../push/send.ts";
import type { Parts } from "../sql.ts";
import type { ListTable } from "./game-list.ts";
import type { ListedSeat } from "./list-update.ts";
import type { Device, PlayerParts } from "./schema.ts";

const MOST_DEVICES = 10;
/** With doubling waits from a second, the last try comes after about an hour. */
const MOST_TRIES = 12;
/** Well inside the free plan's 50 subrequests. */
const BATCH = 20;

type Notice = { game_id: string; purpose: Purpose; endpoint: string; due: number; failures: number };

/** The pushes that a player is owed, a row for each game, purpose and device, until the push service has taken them. */
export class Notices {
  readonly #sql: SqlStorage;
  readonly #parts: Parts<PlayerParts>;
  readonly #list: ListTable;

  constructor(sql: SqlStorage, parts: Parts<PlayerParts>, list: ListTable) {
    this.#sql = sql;
    this.#parts = parts;
    this.#list = list;
  }

  /** Pages send their subscription at every launch, so one that is already known writes nothing. */
  subscribe(device: Device, now: number): void {
    const devices = this.#devices();
    if (devices.some((known) => JSON.stringify(known) === JSON.stringify(device))) return;
    const others = devices.filter(({ endpoint }) => endpoint !== device.endpoint);
    this.#parts.put("devices", [...others, device].slice(-MOST_DEVICES));
    for (const { summary, remindAt } of this.#list.waitingForMove()) {
      if (remindAt !== null && remindAt > now) this.#queue(summary.id, "reminder", device, remindAt);
    }
  }

  unsubscribe(endpoint: string): void {
    this.#parts.put(
      "devices",
      this.#devices().filter((device) => device.endpoint !== endpoint),
    );
    this.#sql.exec("DELETE FROM notices WHERE endpoint = ?", endpoint);
  }

  unsubscribeAll(): void {
    this.#parts.put("devices", []);
    this.#sql.exec("DELETE FROM notices");
  }

  /** Replaces a game's unsent pushes with what its new state calls for. Says whether any device is subscribed. */
  follow(gameId: string, before: ListedSeat | null, after: ListedSeat | null, now: number): boolean {
    const devices = this.#devices();
    if (devices.length === 0) return false;
    const replace = (purpose: Purpose, due: number | null) => {
      this.#sql.exec("DELETE FROM notices WHERE game_id = ? AND purpose = ?", gameId, purpose);
      if (due !== null) for (const device of devices) this.#queue(gameId, purpose, device, due);
    };
    if (before?.news?.number !== after?.news?.number) replace("news", after?.news ? now : null);
    if (before?.remindAt !== after?.remindAt) replace("reminder", after?.remindAt ?? null);
    return true;
  }

  nextDue(): number | null {
    return this.#sql.exec<{ due: number | null }>("SELECT min(due) AS due FROM notices").one().due;
  }

  async sendDue(env: Env): Promise<void> {
    const due = this.#sql
      .exec<Notice>("SELECT * FROM notices WHERE due <= ? ORDER BY due LIMIT ?", Date.now(), BATCH)
      .toArray();
    await Promise.all(due.map((notice) => this.#send(env, notice)));
  }

  async #send(env: Env, { game_id, purpose, endpoint, due, failures }: Notice): Promise<void> {
    const device = this.#devices().find((each) => each.endpoint === endpoint);
    const seat = this.#list.seatIn(game_id);
    const message = seat && describeNotice(purpose, seat, Date.now());
    const sent =
      device && message ? await sendPush(env, device, { ...message, badge: this.#list.countWaitingForMove() }) : null;
    if (sent?.outcome === "gone") return this.unsubscribe(endpoint);

    // A newer notice may have taken this one's place during the send; `due` tells them apart.
    const thisNotice = "game_id = ? AND purpose = ? AND endpoint = ? AND due = ?";
    const key = [game_id, purpose, endpoint, due];
    if (sent?.outcome === "retry" && failures + 1 < MOST_TRIES) {
      const again = Date.now() + Math.max(sent.afterMs, backoffMs(failures));
      this.#sql.exec(`UPDATE notices SET due = ?, failures = failures + 1 WHERE ${thisNotice}`, again, ...key);
    } else {
      this.#sql.exec(`DELETE FROM notices WHERE ${thisNotice}`, ...key);
    }
  }

  #queue(gameId: string, purpose: Purpose, { endpoint }: Device, due: number): void {
    this.#sql.exec("INSERT OR REPLACE INTO notices VALUES (?, ?, ?, ?, 0)", gameId, purpose, endpoint, due);
  }

  #devices(): Device[] {
    return this.#parts.get("devices") ?? [];
  }
}
