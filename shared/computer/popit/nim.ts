import { legalPops } from "../../rules/popit/moves.ts";
import type { Pop } from "../../rules/popit/types.ts";

function afterPop(popsLeft: readonly number[], { row, count }: Pop): number[] {
  return popsLeft.map((left, index) => (index === row - 1 ? left - count : left));
}

/** Whether the side to move loses against best play: Bouton's solution of misère Nim. */
export function isLost(popsLeft: readonly number[]): boolean {
  const nimSum = popsLeft.reduce((sum, left) => sum ^ left, 0);
  return nimSum === (popsLeft.some((left) => left > 1) ? 0 : 1);
}

export function winningPops(popsLeft: readonly number[]): Pop[] {
  return legalPops(popsLeft).filter((pop) => isLost(afterPop(popsLeft, pop)));
}

/** The moves that leave the smallest share of right replies. Popping the last bubble leaves no hope at all. */
export function trapPops(popsLeft: readonly number[]): Pop[] {
  const traps = legalPops(popsLeft).map((pop) => {
    const after = afterPop(popsLeft, pop);
    const replies = legalPops(after).length;
    return { pop, rightShare: replies === 0 ? Infinity : winningPops(after).length / replies };
  });
  const smallest = Math.min(...traps.map(({ rightShare }) => rightShare));
  return traps.filter(({ rightShare }) => rightShare === smallest).map(({ pop }) => pop);
}
