// Whatever keys were given up, each player's lists and scores are what the games say, and the deleted leave no trace.
import { summarise, summariseForFormer, summaryAt } from "../../../shared/game/view.ts";
import { SEATS } from "../../../shared/rules/rules.ts";
import { playerObject, tablesOf } from "../support/basics.ts";
import { differences } from "./differences.ts";
import { HANDS_CHANGED, holdersOf } from "./ledger.ts";

const WRITERS = /(?<=(Name|Said|Title)-)\w+/g;

async function allPages(field, read) {
  const items = [];
  for (let cursor = ""; cursor !== null;) {
    const page = await read(cursor);
    items.push(...page[field]);
    cursor = page.next;
  }
  return items;
}

/** What became of each key. `successorOf` gives the living one that has a player's games, or null after a deletion. */
export async function readIdentities({ judge, ledger, problems }) {
  const stored = new Map();
  const players = new Set([
    ...ledger.players,
    ...judge.retired,
    ...judge.waysBack.passkeys.values(),
    ...judge.waysBack.saved.map(({ player }) => player),
  ]);
  for (const player of players) {
    const { parts = [] } = await tablesOf(playerObject(player));
    const {
      handovers = [],
      forgotten = [],
      retired,
    } = Object.fromEntries(parts.map(({ name, json }) => [name, JSON.parse(json)]));
    const heir = handovers[0]?.heir;
    stored.set(player, { heir, forgotten, retired });
    if (heir) players.add(heir);
    if (handovers.length > 1) problems.push(`${player} was given up twice.`);
    if ((judge.retired.has(player) && heir === undefined) || judge.heirs.get(player)?.some((told) => told !== heir)) {
      problems.push(`${player} was told that their games had gone where they have not.`);
    }
  }

  function successorOf(player, passed = []) {
    if (passed.includes(player)) throw new Error(`The keys ${passed.join(", ")} were merged in a circle.`);
    const heir = stored.get(player)?.heir;
    return heir === undefined ? player : successorOf(heir, [...passed, player]);
  }

  for (const { id, from, to } of ledger.passes) {
    if (successorOf(from) !== successorOf(to)) problems.push(`${id} passed from ${from} to ${to}, who is no heir.`);
  }
  return { stored, successorOf, passes: ledger.passes };
}

function expectedList(seats, isForgotten, now) {
  return seats.flatMap(({ game, seat, opponent }) => {
    const summary = summaryAt(summarise(game, seat), now);
    if (!isForgotten(opponent)) return summary;
    if (summary.awaits === "challenge") return [];
    return { ...summary, unread: 0, ...(summary.status === "over" && { awaits: null }) };
  });
}

/** Gives one key for all those that recoveries in these games have shown to be one person's. */
function personOf(seats) {
  const joinedTo = new Map();
  const find = (key) => (joinedTo.has(key) ? find(joinedTo.get(key)) : key);
  for (const { game, seat, opponent } of seats) {
    const former = game.people.sitters[1 - seat].formers[0]?.player;
    if (opponent && former && find(former) !== find(opponent)) joinedTo.set(find(former), find(opponent));
  }
  return find;
}

/** A rival is forgotten by their seat in a game. Its holder stays forgotten, whichever of their keys is gone since. */
function keysInSeat(mark, seats) {
  const isTheirs = ({ game: { id, log } }) =>
    id === mark.game && log.every((event) => event.type !== "joined" || event.at <= mark.at);
  return seats.filter(isTheirs).map(({ opponent }) => opponent);
}

/** A list learns of a rival's new key from a game that seats them. Without one, they are as a stranger with a key of their own. */
function keyLastSeen(key, seats, passes, successorOf) {
  const isSeen = passes.some(({ id, from }) => from === key && seats.some(({ game }) => game.id === id));
  return isSeen ? successorOf(key) : key;
}

function formerLines(player, games) {
  const isFormer = (game, seat) =>
    !game.play.result && game.people.sitters[seat].formers.some((each) => each.player === player);
  return [...games.values()].flatMap((game) =>
    holdersOf(game).includes(player)
      ? []
      : SEATS.filter((seat) => isFormer(game, seat))
          .slice(0, 1)
          .map((seat) => summariseForFormer(game, seat)),
  );
}

function expectedScores(seats, isForgotten, person) {
  const counts = ({ game, opponent, isExcused }) =>
    opponent &&
    !isExcused &&
    !isForgotten(opponent) &&
    game.seated.every(Boolean) &&
    game.play.result?.reason !== "cancelled";
  return Array.from(
    Map.groupBy(seats.filter(counts), ({ opponent }) => person(opponent)),
    ([opponent, met]) => {
      const wonBy = (winner) => met.filter(({ game, seat }) => game.play.result?.winner === winner(seat)).length;
      return [opponent, wonBy((seat) => seat), wonBy(() => null), wonBy((seat) => 1 - seat)];
    },
  );
}

async function* checkPlayer(player, { stored, successorOf, passes }, games, groups, now) {
  const object = playerObject(player);
  const seats = [...games.values()].flatMap((game) =>
    SEATS.filter((seat) => holdersOf(game)[seat] === player).map((seat) => {
      const opponent = holdersOf(game)[1 - seat];
      const isExcused = game.people.sitters[seat].excused && game.play.result?.winner === 1 - seat;
      return { game, seat, isExcused, opponent: successorOf(opponent) === successorOf(player) ? null : opponent };
    }),
  );
  const person = personOf(seats);
  const forgotten = stored
    .get(player)
    .forgotten.flatMap((mark) =>
      [keyLastSeen(mark.player, seats, passes, successorOf), ...keysInSeat(mark, seats)].map(person),
    );
  const isForgotten = (opponent) => opponent !== null && forgotten.includes(person(opponent));

  const listed = await allPages("games", async (cursor) => (await object.listGames(cursor)).value);
  yield* differences("the list of games", listed, [
    ...expectedList(seats, isForgotten, now),
    ...formerLines(player, games),
  ]);

  const rivals = await allPages("rivals", (cursor) => object.listRivals(cursor));
  // A rival's id names their seat in a game.
  const scores = rivals.map(({ id, wins, draws, losses }) => [
    person(holdersOf(games.get(id.slice(2)))[id[1]]),
    wins,
    draws,
    losses,
  ]);
  yield* differences("the list of scores", scores, expectedScores(seats, isForgotten, person));

  const memberships = groups.flatMap((group) => group.lines.get(player) ?? []);
  yield* differences(
    "the list of groups",
    await allPages("groups", (cursor) => object.listGroups(cursor)),
    memberships,
  );

  const { pending, holiday } = await object.describe();
  if (pending > 0) yield `${pending} games are still on their way`;
  for (const { game, seat } of successorOf(player) === player ? seats : []) {
    // A seat that changes hands goes on with its clock, and so with the last key's holiday, unless this one has its own.
    const changedHands = game.log.some((event) => HANDS_CHANGED.includes(event.type) && event.seat === seat);
    if (changedHands && holiday.until === null) continue;
    const until = game.holidays[seat] > now ? game.holidays[seat] : null;
    if (!game.play.result && game.seated[seat] && !game.timer?.ticks && until !== holiday.until)
      yield `${game.id} has the wrong holiday`;
  }
}

/** An heir takes the name before a merge is confirmed. Should that fail, it stays theirs: one person held both keys. */
function withoutInheritedName(tables) {
  const has = (part) => tables.parts?.some(({ name }) => name === part);
  if (!has("inheritedAt") || has("retired")) return tables;
  return { ...tables, parts: tables.parts.filter(({ name }) => name !== "name") };
}

export async function auditPlayers({ agenda, platform, problems }, identities, games, groups) {
  const players = [...identities.stored.keys()];
  for (const player of players) {
    for await (const fault of checkPlayer(player, identities, games, groups, agenda.now)) {
      problems.push(`Player ${player}: ${fault}.`);
    }
  }
  const deleted = players.filter((player) => identities.successorOf(player) === null);
  for (const object of platform.objects()) {
    const tables = withoutInheritedName(await tablesOf(object));
    for (const row of Object.values(tables)
      .flat()
      .map((each) => JSON.stringify(each))) {
      const writer = row.match(WRITERS)?.find((each) => deleted.some((player) => player.startsWith(each)));
      const head = writer && tables.parts.find(({ name }) => name === "head").json;
      if (writer) problems.push(`${head} keeps words of ${writer}, who was deleted: ${row}`);
    }
  }
}
