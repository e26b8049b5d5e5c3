// `npm run bench:perft [-- DEPTH [RUNS]]`: the rate that `turnpost perft` reports on its last line, in fresh processes.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

const [depth = "6", runs = "5"] = process.argv.slice(2);
const command = fileURLToPath(new URL("../../cli/main.ts", import.meta.url));

const rates = Array.from({ length: Number(runs) }, () => {
  const output = execFileSync(process.execPath, [command, "perft", depth], { encoding: "utf8" });
  return Number(/nps (\d+)\n$/.exec(output)?.[1]) / 1e6;
}).sort((a, b) => a - b);

console.log(`Node ${process.versions.node}, ${cpus()[0]?.model}, depth ${depth}`);
console.log(`Million nodes a second: ${rates.map((rate) => rate.toFixed(1)).join(", ")}`);
console.log(`Median: ${rates[Math.floor(rates.length / 2)]?.toFixed(1)}`);
