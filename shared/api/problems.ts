import type { ProblemCode } from "./wire.ts";

export const STATUS_OF_PROBLEM = {
  bad_request: 400,
  no_identity: 401,
  not_seated: 403,
  wrong_origin: 403,
  not_found: 404,
  stale_turn: 409,
  game_over: 409,
  not_your_turn: 409,
  game_full: 409,
  stale_offer: 409,
  not_allowed: 409,
  key_reused: 409,
  key_retired: 409,
  too_large: 413,
  bad_move: 422,
  illegal_move: 422,
  bad_record: 422,
  rate_limited: 429,
  internal_error: 500,
  unavailable: 503,
} as const satisfies Record<ProblemCode, number>;
