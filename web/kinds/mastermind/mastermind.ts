import { mastermindOpenRules } from "../../../shared/rules/mastermind/open-rules.ts";
import type { Mastermind } from "../../../shared/rules/mastermind/types.ts";
import { mastermindBoardText as text } from "../../../shared/text/mastermind-board.ts";
import type { KindPage } from "../kind.ts";
import { MastermindBoard, RoleBadge, unsetBoardOf } from "./board.tsx";
import { CommitmentCheck } from "./commitment-check.tsx";
import { KeyPegs, Pegs } from "./pegs.tsx";

export default {
  rules: mastermindOpenRules,
  Board: MastermindBoard,
  hasReview: true,
  SeatBadge: RoleBadge,
  Proof: CommitmentCheck,
  // For the review. If it imported them, they would become one more file in the first screen.
  parts: { Pegs, KeyPegs, boardText: text },

  variant: ({ mode, repeats }) =>
    [mode === "duel" && text.duel, !repeats && text.noRepeats].filter(Boolean).join(" · "),

  prompt({ options: { tries }, position }, seat) {
    if (unsetBoardOf(position, seat)) return text.makeCode;
    const guesses = position.boards.find(({ breaker }) => breaker === seat)?.guesses ?? [];
    const last = guesses.at(-1);
    return last ? text.lastClue(last.black, last.white, tries - guesses.length) : text.firstGuess(tries);
  },

  // There is one code a board, and all are set before the first guess.
  describeMove: ({ moves, position }, index) =>
    index < position.boards.length ? text.madeCode : text.guessed(moves[index]?.move ?? ""),

  describeEnd: ({ result, position }) =>
    result?.reason === "code_found"
      ? text.found(position.boards[0]?.guesses.length ?? 0)
      : text.ends[result?.reason ?? ""],
} satisfies KindPage<Mastermind> & { parts: object };
