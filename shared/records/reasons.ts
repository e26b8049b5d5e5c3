import type { Reason } from "../base/refusal.ts";

declare module "../base/refusal.ts" {
  /** Why a record was refused, and what was changed in reading one. */
  interface Reasons {
    record_too_large: null;
    record_empty: null;
    unknown_format: null;
    cut_short: null;
    after_the_end: null;
    late_setup: null;
    too_deep: { most: number };
    too_many_games: { most: number };
    in_game: { number: number; cause: Reason };
    not_a_move: { text: string };
    on_line: { number: number; cause: Reason };
    bad_size: { size: string; least: number; most: number };
    out_of_turn: { colour: string };
    uneven_setup: { black: number; white: number };
    json_too_large: null;
    too_many_values: { most: number };
    too_many_set_up: { most: number };
    unknown_encoding: { label: string };
    unknown_rule: { rule: string };
    link_without_moves: null;
    mixed_lists: null;
    damaged_json: null;
    bad_json_field: { field: string };
    code_hidden: null;
    only_a_picture: null;
    pgn_without_moves: null;
    lines_joined: null;
    library_too_large: { megabytes: number };
    damaged_library: { byte: number };
    field_not_closed: { field: string };
    saved_as_utf8: { encoding: string };
    variations_left_out: { count: number };
    main_line_ends: { cause: Reason };
    perhaps_because: { cause: Reason; fault: Reason };
    invalid_bytes: { encoding: string };
    game_left_out: { number: number; cause: Reason };
    more_left_out: { count: number };
    others_left_out: { count: number };
    players_unordered: { one: string; other: string };
    lost_by_occupied: { move: string; colour: string };
    stones_set_up: { stones: number };
    lost_by_foul: { move: string; cause: Reason };
  }
}
