// `npm run bench [SECTION ...]` prints the figures of docs/performance.md. All load goes to loopback, and is bounded.
import { billing } from "./billing.ts";
import { crowds } from "./crowds.ts";
import { growth } from "./growth.ts";
import { screens } from "./screens.ts";
import { throughput } from "./throughput.ts";

const SECTIONS = { throughput, screens, growth, crowds, billing };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
if (!names.every((name) => Object.hasOwn(SECTIONS, name))) {
  console.error(`The sections are: ${Object.keys(SECTIONS).join(", ")}.`);
  process.exit(2);
}
for (const name of names) {
  console.log(`\n# ${name}`);
  await SECTIONS[name]();
}
