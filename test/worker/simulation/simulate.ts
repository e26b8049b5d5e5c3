import { DAY, HOUR } from "../support/api.ts";
import { Agenda } from "./agenda.ts";
import { createDice } from "./dice.ts";
import { createJudge } from "./judge.ts";
import { createNetwork } from "./network.ts";
import { Phone } from "./phone.ts";
import { startPlatform } from "./platform.ts";

const PHONES = 12;
const FAR_FUTURE = Date.UTC(2100, 0);
const MINUTE = 60_000;

async function checkConvergence({ phones, platform, problems }) {
  for (const { table, token, gameId } of phones.filter((phone) => phone.table)) {
    const { status, text } = await platform.serve(token, `/api/games/${gameId}`);
    const { view, pending, offline } = table.state();
    const agrees = status === 404 ? view === null : JSON.stringify(view) === text;
    if (agrees && !pending && !offline) continue;
    problems.push(`A phone did not converge on ${text}. It has ${JSON.stringify(table.state())}.`);
  }
}

/** The faults stop. Open pages must come right by themselves; a move saved in another game goes when that is opened. */
async function heal(run) {
  const { agenda, dice, phones } = run;
  dice.faulty = false;
  for (const phone of phones) if (!phone.world.visible()) phone.show(true);
  await agenda.runFor(6 * MINUTE);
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

/** One world, from empty storage. Gives what went wrong, and counts of what happened. */
export async function simulate({ seed, commands, stopAtFirstProblem = false }) {
  const run = { seed, agenda: new Agenda(FAR_FUTURE), dice: createDice(seed), problems: [], invites: [] };
  const { agenda, dice, problems } = run;
  let given = 0;
  run.command = (name) => void (given++, dice.count(name), dice.count("commands"));
  run.platform = await startPlatform(run);
  run.judge = createJudge(run);
  run.network = createNetwork(run);
  run.phones = Array.from({ length: PHONES }, () => new Phone(run));
  try {
    while (given < commands && !(stopAtFirstProblem && problems.length > 0)) {
      void dice.pick(run.phones).tap();
      await agenda.runFor(dice.below(120));
      if (!dice.chance(0.001)) continue;
      for (const phone of run.phones) phone.open(null);
      await agenda.runFor(dice.pick([2, 2, 2, 100]) * DAY);
    }
    await heal(run);
    await run.judge.checkStorage();
  } catch (error) {
    problems.push(`The run broke off: ${error.stack}`);
  } finally {
    run.judge.stop();
    await run.platform.stop();
  }
  return { problems, counts: dice.counts };
}
