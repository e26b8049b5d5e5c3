import { describe, expect, it, onTestFinished } from "vitest";
import { RULES } from "../../shared/rules/index.ts";
import { Alarm } from "../../worker/alarm.ts";
import { GameObject } from "../../worker/game/game-object.ts";
import { GameStore } from "../../worker/game/store.ts";
import { replaceMethod } from "./simulation/platform.ts";
import { simulate } from "./simulation/simulate.ts";

const SLOW = { timeout: 240_000 };

it("loses nothing and shows nothing hidden, whatever goes wrong", SLOW, async () => {
  const { problems, counts } = await simulate({ seed: 1, commands: 800 });
  expect(problems).toEqual([]);
  const faults = ["dropped requests", "dropped answers", "doubled requests", "delays", "dead sockets", "evictions"];
  for (const happening of [...faults, "late alarms", "repeated alarms", "failed outbox calls", "moves stored"]) {
    expect(counts[happening], happening).toBeGreaterThan(10);
  }
});

describe("a planted bug is caught:", () => {
  const BUGS = {
    "a move is applied to whatever position stands": [
      GameObject.prototype,
      "command",
      (real) =>
        function (player, command, receipt) {
          return real.call(this, player, { ...command, turn: null }, receipt);
        },
      /which nobody made|is stored 0 times/,
    ],
    "the move that ends a game is acknowledged but not stored": [
      GameStore.prototype,
      "save",
      (real) =>
        function (before, after, receipt) {
          if (!after.log.at(-1).result || after.log.at(-1).type !== "moved") real.call(this, before, after, receipt);
        },
      /is stored 0 times/,
    ],
    "a failed delivery is not tried again": [
      Alarm.prototype,
      "ring",
      (real) =>
        function (work) {
          return real.call(this, () => work().catch(() => null));
        },
      /does not match its games/,
    ],
    "the breaker's view holds the code": [
      RULES.mastermind,
      "position",
      (real) => (options, state, viewer) => real(options, state, viewer, true),
      /A code of \w+ was shown/,
    ],
  };

  it.each(Object.entries(BUGS))("%s", SLOW, async (_, [owner, method, plant, symptom]) => {
    onTestFinished(replaceMethod(owner, method, plant));
    let problems = [];
    for (let seed = 1; seed <= 8 && problems.length === 0; seed++) {
      ({ problems } = await simulate({ seed, commands: 200, stopAtFirstProblem: true }));
    }
    expect(problems.join("\n")).toMatch(symptom);
  });
});
