import type { HolidayState, Me } from "../../shared/api/routes/players.ts";
import type { Holiday } from "../../shared/game/events.ts";
import {
  bookHoliday,
  currentBooking,
  daysLeft,
  latestHoliday,
  mergeBookings,
  type Bookings,
} from "../../shared/player/holidays.ts";
import { accept, refuse, type Checked } from "../../shared/base/refusal.ts";
import type { Parts } from "../shell/sql.ts";
import type { Entry } from "./game-table.ts";
import type { PlayerParts } from "./schema.ts";

/** As it goes to an heir. */
export interface Settings {
  name: PlayerParts["name"] | null;
  chatPushes: boolean | null;
  holidays: Bookings;
}

export interface ProfileChange {
  name?: string | undefined;
  chatPushes?: boolean | undefined;
}

export function holidayState(bookings: Bookings, now: number): HolidayState {
  return { until: currentBooking(bookings, now)?.until ?? null, daysLeft: daysLeft(bookings, now) };
}

/** What a player sets for all of their games, and whether their key is still in use. */
export class Profile {
  readonly #parts: Parts<PlayerParts>;

  constructor(parts: Parts<PlayerParts>) {
    this.#parts = parts;
  }

  describe(now: number): Pick<Me, "name" | "retired" | "chatPushes" | "holiday"> {
    const { chatPushes, holidays } = this.settings();
    return {
      name: this.name(),
      retired: this.retired(),
      chatPushes: chatPushes ?? true,
      holiday: holidayState(holidays, now),
    };
  }

  name(): string {
    return this.#parts.get("name")?.name ?? "";
  }

  retired(): Me["retired"] {
    return this.#parts.get("retired");
  }

  admit(): Checked<{ holiday: Holiday | null }, "key_retired"> {
    const retired = this.retired();
    return retired ? refuse("key_retired", `key_${retired}`) : accept({ holiday: this.holiday() });
  }

  change({ name, chatPushes }: ProfileChange, now: number): void {
    if (name !== undefined) this.#parts.put("name", { name, gameCreatedAt: now });
    if (chatPushes !== undefined) this.#parts.put("chatPushes", chatPushes);
  }

  /** Only from a seat that this key took itself, and holds: a rematch or a merge brings along a name that may be out of date. */
  rememberName({ summary: { seats, you, replaced }, since, joinedAt, createdAt }: Entry): void {
    const [name, givenAt] = [seats[you]?.name, joinedAt ?? createdAt];
    if (!name || replaced || since !== givenAt) return;
    const known = this.#parts.get("name");
    if (name !== known?.name && givenAt >= (known?.gameCreatedAt ?? 0) && !this.retired()) {
      this.#parts.put("name", { name, gameCreatedAt: givenAt });
    }
  }

  /** What the player's running games should know. */
  holiday(): Holiday | null {
    return latestHoliday(this.#bookings());
  }

  bookHoliday(days: number, now: number): Checked<Bookings, "not_allowed"> {
    const booked = bookHoliday(this.#bookings(), days, now);
    if (booked.ok) this.#parts.put("holidays", booked.value);
    return booked;
  }

  settings(): Settings {
    return { name: this.#parts.get("name"), chatPushes: this.#parts.get("chatPushes"), holidays: this.#bookings() };
  }

  /** The heir's own settings win. Taking the same ones twice changes nothing. */
  inherit({ name, chatPushes, holidays }: Settings, now: number): void {
    const own = this.settings();
    if (name?.name && !own.name?.name) this.#parts.put("name", name);
    if (chatPushes !== null && own.chatPushes === null) this.#parts.put("chatPushes", chatPushes);
    if (holidays.length > 0) this.#parts.put("holidays", mergeBookings(own.holidays, holidays, now));
  }

  retire(why: Me["retired"]): void {
    this.#parts.put("retired", why);
    for (const name of ["name", "chatPushes", "holidays"] as const) this.#parts.delete(name);
  }

  #bookings(): Bookings {
    return this.#parts.get("holidays") ?? [];
  }
}
