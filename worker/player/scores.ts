import type { Rival } from "../../shared/api/routes/players.ts";
import type { GameSummary } from "../../shared/game/view-types.ts";
import { otherSeat, type Seat } from "../../shared/rules/rules.ts";
import { ageOf, type Entry, type GameTable } from "./game-table.ts";
import type { KnownKeys } from "./known-keys.ts";
import { latestFirst, PAGE_SIZE, sortable } from "./paging.ts";

/** The sum of some games against one person. `first`, `last` and `named` are the `ageOf` the games that give its fields. */
export interface Score {
  /** Their key in the latest of the games. */
  player: string;
  /** Its place in the list: that of its latest game. */
  place: string;
  first: string;
  last: string;
  named: string;
  rival: Rival;
}

/** The place of a row that must be added up afresh before it is read. */
const STALE = "";

/** A rival's id names their seat in the first game with them, so it still finds them after either changes key. */
export const rivalIdOf = ({ id, you }: GameSummary) => `r${otherSeat(you)}${id}`;

/** Null unless two people sat down to the game and neither cancelled it. A loss that is excused counts for nothing either. */
function scoreOf(entry: Entry | null): Score | null {
  if (!entry?.opponent) return null;
  const { id, status, result, seats, you, updatedAt, group, excused } = entry.summary;
  if (status === "waiting" || result?.reason === "cancelled") return null;
  if (excused && result?.winner === otherSeat(you)) return null;
  const [age, name, bot] = [ageOf(entry), seats[otherSeat(you)]?.name ?? "", seats[otherSeat(you)]?.bot];
  const countFor = (winner: Seat | null) => Number(result?.winner === winner);
  return {
    player: entry.opponent,
    place: latestFirst(updatedAt) + id,
    first: age,
    last: age,
    named: name && age,
    rival: {
      id: rivalIdOf(entry.summary),
      name,
      ...(bot && { bot }),
      wins: countFor(you),
      draws: countFor(null),
      losses: countFor(otherSeat(you)),
      lastAt: updatedAt,
      groupsOnly: group !== null,
    },
  };
}

function add(sum: Score | null | undefined, more: Score): Score {
  if (!sum) return more;
  const [first, last] = [more.first < sum.first ? more : sum, more.last >= sum.last ? more : sum];
  const [named, latest] = [more.named >= sum.named ? more : sum, more.place < sum.place ? more : sum];
  const total = (count: "wins" | "draws" | "losses") => sum.rival[count] + more.rival[count];
  return {
    player: latest.player,
    place: latest.place,
    first: first.first,
    last: last.last,
    named: named.named,
    rival: {
      id: first.rival.id,
      name: named.rival.name,
      ...(last.rival.bot && { bot: true }),
      wins: total("wins"),
      draws: total("draws"),
      losses: total("losses"),
      lastAt: latest.rival.lastAt,
      groupsOnly: sum.rival.groupsOnly && more.rival.groupsOnly,
    },
  };
}

const sumOf = (parts: (Score | null | undefined)[]) =>
  parts.reduce<Score | null>((sum, part) => (part ? add(sum, part) : sum), null);
const byPlace = (one: Score, other: Score) => (one.place < other.place ? -1 : 1);
const outcomeOf = ({ player, rival: { wins, draws, losses } }: Score) => [player, wins, draws, losses].join();

/**
 * The score against each opponent. Games that have ended are summed in a row for each, so that reading costs the same
 * however many there are. Running games are added from memory, so that a move writes nothing here.
 */
export class Scores {
  readonly #sql: SqlStorage;
  readonly #table: GameTable;
  readonly #keys: KnownKeys;
  #running: { live: readonly Entry[]; scores: Map<string, Score> } | null = null;

  constructor(sql: SqlStorage, table: GameTable, keys: KnownKeys) {
    this.#keys = keys;
    this.#sql = sql;
    this.#table = table;
  }

  /** Follows a change to one game of the list. */
  follow(before: Entry | null, after: Entry | null): void {
    this.#keys.follow(before, after);
    const [was, is] = [before, after].map((entry) => (entry?.summary.status === "over" ? scoreOf(entry) : null));
    if (was && is && outcomeOf(was) === outcomeOf(is) && was.named === is.named) {
      if (JSON.stringify(was) !== JSON.stringify(is))
        this.#add({ ...is, rival: { ...is.rival, wins: 0, draws: 0, losses: 0 } });
      return;
    }
    // A sum cannot give back its first or latest game. One recount serves all the games that follow a rival's new key.
    if (was)
      this.#sql.exec("UPDATE rivals SET place = ?1, score = NULL WHERE player = ?2 AND place != ?1", STALE, was.player);
    if (is) this.#add(is);
  }

  /** Under all of that person's keys. `ended` spares reading a row that is at hand. */
  against(player: string, ended?: Score): Score | null {
    return sumOf(this.#byKey(player, ended));
  }

  /** Under the key that this person last sat down with. Games of a key that they lost may end later than that. */
  underPresentKey(player: string): Score | null {
    const satDownAt = ({ player: key, last }: Score) => [last, sortable(this.#keys.letInAt(key))].sort()[1]!;
    return this.#byKey(player).sort((one, other) => (satDownAt(one) > satDownAt(other) ? -1 : 1))[0] ?? null;
  }

  /** The scores that come after a place, in order: one more than a page of them, where there are so many. */
  after(place: string, isShown: (score: Score) => boolean): Score[] {
    for (const { player } of this.#sql
      .exec<{ player: string }>("SELECT player FROM rivals WHERE place = ?", STALE)
      .toArray()) {
      this.#recount(player);
    }
    const found = new Map<string, Score>();
    // A rival is taken from whichever source has their latest game.
    const take = (candidates: Iterable<Score>, whole: (part: Score) => Score | null) => {
      let taken = 0;
      for (const candidate of candidates) {
        const score = candidate.place > place ? whole(candidate) : null;
        if (score?.place !== candidate.place || !isShown(score)) continue;
        found.set(score.player, score);
        if (++taken > PAGE_SIZE) return;
      }
    };
    take(this.#storedAfter(place), (ended) => this.against(ended.player, ended));
    take([...this.#runningScores().values()].sort(byPlace), ({ player }) => this.against(player));
    return [...found.values()].sort(byPlace);
  }

  #byKey(player: string, ended?: Score): Score[] {
    const under = (key: string) => [key === ended?.player ? ended : this.#ended(key), this.#runningScores().get(key)];
    return this.#keys.of(player).flatMap((key) => sumOf(under(key)) ?? []);
  }

  *#storedAfter(place: string): Generator<Score> {
    const query = "SELECT score FROM rivals WHERE place > ? ORDER BY place LIMIT ?";
    const batch = Array.from(
      this.#sql.exec<{ score: string }>(query, place, PAGE_SIZE + 1),
      ({ score }) => JSON.parse(score) as Score,
    );
    yield* batch;
    const last = batch[PAGE_SIZE];
    if (last) yield* this.#storedAfter(last.place);
  }

  #runningScores(): Map<string, Score> {
    const live = this.#table.live();
    if (this.#running?.live === live) return this.#running.scores;
    const scores = new Map<string, Score>();
    for (const entry of live) {
      const score = entry.summary.status === "over" ? null : scoreOf(entry);
      if (score) scores.set(score.player, add(scores.get(score.player), score));
    }
    this.#running = { live, scores };
    return scores;
  }

  #ended(player: string): Score | null {
    const row = this.#row(player);
    return row?.place === STALE ? this.#recount(player) : row && (JSON.parse(row.score) as Score);
  }

  #row(player: string) {
    const query = "SELECT place, score FROM rivals WHERE player = ?";
    return this.#sql.exec<{ place: string; score: string }>(query, player).toArray()[0] ?? null;
  }

  #add(score: Score): void {
    const row = this.#row(score.player);
    if (row?.place !== STALE) this.#keep(add(row && (JSON.parse(row.score) as Score), score));
  }

  #recount(player: string): Score | null {
    const sum = sumOf(this.#table.endedAgainst(player).map(scoreOf));
    if (sum) this.#keep(sum);
    else this.#sql.exec("DELETE FROM rivals WHERE player = ?", player);
    return sum;
  }

  #keep(score: Score): void {
    this.#sql.exec("INSERT OR REPLACE INTO rivals VALUES (?, ?, ?)", score.player, score.place, JSON.stringify(score));
  }
}
