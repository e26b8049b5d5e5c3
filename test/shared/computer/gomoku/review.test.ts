import { describe, expect, it } from "vitest";
import { Prover } from "../../../../shared/computer/gomoku/prover.ts";
import { reviewGomoku } from "../../../../shared/computer/gomoku/review.ts";
import { moveOf, newSearch, setStones } from "../../../../shared/computer/gomoku/setup.ts";
import { winningLine } from "../../../../shared/rules/gomoku/board.ts";
import { rewindPlay } from "../../../../shared/rules/play.ts";
import { pick, seededRandom } from "../../../../shared/rules/random.ts";
import { FORCED_WINS, gomokuOptions, playFrom, playOn, playOut, split } from "./positions.ts";

const review = (play, budgetMs = 20, onProgress = () => {}) => reviewGomoku(play, { budgetMs, onProgress });

function prove(play, nodes) {
  const search = newSearch(play.options, nodes);
  setStones(search.board, play.state.rows, []);
  const line = new Prover(search).prove(play.state.next === "black" ? 0 : 1, nodes);
  return line?.map((cell) => moveOf(cell, play.options.boardSize)) ?? null;
}

describe("a review", () => {
  // White ignores an open three, Black fails to punish it, and White then ignores it again.
  const careless = playFrom(gomokuOptions(), split("h8 h9 i8 i9 j8 a1 o1 a15 g8 f8 k8"));

  it("gives Black's chance at the start and after every move, and reports its progress", () => {
    const progress = [];
    const { evaluations } = review(careless, 20, (fraction) => progress.push(fraction));
    expect(evaluations).toHaveLength(careless.moves.length + 1);
    expect(evaluations.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
    expect(evaluations.slice(-4)).toEqual([1, 1, 1, 1]);
    expect(progress).toEqual(progress.toSorted((one, other) => one - other));
    expect(progress.at(-1)).toBe(1);
  });

  it("finds the missed win and the losing move, with their proofs", () => {
    const { missedWins, losingMove } = review(careless);
    const missed = missedWins.find(({ index }) => index === 6);
    expect(missed).toMatchObject({ seat: 0, colour: "black", move: "o1", forced: true });
    expect(["g8", "k8"]).toContain(missed.better);
    expect(missed.line).toHaveLength(3);
    expect(losingMove).toMatchObject({ index: 7, seat: 1, colour: "white", move: "a15", forced: true });
    expect(losingMove.line[0]).toBe("a15");
    expect(["g8", "k8"]).toContain(losingMove.better);
  });

  it("finds nothing to blame in a well-played draw", () => {
    const drawn = playFrom(gomokuOptions({ boardSize: 3 }), split("b2 a1 c3 a3 a2 c2 b1 b3 c1"));
    expect(review(drawn)).toMatchObject({ missedWins: [], losingMove: null });
    expect(review(drawn).evaluations.at(-1)).toBe(0.5);
  });

  it("copes with no moves, and with passes", () => {
    expect(review(playFrom(gomokuOptions(), []))).toMatchObject({
      evaluations: [expect.any(Number)],
      losingMove: null,
    });
    expect(review(playFrom(gomokuOptions({ rule: "renju" }), split("h8 pass pass"))).evaluations.at(-1)).toBe(0.5);
  });

  it.each([
    {},
    { rule: "renju", opening: "swap2" },
    { rule: "standard", firstPlayer: "white" },
    { boardSize: 7, winCount: 4 },
  ])("gives lines that can be played, and forced ones end in the win, under %o", (chosen) => {
    const findings = [1, 2, 3].flatMap((seed) => {
      const game = playOut(playFrom(gomokuOptions(chosen), []), () => ({ level: 1, seed, budgetMs: 1 }));
      const { missedWins, losingMove } = review(game, 5);
      return [...missedWins, losingMove ?? []].flat().map((finding) => ({
        ...finding,
        expected: finding === losingMove ? 1 - finding.seat : finding.seat,
        winner: playOn(rewindPlay(game, finding.index), finding.line).result?.winner,
      }));
    });
    const forced = findings.filter((finding) => finding.forced);
    expect(forced.length).toBeGreaterThan(0);
    expect(forced.map(({ winner }) => winner)).toEqual(forced.map(({ expected }) => expected));
  });
});

describe("the prover", () => {
  it("proves the shorter reference wins, each with a line that ends in five", () => {
    const unproved = FORCED_WINS.filter(({ provedPlies }) => provedPlies <= 13).filter(({ moves }) => {
      const play = playFrom(gomokuOptions(), moves);
      return playOn(play, prove(play, 400_000) ?? []).result?.winner !== moves.length % 2;
    });
    expect(unproved).toEqual([]);
  });

  it("proves nothing in a level opening", () => {
    expect(prove(playFrom(gomokuOptions(), split("l2 i3 h5")), 20_000)).toBeNull();
  });

  it.each([
    { boardSize: 4, winCount: 3, rule: "standard" },
    { boardSize: 6, winCount: 4 },
    { boardSize: 7, rule: "standard" },
    { boardSize: 7 },
  ])("agrees with an exhaustive search of endgames under %o", (chosen) => {
    const options = gomokuOptions(chosen);
    const size = options.boardSize;
    const random = seededRandom(4);
    const points = Array.from({ length: size * size }, (_, at) => ({ row: Math.floor(at / size), column: at % size }));
    const emptyIn = (rows) => points.filter(({ row, column }) => rows[row][column] === ".");
    const other = (colour) => (colour === "black" ? "white" : "black");
    const put = (rows, { row, column }, colour) =>
      rows.with(row, rows[row].slice(0, column) + colour[0] + rows[row].slice(column + 1));
    const wins = (rows, colour) =>
      emptyIn(rows).some((point) => winningLine(options, rows, point, colour)) ||
      emptyIn(rows).some((point) => loses(put(rows, point, colour), other(colour)));
    const loses = (rows, colour) =>
      emptyIn(rows).length > 0 &&
      emptyIn(rows).every((point) => !winningLine(options, rows, point, colour)) &&
      emptyIn(rows).every((point) => wins(put(rows, point, colour), other(colour)));

    const verdicts = new Set();
    for (let round = 0; round < 150; round++) {
      let { rows, next } = playFrom(options, []).state;
      while (emptyIn(rows).length > 7) {
        const quiet = emptyIn(rows).filter((point) => !winningLine(options, rows, point, next));
        if (quiet.length === 0) break;
        rows = put(rows, pick(quiet, random), next);
        next = other(next);
      }
      const won = wins(rows, next);
      expect(prove({ options, state: { rows, next } }, 20_000) !== null, rows.join("\n")).toBe(won);
      verdicts.add(won);
    }
    expect(verdicts.size).toBe(2);
  });
});
