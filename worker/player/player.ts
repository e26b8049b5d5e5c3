import type { Me } from "../../shared/api/routes/players.ts";
import { isNewHoliday } from "../../shared/game/clock.ts";
import { clockAllows } from "../../shared/game/clocks/index.ts";
import { findLanguage, SOURCE_LANGUAGE } from "../../shared/text/languages.ts";
import { earliest, type Alarm } from "../shell/alarm.ts";
import type { Env } from "../env.ts";
import type { GroupUpdate } from "../../shared/group/membership.ts";
import { describeGroupNotice } from "./group-message.ts";
import { describeNotice, type Purpose } from "./game-message.ts";
import type { Device } from "../push/send.ts";
import type { Outbox } from "../shell/outbox.ts";
import type { Sockets } from "../shell/sockets.ts";
import { Parts } from "../shell/sql.ts";
import { GameLister } from "./game-list.ts";
import { GamePushes, isOwedPush } from "./game-pushes.ts";
import { GameTable, type Entry } from "./game-table.ts";
import { GroupTable } from "./group-list.ts";
import { Handovers } from "./handovers.ts";
import { KnownKeys } from "./known-keys.ts";
import type { ListUpdate } from "./list-update.ts";
import { Notices } from "./notices.ts";
import { Passkeys } from "./passkeys.ts";
import { Profile } from "./profile.ts";
import { Rivals } from "./rivals.ts";
import { Saves } from "./saves.ts";
import type { PlayerParts, PlayerTasks } from "./schema.ts";
import { Scores } from "./scores.ts";

/** How many batches of games a request waits for. The alarm tells the rest. */
const BATCHES_AWAITED = 4;

/** What a player uses of their object's shell. */
interface Surroundings {
  sql: SqlStorage;
  outbox: Outbox<PlayerTasks>;
  alarm: Alarm;
  sockets: Sockets;
}

/** A stored player's tables, and what follows in the others when one of them changes. */
export class Player {
  readonly id: string;
  readonly shell: Surroundings;
  readonly parts: Parts<PlayerParts>;
  readonly profile: Profile;
  readonly passkeys: Passkeys;
  readonly saves: Saves;
  readonly games: GameTable;
  readonly rivals: Rivals;
  readonly lister: GameLister;
  readonly groups: GroupTable;
  readonly handovers: Handovers;
  readonly notices: Notices;
  readonly #scores: Scores;
  readonly #pushes: GamePushes;
  readonly #env: Env;

  constructor(id: string, env: Env, shell: Surroundings) {
    const { sql, outbox } = shell;
    this.id = id;
    this.shell = shell;
    this.parts = new Parts(sql);
    this.profile = new Profile(this.parts);
    this.passkeys = new Passkeys(this.parts);
    this.saves = new Saves(sql, this.parts);
    this.games = new GameTable(sql, this.parts, (before, after) => this.#scores.follow(before, after));
    const keys = new KnownKeys(this.parts);
    this.#scores = new Scores(sql, this.games, keys);
    this.rivals = new Rivals(this.parts, this.games, this.#scores, keys);
    this.lister = new GameLister(this.games, this.rivals);
    this.groups = new GroupTable(sql, this.parts);
    this.handovers = new Handovers(outbox, this.parts);
    this.notices = new Notices(env, outbox, this.parts, (...notice) => this.#describeNotice(...notice));
    this.#pushes = new GamePushes(this.parts, this.games, this.rivals, this.notices);
    this.#env = env;
  }

  describe(now: number): Omit<Me, "id" | "pending"> {
    return {
      ...this.profile.describe(now),
      games: this.lister.count(now),
      groups: this.groups.count(),
      awaiting: this.lister.countAwaiting(now),
      passkeys: this.passkeys.describe(),
    };
  }

  async hearFromGame(update: ListUpdate): Promise<void> {
    const kept = this.handovers.sendOnGame(update);
    const { before, after, changed } = this.games.store(kept, (entry) => this.#pushes.settle(entry), isOwedPush);
    if (before && !after && update.freed) this.notices.queue(update.gameId, "freed", Date.now());
    if (before?.summary.status === "over" && !after) this.parts.put("lostGameAt", Date.now());
    if (before && before.opponent !== after?.opponent) this.rivals.keepTrackOf(before);
    if (after && changed) {
      this.rivals.follow(after);
      this.profile.rememberName(after);
      this.passOnHoliday([after]);
    }
    if (changed) this.announce();
    this.ringWhenDue();
    if (after) await this.#pushes.sendUntold(after);
  }

  hearFromGroup(update: GroupUpdate): void {
    if (this.groups.store(this.handovers.sendOnGroup(update))) this.notices.queue(update.groupId, "group", Date.now());
    this.announce();
  }

  subscribe(device: Device): void {
    this.#pushes.startTiming(Date.now());
    this.notices.subscribe(device);
    this.ringWhenDue();
  }

  /** Tells open pages that something of the player's has changed. */
  announce(): void {
    const version = this.games.nextVersion();
    this.shell.sockets.nudge(() => version);
  }

  /** Each game says what it knows of the holiday, so one that is begun meanwhile is told like any other. */
  passOnHoliday(entries: readonly Entry[] = this.games.live()): void {
    const holiday = this.profile.holiday();
    for (const { id, status, seats, you, holidays, clock, replaced } of entries.map(({ summary }) => summary)) {
      const takesHolidays = status !== "over" && seats[you] && !replaced && clockAllows(clock, "holiday");
      const isUnaware = holiday && takesHolidays && isNewHoliday(holidays[you], holiday, Date.now());
      if (isUnaware) this.shell.outbox.put("catchUp", id, null);
    }
  }

  async catchUp(gameId: string): Promise<void> {
    const [holiday, listed] = [this.profile.holiday(), this.games.entry(gameId)];
    // A holiday puts off no deadline that passed before the seat came to this key.
    const sinceSeated = holiday && { ...holiday, from: Math.max(holiday.from, listed?.since ?? 0) };
    const update = await this.#env.GAMES.getByName(gameId).catchUp(this.id, sinceSeated);
    if (update) return this.hearFromGame(update);
    // It was erased while a backup was made, and so will never say that itself.
    if (listed && this.games.entry(gameId)?.version === listed.version) this.games.amend(listed, null);
  }

  async askGroup(groupId: string): Promise<void> {
    const sentAt = Date.now();
    const update = await this.#env.GROUPS.getByName(groupId).updateFor(this.id);
    this.hearFromGroup(update ?? { groupId, sentAt, membership: null });
  }

  /** Returns how many games are left to the alarm. */
  async hurryCatchingUp(): Promise<number> {
    const { outbox } = this.shell;
    for (let batch = 0; batch < BATCHES_AWAITED; batch++) await outbox.deliver("catchUp");
    return outbox.of("catchUp").size;
  }

  /** When a device or an open page must next be told something that time alone brings. */
  nextDue(): number | null {
    return earliest(
      this.#pushes.nextTimed(),
      this.shell.sockets.count() > 0 ? this.lister.nextClaim(Date.now()) : null,
    );
  }

  ringWhenDue(): void {
    this.shell.alarm.ringBy(this.nextDue());
  }

  doWhatIsDue(now: number): void {
    if (this.games.live().some(({ summary }) => now >= (summary.claimAt ?? Infinity))) this.announce();
    this.#pushes.queueTimed(now);
  }

  #describeNotice(id: string, purpose: Purpose, device: Device) {
    const now = Date.now();
    const language = findLanguage(device.language) ?? SOURCE_LANGUAGE;
    const message =
      purpose === "group"
        ? describeGroupNotice(this.groups.membership(id), language)
        : describeNotice(id, purpose, this.games.entry(id), language, now);
    return message && { ...message, badge: this.lister.countAwaiting(now) };
  }
}
