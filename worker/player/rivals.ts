import type { RivalList } from "../../shared/api/routes/players.ts";
import { LIMITS } from "../../shared/game/limits.ts";
import { accept, refuse, type Checked } from "../../shared/base/refusal.ts";
import type { Parts } from "../shell/sql.ts";
import type { Entry, GameTable } from "./game-table.ts";
import type { KnownKeys } from "./known-keys.ts";
import { pageOf } from "./paging.ts";
import type { Forgotten, PlayerParts } from "./schema.ts";
import { rivalIdOf, type Score, type Scores } from "./scores.ts";

export const RIVAL_CURSOR = /^[0-9a-z]{9}[0-9A-Za-z]{22}$/;
export const NO_SUCH_RIVAL = refuse("not_found", "rival_not_found");

/** Long enough for a challenge to be made and to reach the list. */
const RESERVATION_MS = 30_000;

export interface RivalFilter {
  /** Leaves out those who were met only in groups. */
  direct?: boolean;
  game?: string | null;
}

/** The people whom a player has played, less those whom they have forgotten. */
export class Rivals {
  readonly #parts: Parts<PlayerParts>;
  readonly #table: GameTable;
  readonly #scores: Scores;
  readonly #keys: KnownKeys;
  #forgotten: { marks: Forgotten[]; players: ReadonlySet<string> } | null = null;
  readonly #expected = new Map<string, { from: string; at: number }>();

  constructor(parts: Parts<PlayerParts>, table: GameTable, scores: Scores, keys: KnownKeys) {
    this.#parts = parts;
    this.#table = table;
    this.#scores = scores;
    this.#keys = keys;
  }

  page(cursor: string | null, { direct, game }: RivalFilter = {}): Omit<RivalList, "pending"> {
    const isShown = ({ player, rival }: Score) => !this.isForgotten(player) && !(direct && rival.groupsOnly);
    const opponent = game && this.#table.entry(game)?.opponent;
    const only = opponent ? this.#scores.against(opponent) : null;
    const ahead = game ? [only ?? []].flat().filter(isShown) : this.#scores.after(cursor ?? "", isShown);
    const { items, next } = pageOf(ahead, ({ place }) => place);
    return { rivals: items.map(({ rival }) => rival), next };
  }

  /** The name is the one given with that key, so that deleting the key erases it from a challenge too. */
  find(id: string): { player: string; name: string } | null {
    const player = this.#playerOf(id);
    const score = player && !this.isForgotten(player) && this.#scores.underPresentKey(player);
    return score ? { player: score.player, name: score.rival.name } : null;
  }

  keysOf(player: string): string[] {
    return this.#keys.of(player);
  }

  /** Forgetting twice changes nothing. */
  forget(id: string, now: number): Checked<null, "not_found" | "not_allowed"> {
    if (this.isForgotten(this.#playerOf(id))) return accept(null);
    const rival = this.find(id);
    if (!rival) return NO_SUCH_RIVAL;
    const { marks } = this.forgotten();
    if (marks.length >= LIMITS.forgottenRivals) {
      return refuse("not_allowed", "forgot_too_many", { most: LIMITS.forgottenRivals });
    }
    this.mark([...marks, { player: rival.player, game: id.slice(2), at: now }]);
    return accept(null);
  }

  /** It is the same object until somebody is forgotten or remembered. */
  forgotten(): { marks: Forgotten[]; players: ReadonlySet<string> } {
    if (this.#forgotten) return this.#forgotten;
    const marks = this.#parts.get("forgotten") ?? [];
    return (this.#forgotten = { marks, players: new Set(marks.flatMap((mark) => this.#playersOf(mark))) });
  }

  isForgotten(player: string | null): boolean {
    return player !== null && this.forgotten().players.has(player);
  }

  mark(marks: Forgotten[]): void {
    this.#parts.put("forgotten", marks.slice(-LIMITS.forgottenRivals));
    this.#forgotten = null;
  }

  inherit(forgotten: readonly Forgotten[]): void {
    const { marks } = this.forgotten();
    const fresh = forgotten.filter(({ game }) => marks.every((mark) => mark.game !== game));
    if (fresh.length > 0) this.mark([...marks, ...fresh]);
  }

  /** Follows a forgotten rival's new key. Joining a game of theirs makes them a rival again. */
  follow({ summary, opponent, formerOpponent, joinedAt }: Entry): void {
    const { marks } = this.forgotten();
    if (formerOpponent || marks.some(({ game }) => game === summary.id)) this.#forgotten = null;
    if (!opponent || joinedAt === null || !this.isForgotten(opponent)) return;
    const kept = marks.filter((mark) => mark.at >= joinedAt || !this.#playersOf(mark).includes(opponent));
    if (kept.length < marks.length) this.mark(kept);
  }

  /** Takes a game as it stood before its opponent changed. A mark whose own game no longer seats them moves to this one. */
  keepTrackOf({ summary: { id }, opponent, formerOpponent, pairedAt }: Entry): void {
    if (!opponent) return;
    if (formerOpponent) this.#forgotten = null;
    const { marks } = this.forgotten();
    const isTheirs = ({ player, game, at }: Forgotten) => player === opponent || (game === id && pairedAt <= at);
    const moved = marks.map((mark) =>
      isTheirs(mark) && this.#presentKeyOf(mark) === null
        ? { player: opponent, game: id, at: Math.max(mark.at, pairedAt) }
        : mark,
    );
    if (moved.some((mark, index) => mark !== marks[index])) this.mark(moved);
  }

  /** Keeps a place for a challenge. A rival is held to their own, so that strangers cannot shut them out. */
  expectChallenge(gameId: string, from: string, isRival: boolean, now: number): Checked<null, "not_allowed"> {
    if (this.#table.entry(gameId)) return accept(null);
    const challengers = new Map<string, string | null>();
    for (const [id, expected] of this.#expected) {
      if (id !== gameId && expected.at > now - RESERVATION_MS) challengers.set(id, expected.from);
    }
    for (const { summary, opponent } of this.#table.live()) {
      if (summary.awaits === "challenge") challengers.set(summary.id, opponent);
    }
    const counted = [...challengers.values()].filter((each) => each === from || !(isRival || this.isForgotten(each)));
    if (counted.length >= LIMITS.unansweredChallenges) {
      return refuse("not_allowed", "too_many_challenges", { most: LIMITS.unansweredChallenges });
    }
    this.#expected.set(gameId, { from, at: now });
    return accept(null);
  }

  stopExpecting(gameId: string): void {
    this.#expected.delete(gameId);
  }

  /** Whoever took the seat after it was freed is somebody else. */
  #presentKeyOf({ game, at }: Forgotten): string | null {
    const entry = this.#table.entry(game);
    return entry?.opponent && entry.pairedAt <= at ? entry.opponent : null;
  }

  #playersOf(mark: Forgotten): string[] {
    return [mark.player, this.#presentKeyOf(mark) ?? mark.player].flatMap((key) => this.#keys.of(key));
  }

  #playerOf(id: string): string | null {
    const entry = this.#table.entry(id.slice(2));
    return entry && rivalIdOf(entry.summary) === id ? entry.opponent : null;
  }
}
