export const MAX_RECORD_BYTES = 1_000_000;
export const MAX_RECORD_GAMES = 10_000;
/** Room for a variation at every move of a game that fills the largest board. */
export const MAX_RECORD_DEPTH = 1_000;
