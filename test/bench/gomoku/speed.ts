// The CPU time of level 5's moves in a fresh process. The first also pays for the tables and for compiling the search.
//   node test/bench/gomoku/speed.ts ['{"rule":"renju"}'] [BUDGET_MS]
import { gomokuComputer } from "../../../shared/computer/gomoku/index.ts";
import { gomokuOptions, playFrom, playOn, seatView } from "../../shared/computer/gomoku/positions.ts";

const [, , options = "{}", budgetMs = "250"] = process.argv;
let play = playFrom(gomokuOptions(JSON.parse(options)), ["c3", "d4"]);
const times: number[] = [];
while (!play.result && times.length < 12) {
  const view = seatView(play);
  const before = process.threadCpuUsage();
  const move = gomokuComputer.chooseMove(view, { level: 5, seed: 1, budgetMs: Number(budgetMs) });
  const { user, system } = process.threadCpuUsage(before);
  times.push(Math.round((user + system) / 1000));
  play = playOn(play, [move]);
}
console.log(`${options}: ${times.join(" ")} ms`);
