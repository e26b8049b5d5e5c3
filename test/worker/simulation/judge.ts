// Hears every answer that the Worker gives, and at the end compares them with what is stored.
import { runInDurableObject } from "cloudflare:test";
import { summarise } from "../../../shared/game/view.ts";
import { SEATS } from "../../../shared/rules/rules.ts";
import { GameStore } from "../../../worker/game/store.ts";
import { gameObject, playerObject, tablesOf } from "../support/api.ts";
import { replaceMethod } from "./platform.ts";

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export function createJudge({ agenda, dice, problems }) {
  const games = new Map();
  const players = new Set();
  const fileOf = (id) =>
    games.get(id) ??
    games
      .set(id, {
        made: new Set(),
        latestByPhone: new Map(),
        acknowledged: new Set(),
        refused: new Set(),
        holders: new Set(),
        secrets: [],
        plans: [],
      })
      .get(id);

  // Secrets are learnt as they are written, so that the computer's are known too.
  const stop = replaceMethod(
    GameStore.prototype,
    "save",
    (real) =>
      function (before, after, receipt) {
        const guessed = ({ move }) => after.play.moves.some((played) => !played.secret && played.move === move);
        Object.assign(fileOf(after.id), {
          secrets: after.play.result ? [] : after.play.moves.filter((played) => played.secret && !guessed(played)),
          plans: after.people.sitters.map(({ plan }) => plan),
          mayExpire: !after.seated.every(Boolean) && after.activeAt + 90 * 86_400_000,
        });
        for (const { player } of after.people.sitters.filter((sitter) => sitter.player)) {
          players.add(player);
          fileOf(after.id).holders.add(player);
        }
        return real.call(this, before, after, receipt);
      },
  );

  function checkHidden(shown, isExport) {
    const { secrets, plans } = fileOf(shown.id);
    const text = JSON.stringify(shown);
    if (secrets.some(({ seat, move }) => (isExport || seat !== shown.you) && text.includes(`"${move}"`))) {
      problems.push(`A code of ${shown.id} was shown to seat ${shown.you}.`);
    }
    if (shown.you === null && text.includes("Said "))
      problems.push(`The chat of ${shown.id} was shown to a spectator.`);
    if (shown.plan?.length > 0 && !same(shown.plan, plans[shown.you]))
      problems.push(`Another's plan in ${shown.id} was shown.`);
  }

  function checkLog(id, file, game) {
    if (!game) {
      if (!file.mayExpire || agenda.now < file.mayExpire) problems.push(`${id} is gone.`);
      return void dice.count("expired invites");
    }
    const logged = game.log.filter(({ type }) => type === "moved");
    const stored = logged.filter(({ via, seat }) => !via && (!game.setup.computer || seat === game.setup.creator));
    const keys = stored.map(({ turn, move }) => `${turn} ${move}`);
    for (const key of file.acknowledged) {
      const times = keys.filter((each) => each === key).length;
      if (times !== 1) problems.push(`The acknowledged move ${key} of ${id} is stored ${times} times.`);
    }
    for (const key of keys) if (!file.made.has(key)) problems.push(`${id} stores the move ${key}, which nobody made.`);
    // A phone makes its next move only once the turn has passed, which settles the one before.
    for (const key of file.latestByPhone.values()) {
      if (!file.acknowledged.has(key) && !file.refused.has(key))
        problems.push(`The move ${key} of ${id} was never answered.`);
    }
    const said = game.chat.messages.map(({ text }) => text);
    if (new Set(said).size < said.length) problems.push(`${id} stores a message twice.`);
    if (game.rematch?.started === false) problems.push(`The rematch of ${id} never started.`);
    if (game.setup.computer && game.turns[1 - game.setup.creator]) problems.push(`The computer never moved in ${id}.`);
    if (game.play.result) dice.count(`ended by ${game.play.result.reason}`);
    for (const { via } of logged) dice.count(via === "plan" ? "conditional moves played" : "moves stored");
  }

  async function checkList(player, seats) {
    const listed = [];
    for (let cursor = ""; cursor !== null;) {
      const page = JSON.parse(await playerObject(player).list(cursor));
      listed.push(...page.games);
      cursor = page.next;
    }
    const byId = (summaries) => summaries.toSorted((one, other) => one.id.localeCompare(other.id));
    if (!same(byId(listed), byId(seats.map(({ game, seat }) => summarise(game, seat))))) {
      problems.push(`The list of ${player} does not match its games.`);
    }
    const { parts = [] } = await tablesOf(playerObject(player));
    const handovers = JSON.parse(parts.find(({ name }) => name === "handovers")?.json ?? "[]");
    for (const { game, seat } of seats) {
      const { since } = game.people.sitters[seat];
      const asked = handovers.find(({ at }) => at >= since);
      // A merge leaves a game behind when the heir sits opposite.
      const heirPlays = fileOf(game.id).holders.has(asked?.heir);
      if (asked && !heirPlays) problems.push(`${game.id} stayed with a key that was given up.`);
    }
  }

  return {
    stop,
    madeMove(phone, id, turn, move) {
      fileOf(id).made.add(`${turn} ${move}`);
      fileOf(id).latestByPhone.set(phone, `${turn} ${move}`);
    },

    hear(path, { body }, { status, text }) {
      dice.count("requests");
      if (status >= 500) problems.push(`${path} answered ${status}.`);
      const json = text ? JSON.parse(text) : {};
      for (const shown of json.games ?? (json.kind ? [json] : [])) checkHidden(shown, path.endsWith("/export"));
      if (!path.endsWith("/moves")) return;
      const { turn, move } = JSON.parse(body);
      fileOf(path.split("/")[3])[status === 200 ? "acknowledged" : "refused"].add(`${turn} ${move}`);
    },

    /** Reads each game from its tables, not from the object's memory. */
    async checkStorage() {
      const seatsByPlayer = new Map([...players].map((player) => [player, []]));
      for (const [id, file] of games) {
        const game = await runInDurableObject(gameObject(id), (_, { storage }) => new GameStore(storage).load());
        checkLog(id, file, game);
        for (const seat of game ? SEATS : []) seatsByPlayer.get(game.people.sitters[seat].player)?.push({ game, seat });
        dice.count("games");
      }
      for (const [player, seats] of seatsByPlayer) await checkList(player, seats);
    },
  };
}
