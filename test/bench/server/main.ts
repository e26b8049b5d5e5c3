// `npm run bench -- [--quick] [PART ...]` prints the figures of docs/performance.md. All load goes to loopback, and is bounded.
import { backups } from "./backups.ts";
import { cost } from "./cost.ts";
import { crowds } from "./crowds.ts";
import { events } from "./events.ts";
import { features } from "./features.ts";
import { growth } from "./growth.ts";
import { history } from "./history.ts";
import { league } from "./league.ts";
import { cold, screens, tap } from "./screens.ts";
import { studies } from "./studies.ts";
import { throughput } from "./throughput.ts";

/** Both count, and mostly wait for alarms, so they can share the time. The league is printed first. */
const costs = (options) => Promise.all([cost(), league(options)]);

const USUAL = { costs, throughput, screens };
const PARTS = {
  ...USUAL,
  cost,
  league,
  events,
  tap,
  cold,
  growth,
  history,
  crowds,
  backups,
  features,
  studies,
};

const quick = process.argv.includes("--quick");
const chosen = process.argv.slice(2).filter((name) => name !== "--quick");
if (!chosen.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}. --quick only shows that they run.`);
  process.exit(2);
}
for (const name of chosen.length > 0 ? chosen : Object.keys(USUAL)) {
  console.log(`\n# ${name}`);
  await PARTS[name]({ quick });
}
console.log(`\nThat took ${(process.uptime() / 60).toFixed(1)} minutes.`);
