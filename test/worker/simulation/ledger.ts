// Sees every game and group as it is written, and so knows what no phone does: each secret, and who may know it.
import { DAY_MS } from "../../../shared/game/limits.ts";
import { versionFor, viewGame } from "../../../shared/game/view.ts";
import { SEATS } from "../../../shared/rules/rules.ts";
import { GameStore } from "../../../worker/game/store.ts";
import { StoredGroup } from "../../../worker/group/store.ts";
import { Succession } from "../../../worker/player/succession.ts";
import { differences } from "./differences.ts";
import { replaceMethod } from "./platform.ts";

/** Longer than any outbox takes to get through the faults. */
const GRACE_MS = DAY_MS / 4;

export const HANDS_CHANGED = ["seat_recovered", "seat_reclaimed"];

export const holdersOf = (game) => game.people.sitters.map(({ player }) => player);
const isGuessOf = (code) => (played) => !played.secret && played.move === code;

/** `onEnded` hears of each change to a game that is over. */
export function startLedger({ agenda, problems }, onEnded) {
  const ledger = {
    /** Each as it was last written. */
    games: new Map(),
    groups: new Map(),
    players: new Set(),
    /** Whoever has hosted a group, as its id and theirs. */
    hosts: new Set(),
    /** Every change of a seat's or a place's holder, as `{id, from, to}`. */
    passes: [],
    /** By player: the holiday that they were last promised. */
    holidays: new Map(),
  };
  /** By Mastermind move or chat message: the games that hold it, and who has sat where it can be read. */
  const texts = new Map();
  const freed = new Set();

  function note(text, game, readers) {
    const entry = texts.get(text) ?? texts.set(text, { games: new Set(), readers: new Set() }).get(text);
    entry.games.add(game.id);
    for (const player of readers) entry.readers.add(player);
  }

  /** A code may be known to the key that set it and to that key's heirs, and to no other holder of its seat. */
  function knowersOf(code, seat, before, game) {
    const { player, formers, blind } = game.people.sitters[seat];
    if (!before?.play.moves.some((played) => played.secret && played.seat === seat)) return [player];
    if (game.log.slice(before.log.length).some(({ type }) => HANDS_CHANGED.includes(type))) return [];
    const [was, { readers }] = [before.people.sitters[seat], texts.get(code)];
    const heirs = was.formers
      .filter((former) => readers.has(former.player))
      // A former key that is gone was deleted, or merged into the holder's.
      .map((former) => formers.find(({ leftAt }) => leftAt === former.leftAt)?.player ?? (blind ? null : player));
    return [...heirs, readers.has(was.player) ? player : null];
  }

  function noteTexts(before, game) {
    const holders = holdersOf(game).filter((_, seat) => game.seated[seat]);
    for (const { text } of game.chat.messages) note(text, game, holders);
    if (game.setup.kind !== "mastermind") return;
    // Whoever may take a seat back at any time may see its guesses.
    const formers = game.people.sitters.flatMap((sitter) => sitter.formers.map(({ player }) => player));
    for (const { move, secret, seat } of game.play.moves) {
      note(move, game, secret ? knowersOf(move, seat, before, game) : [...holders, ...formers]);
    }
  }

  /** A group's games change hands on its order, which the group's own audit checks. */
  function checkNewHolder({ id, setup, people }, seat, player, type) {
    const claims =
      type === "seat_recovered" ? people.recoveries.filter((each) => each.seat === seat) : people.sitters[seat].formers;
    if (!setup.group && claims.every((claim) => claim.player !== player)) problems.push(`A seat of ${id} was taken.`);
  }

  function checkSeats(before, after, events) {
    const [was, is] = [holdersOf(before), holdersOf(after)];
    if (events.some(({ type }) => type === "swapped_seats")) return;
    for (const seat of SEATS) {
      const happened = (type) => events.some((event) => event.type === type && event.seat === seat);
      if (happened("freed")) freed.add(after.id + was[seat]);
      else if (HANDS_CHANGED.some(happened)) checkNewHolder(before, seat, is[seat], HANDS_CHANGED.find(happened));
      else if (happened("joined")) {
        if (freed.has(after.id + is[seat])) problems.push(`A freed key sat down again in ${after.id}.`);
        if (after.setup.kept && is[seat] !== was[seat]) problems.push(`A stranger took the kept seat of ${after.id}.`);
      } else if (
        was[seat] &&
        !is[seat] &&
        after.people.sitters[seat].passes > (before.people.sitters[seat].passes ?? 0)
      ) {
        // A group may empty a seat only if its place has passed to the player opposite.
        const { members, pairings } = ledger.groups.get(after.setup.group.id);
        const member = pairings.find(({ id }) => id === after.id).members[seat];
        ledger.passes.push({ id: after.id, from: members[member].player, to: is[1 - seat] });
      } else if (before.seated[seat] && was[seat] !== is[seat]) {
        ledger.passes.push({ id: after.id, from: was[seat], to: is[seat] });
      }
    }
  }

  function checkTimeout(before, { winner }) {
    for (const seat of SEATS.filter((each) => each !== winner)) {
      const { player, since } = before.people.sitters[seat];
      const [holiday, due] = [ledger.holidays.get(player), before.turns[seat]?.due];
      if (!due || due > agenda.now) problems.push(`${before.id} was lost on time before its deadline.`);
      // A seat that was granted is dated from the request, when it was still somebody else's.
      const grantedAt = before.log.findLast((event) => HANDS_CHANGED.includes(event.type) && event.seat === seat)?.at;
      const heldFrom = Math.max(since, grantedAt ?? 0);
      if (holiday && !before.timer.ticks && due > Math.max(holiday.from, heldFrom) + GRACE_MS && due < holiday.until) {
        problems.push(`${before.id} was lost on time during a holiday.`);
      }
    }
  }

  /** A page fetches nothing while the version stays. */
  function checkVersions(before, after) {
    for (const role of [...SEATS, null].filter((each) => versionFor(before, each) === versionFor(after, each))) {
      problems.push(...differences(`With no new version, a view`, [viewGame(after, role)], [viewGame(before, role)]));
    }
  }

  function noteGame(before, after) {
    ledger.games.set(after.id, after);
    for (const player of holdersOf(after)) if (player) ledger.players.add(player);
    noteTexts(before, after);
    if (!before) return;
    checkVersions(before, after);
    if (after.play.result && after.log.length > before.log.length) onEnded(after);
    checkSeats(before, after, after.log.slice(before.log.length));
    if (!before.play.result && after.play.result?.reason === "timeout") checkTimeout(before, after.play.result);
  }

  /** A group is changed in place, so the ledger keeps a copy. */
  function noteGroup(group) {
    const { id, head, roster } = group;
    const before = ledger.groups.get(id);
    ledger.groups.set(id, { ...head, id, members: roster.members, pairings: group.games() });
    for (const [member, { player: to }] of roster.members.entries()) {
      const from = before?.members[member]?.player;
      if (to) ledger.players.add(to);
      if (roster.members[member].host) ledger.hosts.add(id + to);
      const was = before?.members[member];
      if (roster.members[member].pass?.number !== was?.pass?.number) {
        const claims = [...before.recoveries.filter((each) => each.member === member), ...(was.formers ?? [])];
        if (claims.every(({ player }) => player !== to)) problems.push(`A place in ${id} was taken.`);
      } else if (from && from !== to) ledger.passes.push({ id, from, to });
    }
    for (const { id: gameId, members } of before?.pairings ?? []) {
      if (String(group.game(gameId)?.members) !== String(members)) problems.push(`Group ${id} paired a game again.`);
    }
  }

  /** Games that can hold one secret: a group's, or a game and its continuations. */
  function familyOf({ id, setup }) {
    return setup.group?.id ?? (setup.continues ? familyOf(ledger.games.get(setup.continues)) : id);
  }

  function isOver({ spent, pairings }) {
    return spent && pairings.every(({ id }) => ledger.games.get(id)?.play.result);
  }

  /** Whether a game still needs this move of Mastermind to be unknown. */
  function guards({ setup, people, seated, play: { moves, result } }, move) {
    // Nobody can join a continuation until its original has heard of it, and it is cancelled if that comes too late.
    if (setup.continues && !people.toldOriginal && seated.includes(false)) return false;
    if (setup.group?.secret) return !isOver(ledger.groups.get(setup.group.id));
    return !result && moves.some((played) => played.secret && played.move === move) && !moves.some(isGuessOf(move));
  }

  /** The id of a game whose secret `text` is, unless `player` may know it. Not even its maker may export a code. */
  function keptFrom(player, text, isExport) {
    const entry = texts.get(text);
    if (!entry) return null;
    const games = Array.from(entry.games, (id) => ledger.games.get(id));
    if (text.startsWith("Said")) return entry.readers.has(player) ? null : games[0].id;
    // Two strangers can hit on the same pegs.
    if (new Set(games.map(familyOf)).size > 1) return null;
    const mayKnow =
      entry.readers.has(player) && (!isExport || games.some(({ play }) => play.moves.some(isGuessOf(text))));
    return mayKnow ? null : (games.find((game) => guards(game, text))?.id ?? null);
  }

  /** Two keys that merge share one allowance, so the heir's holiday may be cut short. It then shows its new end. */
  function noteHeir({ id, profile }) {
    const promised = ledger.holidays.get(id);
    if (promised?.until) promised.until = Math.min(promised.until, profile.holiday().until);
  }

  const watch = ({ prototype }, see) =>
    replaceMethod(
      prototype,
      "save",
      (real) =>
        function (before, after, receipt) {
          see(before, after);
          return real.call(this, before, after, receipt);
        },
    );
  const undo = [
    watch(GameStore, noteGame),
    replaceMethod(
      Succession.prototype,
      "takeOver",
      (real) =>
        function (heir, estate) {
          const taken = real.call(this, heir, estate);
          if (taken.ok) noteHeir(heir);
          return taken;
        },
    ),
    replaceMethod(
      StoredGroup.prototype,
      "saveHead",
      (real) =>
        function () {
          noteGroup(this);
          return real.call(this);
        },
    ),
  ];
  return { ...ledger, familyOf, isOver, keptFrom, stop: () => undo.forEach((restore) => restore()) };
}
