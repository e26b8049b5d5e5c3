import { forScreen } from "../../../web/tables/server/abilities.ts";
import { LATEST_CHAT } from "../../../web/tables/server/server-table.ts";
import { DAY, HOUR } from "../support/basics.ts";
import { Agenda } from "./agenda.ts";
import { auditGames } from "./audit-games.ts";
import { auditGroups } from "./audit-groups.ts";
import { auditPlayers, readIdentities } from "./audit-players.ts";
import { auditWaysBack } from "./audit-ways-back.ts";
import { createDice } from "./dice.ts";
import { differences } from "./differences.ts";
import { createJudge } from "./judge.ts";
import { startLedger } from "./ledger.ts";
import { createNetwork } from "./network.ts";
import { anyLeanings, peekAt, tap } from "./person.ts";
import { Phone } from "./phone.ts";
import { startPlatform } from "./platform.ts";

const PHONES = 12;
const FAR_FUTURE = Date.UTC(2100, 0);
const MINUTE = 60_000;
const LONGEST_POLL_MS = 30_000;

const pathOf = ({ table, gameId, groupId }) =>
  table ? `/api/games/${gameId}?chat=${LATEST_CHAT}` : `/api/groups/${groupId}`;

async function servedTo(phone) {
  const { status, text } = await phone.run.platform.serve(phone.token, pathOf(phone));
  return status === 200 ? (phone.table ? forScreen(JSON.parse(text)) : JSON.parse(text)) : null;
}

/** Clocks still end games, so each page is judged once its view has stood for as long as a page may take to poll. */
async function checkConvergence({ agenda, phones, problems }) {
  const unjudged = new Map(phones.filter((phone) => phone.table ?? phone.groupPage).map((phone) => [phone, ""]));
  for (; unjudged.size > 0; await agenda.runFor(LONGEST_POLL_MS)) {
    for (const [phone, earlier] of unjudged) {
      const served = await servedTo(phone);
      unjudged.set(phone, JSON.stringify(served));
      if (unjudged.get(phone) !== earlier) continue;
      unjudged.delete(phone);
      const { view, group, pending, offline } = (phone.table ?? phone.groupPage).state();
      problems.push(...differences(`A phone's page of ${pathOf(phone)}`, [view ?? group ?? null], [served]));
      if (pending || offline) problems.push(`A phone is still trying to reach ${pathOf(phone)}.`);
    }
  }
}

/** The faults stop. Open pages must come right by themselves; a move saved in another game goes when that is opened. */
async function heal(run) {
  const { agenda, dice, phones } = run;
  dice.faulty = false;
  for (const phone of phones) if (!phone.world.visible()) phone.show(true);
  await agenda.runFor(6 * MINUTE - LONGEST_POLL_MS);
  await checkConvergence(run);
  for (const phone of phones) {
    for (const id of phone.unsentGames()) {
      phone.open(id);
      await agenda.runFor(1000);
    }
    phone.open(null);
  }
  await agenda.runFor(2 * HOUR);
}

/** Compares what is stored, read from the tables and not from memory, with what everybody was told. */
async function audit(run) {
  const identities = await readIdentities(run);
  const games = await auditGames(run, identities);
  const groups = await auditGroups(run, identities, games);
  await auditPlayers(run, identities, games, groups);
  await auditWaysBack(run, identities);
}

/** One world, from empty storage. Gives what went wrong, and counts of what happened. */
export async function simulate({ seed, commands, stopAtFirstProblem = false }) {
  const run = {
    seed,
    agenda: new Agenda(FAR_FUTURE),
    dice: createDice(seed),
    problems: [],
    invites: [],
    groupLinks: [],
    keychain: [],
    /** In every fourth world, people play in groups and little else. */
    isClubNight: seed % 4 === 0,
  };
  const { agenda, dice, problems } = run;
  let given = 0;
  run.command = (name) => void (given++, dice.count(name), dice.count("commands"));
  run.leanings = anyLeanings(dice);
  run.platform = await startPlatform(run);
  run.ledger = startLedger(run, (game) => peekAt(run, game));
  run.judge = createJudge(run);
  run.network = createNetwork(run);
  run.phones = Array.from({ length: PHONES }, () => new Phone(run));
  try {
    while (given < commands && !(stopAtFirstProblem && problems.length > 0)) {
      void tap(dice.pick(run.phones));
      await agenda.runFor(dice.below(120));
      if (!dice.chance(0.001)) continue;
      for (const phone of run.phones) phone.open(null);
      await agenda.runFor(dice.pick([2, 2, 2, 100]) * DAY);
    }
    await heal(run);
    await audit(run);
  } catch (error) {
    problems.push(`The run broke off: ${error.stack}`);
  } finally {
    run.ledger.stop();
    await run.platform.stop();
  }
  return { problems, counts: dice.counts };
}
