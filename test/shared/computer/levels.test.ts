import { describe, expect, test } from "vitest";
import { match, selfPlay, type Setting } from "../../bench/self-play.ts";

const duel: Setting = { kind: "mastermind", options: { mode: "duel" }, budgetMs: 250 };
const popit: Setting = { kind: "popit", options: { start: "random" }, budgetMs: 250 };

test.each([
  { ...duel, level: 2, games: 200, least: 0.65 },
  { ...duel, level: 3, games: 200, least: 0.65 },
  { ...duel, level: 4, games: 200, least: 0.58 },
  // Knuth's algorithm is only 0.135 guesses a code behind the best there is.
  { ...duel, level: 5, games: 1000, least: 0.52 },
  { ...popit, level: 2, games: 200, least: 0.7 },
  { ...popit, level: 3, games: 200, least: 0.7 },
  { ...popit, level: 4, games: 200, least: 0.7 },
  { ...popit, level: 5, games: 200, least: 0.7 },
])("$kind level $level beats the level below", ({ level, games, least, ...setting }) => {
  expect(match(setting, level, level - 1, games).score).toBeGreaterThan(least);
});

describe.each([duel, popit])("$kind", (setting) => {
  test.each([1, 2, 3, 4, 5])("level %i repeats a game from its seed", (level) => {
    expect(selfPlay(setting, [level, level], 3).moves).toEqual(selfPlay(setting, [level, level], 3).moves);
  });
});
