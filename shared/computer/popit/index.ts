import { legalPops } from "../../rules/popit/moves.ts";
import { formatPop } from "../../rules/popit/notation.ts";
import type { Pop, Popit } from "../../rules/popit/types.ts";
import { pick, seededRandom } from "../../rules/random.ts";
import type { Computer } from "../computer.ts";
import { trapPops, winningPops } from "./nim.ts";

/** Levels 1 to 4 play perfectly once this few bubbles are left, and at random until then. */
const HORIZONS = [2, 6, 11, 18];

function bestPops(popsLeft: readonly number[]): Pop[] {
  const winning = winningPops(popsLeft);
  return winning.length > 0 ? winning : trapPops(popsLeft);
}

export const popitComputer: Computer<Popit> = {
  chooseMove({ position: { popsLeft } }, { level, seed }) {
    const bubbles = popsLeft.reduce((sum, left) => sum + left, 0);
    const pops = bubbles <= (HORIZONS[level - 1] ?? Infinity) ? bestPops(popsLeft) : legalPops(popsLeft);
    return formatPop(pick(pops, seededRandom(seed + Math.imul(bubbles, 0x632be5ab))));
  },
};
