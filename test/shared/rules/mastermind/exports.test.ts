import { expect, test } from "vitest";
import { mastermindRules } from "../../../../shared/rules/mastermind/rules.ts";
import { viewPlay } from "../../../../shared/rules/play.ts";
import { played } from "../helpers.ts";

const view = (options, moves, viewer = null) => viewPlay(played(mastermindRules, options, moves), viewer);
const emoji = (shown, names = [null, null]) => mastermindRules.formats.emoji.write(shown, names);
const HEAD = "Guess\tClues\n****************\n";

test("the emoji grid shows clues and no colour", () => {
  expect(emoji(view({}, "GRBY OOOO GBRO GRBY"))).toBe(
    "Mastermind (4 pegs, 6 colours)\n3/10\n➖➖➖➖\n⚫⚪⚪➖\n⚫⚫⚫⚫\n",
  );
});

test("the emoji grid of a duel names each board, on one line, and marks those not solved", () => {
  const duel = view({ mode: "duel", pegs: 3, tries: 1, repeats: false }, "GRB YOP GRB");
  expect(emoji(duel, ["one\ntwo", null])).toBe(
    "Mastermind duel (3 pegs, 6 colours, no repeats)\none two X/1\n➖➖➖\n\nPlayer 2 …/1\n",
  );
});

test("the text board hides the code until the end, even from its maker", () => {
  expect(mastermindRules.textBoard(view({}, "GRBY GGGG", 0))).toBe(`${HEAD}G G G G\tb\n`);
  expect(mastermindRules.textBoard(view({ tries: 1 }, "GRBY GGGG"))).toBe(`${HEAD}G G G G\tb\nCode: G R B Y\n`);
});

test("the text board of a duel says whose guesses are whose", () => {
  expect(mastermindRules.textBoard(view({ mode: "duel" }, "GGGG RRRR RRRR BBBB"))).toBe(
    `Player 1's guesses\n${HEAD}R R R R\tb b b b\nCode: R R R R\n\nPlayer 2's guesses\n${HEAD}B B B B\t\nCode: G G G G\n`,
  );
});
