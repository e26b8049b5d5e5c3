/** Depths count sixteenths of a ply, so that a move can be reduced or extended by a fraction. */
export const PLY = 16;

/** The search's margins and reductions. Depths are in `PLY`, scores as the evaluation's, gaps as the policy's. */
export const TUNING = {
  /** A position this far above beta, plus so much a ply of depth, is not searched. */
  futilityBase: 53,
  futilityPerPly: 78,
  /** A position this far below alpha, plus so much a ply, is searched for fours only. */
  razorBase: 89,
  razorPerPly: 129,
  /** How many moves are tried, in sixteenths: so many, plus so many a ply. */
  movesBase: 46,
  movesPerPly: 39,
  /** How far below the likeliest move another may score and still be tried: so far, plus so far a ply. */
  gapBase: 102,
  gapPerPly: 43,
  /** A late move's reduction: a constant, a share of log(depth) * log(move number), and so much a logit of gap. */
  reductionBase: 6,
  reductionByCount: 6,
  reductionByGap: 7,
  /** More where a cutoff is expected, and less on the principal variation. */
  reductionAtCut: 12,
  reliefOnPv: 13,
  /** The depth that a move uses up when it is a four, an open three, or an answer to one. Blocking a four is free. */
  fourCost: 9,
  threeCost: 7,
  defenceCost: 9,
  /** A remembered move is extended by this much when every other falls so far a ply below it. */
  singularExtension: 13,
  singularPerPly: 14,
  /** Taken from a position that has no remembered move. */
  unknownReduction: 2,
  /** From this depth up, the likeliest moves get a second look. */
  secondLookDepth: 48,
  /** Policy bonuses for the move that last cut off at this ply, and for each cutoff anywhere. */
  killerBonus: 37,
  historyStep: 18,
};

export type Tuning = typeof TUNING;
