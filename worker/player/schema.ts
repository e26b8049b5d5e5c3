import type { Me } from "../../shared/api/routes/players.ts";
import type { Handover } from "../../shared/game/handover.ts";
import type { Bookings } from "../../shared/player/holidays.ts";
import type { Passkey } from "../keys/passkey.ts";
import type { Purpose } from "./game-message.ts";
import type { Device } from "../push/send.ts";

/** Raise this, and extend `migrate.ts`, whenever a stored shape changes. */
export const PLAYER_FORMAT = 3;

export const PLAYER_TABLES = `
  CREATE TABLE games (
    id TEXT PRIMARY KEY,
    created_at INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    rank TEXT,
    rival TEXT,
    seat TEXT
  ) WITHOUT ROWID;
  CREATE INDEX games_by_rank ON games (rank) WHERE rank IS NOT NULL;
  CREATE INDEX games_by_rival ON games (rival, rank) WHERE rival IS NOT NULL;
  CREATE INDEX games_by_age ON games (created_at);
  CREATE TABLE rivals (player TEXT PRIMARY KEY, place TEXT NOT NULL, score TEXT) WITHOUT ROWID;
  CREATE INDEX rivals_by_place ON rivals (place);
  CREATE TABLE groups (id TEXT PRIMARY KEY, sent_at INTEGER NOT NULL, rank TEXT, membership TEXT) WITHOUT ROWID;
  CREATE INDEX groups_by_rank ON groups (rank) WHERE rank IS NOT NULL;
  CREATE TABLE saves (
    store TEXT NOT NULL,
    id TEXT NOT NULL,
    version INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (store, id)
  ) WITHOUT ROWID`;

/** A rival whom the player forgot. Their `game` says who they are now, should they change their key. */
export interface Forgotten {
  player: string;
  game: string;
  at: number;
}

/** `final` marks one after which the key could start nothing, so that whatever game reports later follows it too. */
type KeptHandover = Handover & { final?: true };

export interface PlayerParts {
  /** The name that the player gave last, and when. */
  name: { name: string; gameCreatedAt: number };
  retired: Me["retired"];
  /** Oldest first. They are kept because a game may first report after its holder has handed over. */
  handovers: KeptHandover[];
  /** Identities whose games are on their way here, each before any that they may pass through. */
  sources: string[];
  inheritedAt: number;
  /** When a finished game last left the list. A backup that copied the list before then must copy it again. */
  lostGameAt: number;
  devices: Device[];
  /** Pushes that fall due with time alone have been queued up to here. */
  timedUpTo: number;
  chatPushes: boolean;
  holidays: Bookings;
  forgotten: Forgotten[];
  /** The games in which the opposite seat was granted to another key, with that seat's first key and its present one. */
  recovered: { game: string; keys: string[]; at?: number }[];
  /** By game: its `traceSince`. */
  traces: Record<string, number>;
  passkeys: Passkey[];
  /** How many finished games the list holds, and its version when one of them last changed its place. */
  finished: { count: number; reorderedAt: number };
  groupCount: number;
  /** A new save's version starts above `highestRemoved`, so that no device takes it for one of the same name that has gone. */
  saves: { count: number; bytes: number; revision: number; highestRemoved?: number };
}

/** What a player's outbox holds. Each task's key is the id of its game or group, and a push's adds the rest of its data. */
export interface PlayerTasks {
  handOverGame: Handover;
  handOverGroup: Handover;
  /** Tells a game of the player's holiday, and asks how it stands. */
  catchUp: null;
  askGroup: null;
  push: { id: string; purpose: Purpose; endpoint: string };
}
