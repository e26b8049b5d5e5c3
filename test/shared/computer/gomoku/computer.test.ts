import { describe, expect, it } from "vitest";
import { gomokuComputer } from "../../../../shared/computer/gomoku/index.ts";
import { newSearch, setStones } from "../../../../shared/computer/gomoku/setup.ts";
import { think } from "../../../../shared/computer/gomoku/think.ts";
import { legalGomokuMoves } from "../../../../shared/rules/gomoku/rules.ts";
import { arranged, FORCED_WINS, gomokuOptions, playFrom, playOn, playOut, seatView, split } from "./positions.ts";

const LEVELS = [1, 2, 3, 4, 5];
const choose = (play, level, seed = 1, budgetMs = 20) =>
  gomokuComputer.chooseMove(seatView(play), { level, seed, budgetMs });
const QUIET = playFrom(gomokuOptions(), split("h8 i9 k8 j7 g6"));

describe.each(LEVELS)("level %i", (level) => {
  it.each([
    { boardSize: 3 },
    { boardSize: 5, rule: "renju" },
    { boardSize: 4, opening: "swap2" },
    { boardSize: 6, rule: "standard", firstPlayer: "white" },
    { boardSize: 8, winCount: 8 },
    { boardSize: 9, winCount: 4, rule: "standard" },
    { boardSize: 9, rule: "renju", opening: "swap2" },
    { boardSize: 26, winCount: 3 },
    { boardSize: 26, opening: "swap2" },
  ])("plays only legal moves to the end of a game of %o", (chosen) => {
    const play = playOut(playFrom(gomokuOptions(chosen), []), () => ({ level, seed: level, budgetMs: 2 }));
    expect(["line", "full_board", "passes"]).toContain(play.result.reason);
  });

  it("makes five instead of blocking", () => {
    expect(choose(arranged({}, "a1 b1 c1 d1", "e5 f5 g5 h5", "black"), level)).toBe("e1");
  });

  it("blocks a four even when the game is lost anyway", () => {
    expect(["d5", "i5"]).toContain(choose(arranged({}, "a1 b1 c1", "e5 f5 g5 h5", "black"), level));
    expect(choose(arranged({}, "d5 a1 b1", "e5 f5 g5 h5 k10 k11 k12", "black"), level)).toBe("i5");
  });

  it("moves elsewhere when Black's only block is forbidden", () => {
    const play = arranged({ rule: "renju" }, "f8 g8 h9 h10 c3", "d4 e5 f6 g7", "black");
    const { options, position } = seatView(play);
    expect(position.forbidden).toEqual(["h8"]);
    expect(legalGomokuMoves(options, position)).toContain(choose(play, level));
  });

  it("passes when Black's last point is forbidden", () => {
    const black = "a1 b1 c1 e1 f1";
    const others = split(
      "a b c d e f".replace(/[a-f]/g, (column) => [2, 3, 4, 5, 6].map((row) => column + row).join(" ")),
    );
    expect(choose(arranged({ rule: "renju", boardSize: 6 }, black, others.join(" "), "black"), level)).toBe("pass");
  });

  it.each(["standard", "renju"])("does not take six for a win under %s", (rule) => {
    expect(choose(arranged({ rule }, "a1 b1 c1 e1 f1 d5", "e5 f5 g5 h5", "black"), level)).toBe("i5");
  });

  it("refuses to move after the game has ended", () => {
    const won = playFrom(gomokuOptions(), split("a1 a2 b1 b2 c1 c2 d1 d2 e1"));
    const passed = playFrom(gomokuOptions({ rule: "renju" }), split("h8 pass pass"));
    for (const play of [won, passed]) expect(() => choose(play, level)).toThrow("The game is over");
  });

  it("repeats itself from a seed, whatever it searched in between", () => {
    const first = choose(QUIET, level, 7);
    choose(QUIET, 5, 8);
    choose(playFrom(gomokuOptions({ rule: "renju" }), ["h8"]), 5);
    expect(choose(QUIET, level, 7)).toBe(first);
  });

  it("varies its games with the seed", () => {
    const games = [1, 2, 3, 4, 5, 6].map((seed) => {
      let play = playFrom(gomokuOptions(), ["h8"]);
      for (let turn = 0; turn < 3; turn++) play = playOn(play, [choose(play, level, seed, 8)]);
      return play.moves.map(({ move }) => move).join();
    });
    expect(new Set(games).size).toBeGreaterThan(3);
  });
});

it("refuses a level that does not exist", () => {
  expect(() => choose(QUIET, 6)).toThrow("from 1 to 5");
});

// Level 5 needs its full budget to show, which is left to test/bench/gomoku/ladder.ts.
it.each([2, 3, 4])("level %i beats the level below", (level) => {
  const start = playFrom(gomokuOptions(), split("l2 i3 h5"));
  const games = Array.from({ length: 8 }, (_, seed) => {
    const { result } = playOut(start, (seat) => ({ level: seat === seed % 2 ? level : level - 1, seed, budgetMs: 64 }));
    return result.winner === seed % 2;
  });
  expect(games.filter(Boolean).length / games.length).toBeGreaterThanOrEqual(0.75);
});

describe("level 5", () => {
  it("converts the shorter reference wins", () => {
    const lost = FORCED_WINS.filter(({ provedPlies }) => provedPlies <= 13).filter(({ moves }) => {
      const attacker = moves.length % 2;
      const thinking = (seat) => ({ level: seat === attacker ? 5 : 3, seed: 1, budgetMs: 40 });
      return playOut(playFrom(gomokuOptions(), moves), thinking).result.winner !== attacker;
    });
    expect(lost).toEqual([]);
  });

  it.each([0, 1])("never loses tic-tac-toe from seat %i", (seat) => {
    const losses = (play) => {
      if (play.result) return Number(play.result.winner === 1 - seat);
      const { options, position } = seatView(play);
      const moves = play.state.seat === seat ? [choose(play, 5)] : legalGomokuMoves(options, position);
      return moves.reduce((sum, move) => sum + losses(playOn(play, [move])), 0);
    };
    expect(losses(playFrom(gomokuOptions({ boardSize: 3 }), []))).toBe(0);
  });

  it("wins as White with a four that Black may not block", () => {
    const play = arranged({ rule: "renju" }, "f8 g8 h9 h10 c3", "d4 e5 f6", "white");
    expect(choose(play, 5)).toBe("g7");
  });

  it("takes the better colour in Swap2", () => {
    const options = gomokuOptions({ opening: "swap2" });
    expect(choose(playFrom(options, split("h8 a1 h9")), 5)).toBe("black");
    expect(choose(playFrom(options, split("a1 h8 o15")), 5)).toBe("white");
    expect(choose(playFrom(options, ["h8", "a1", "h9", "place2", "o15", "i8"]), 5)).toBe("black");
  });

  it("offers a Swap2 opening that is close to even", () => {
    for (const seed of [1, 2]) {
      let play = playFrom(gomokuOptions({ opening: "swap2" }), []);
      while (play.state.phase === "place3") play = playOn(play, [choose(play, 5, seed, 150)]);
      const search = newSearch(play.options, 30_000);
      setStones(search.board, play.state.rows, []);
      expect(Math.abs(think(search, 1, { nodes: 30_000 }).score)).toBeLessThan(150);
    }
  });
});

it.each([300, 20_000])("stops within a few nodes of a limit of %i", (nodes) => {
  const search = newSearch(QUIET.options, nodes);
  setStones(search.board, QUIET.state.rows, []);
  think(search, 1, { nodes });
  expect(search.board.nodes).toBeGreaterThanOrEqual(nodes);
  expect(search.board.nodes).toBeLessThan(nodes + 300);
});
