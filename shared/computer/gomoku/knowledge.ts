import { Network } from "./evaluation.ts";
import type { Weights } from "./features.ts";
import { Policy } from "./policy.ts";
import { TUNING, type Tuning } from "./tuning.ts";
import { WEIGHTS } from "./weights.ts";

/** Everything that was learned or tuned. The search never changes it, so all games share one. */
export interface Knowledge {
  network: Network;
  policy: Policy;
  connections: Int16Array;
  tuning: Tuning;
}

export function buildKnowledge(weights: Weights, tuning: Tuning): Knowledge {
  return {
    network: new Network(weights),
    policy: new Policy(weights.policy),
    connections: Int16Array.from(weights.connections),
    tuning,
  };
}

let shipped: Knowledge | undefined;

export function shippedKnowledge(): Knowledge {
  return (shipped ??= buildKnowledge(WEIGHTS, TUNING));
}
