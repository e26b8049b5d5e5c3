import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { STUDY_WRITER } from "../../../shared/records/gomoku/sgf-names.ts";
import { RECORD_LIMITS } from "../../../shared/records/types.ts";
import { listRecord } from "../../../shared/text/records.ts";
import { readRecords } from "../../../shared/records/read.ts";
import { gomokuRules } from "../../../shared/rules/gomoku/rules.ts";
import { say } from "../../../shared/text/say.ts";
import { played, valueOf } from "../rules/helpers.ts";
import { bytes, FILES, fixture, read, sgfOf } from "./support.ts";

describe("refusals", () => {
  test.each([
    ["", "The record is empty."],
    ["Dear all, see you on Friday.", /^No game was found/],
    ["h8 i9 h8", "Move 3 (h8): Position is occupied."],
    ["h8 p9", "Move 2 (p9): Invalid position."],
    ["h8 i9 oops j5", 'Line 1: "oops" is not a move.'],
    ["h8 oops\ni9 j5", 'Line 1: "oops" is not a move.'],
    ["h8 i9\nj5 and then some more", 'Line 2: "and" is not a move.'],
    ["a1 a2 b1 b2 c1 c2 d1 d2 e1 e2", "Move 10 (e2): The game was already over."],
    ["(;B[hh];B[ii])", "Move 2 (i7): Wrong color. It is White's turn."],
    ["(;B[zz])", "Move 1 (B[zz]): Invalid position."],
    ["(;B[hh];W[hh])(;B[zz])", "Game 1: Move 2 (h8): Position is occupied."],
    ["Piskvorky 15x15, 0:0, 0\n1,1,0\na\nb\n-1\n0,Caro", /under Caro rules/],
    ["Piskvorky 15x15, 0:0, 0\n1,1,0\n0,Caro15", /under Caro rules/],
    ["(;RU[8];B[hh])", /under Caro rules/],
    ["Rule: Caro\nh8 i9", /under Caro rules/],
    ["Piskvorky 15x15, 0:0, 0\n1,1,0\n1,1,0\n2,2,0", "Move 2 (1,1): Position is occupied."],
    ["a\nb\n20,1,0", "Move 1 (20,1): Invalid position."],
    ["Black: h8 i8 j8\nWhite: h9", /3 black and 1 white/],
    ["Black: h8 i8 oops\nWhite: h9 i9", 'Line 1: "oops" is not a move.'],
    ["a1 a2\nBlack: h8 i8\nWhite: h9", /^Some moves are listed by colour/],
    ["https://www.playok.com/p/?g=gm148862421", /does not hold its moves/],
    ['{"kind": "gomoku", "moves": [', /^This JSON is damaged/],
    [
      '{"kind": "gomoku", "options": {"rule": "go"}, "moves": [], "seats": [null, null], "result": null}',
      /"options.rule" is missing/,
    ],
    ['{"kind": "chess"}', /"kind" is missing or wrong/],
    ["Play me at https://example.com/g/a1b2c3d4e5f6.", /does not hold its moves/],
    ['[Event "?"]\n[Black "a"]\n[White "b"]\n[Result "1-0"]\n[PlyCount "9"]\n\n1-0', /^This PGN holds no moves/],
    ['[Black "a"]\n[Result "1-0"]\n[PlyCount "9"]\n\n1. d4 Nf6 2. c4 e6 1-0', /^This PGN holds no moves/],
    ['[Black "a"]\n[Result "1-0"]\n\n1-0', /^This PGN holds no moves/],
    ["15\n15\n3\n7 7\n7 8", "The record stops in the middle of a game."],
    ["15\n15\n2\n7 7\n7 x", 'Line 5: "7 x" is not a move.'],
    ["{[C6][A][B];B(J,10)}", /under Connect6 rules/],
    ["{[C5][A][B];B(H,8);W(I", "The record stops in the middle of a game."],
    ["h8\ni9\nh8", "Move 3 (h8): Position is occupied."],
    ["(;B[hh];W[i", "The record stops in the middle of a game."],
    ["(;SZ[52];B[hh])", "The board must be a square of 3 to 26 points a side, not 52."],
    ["(;B[aa];AE[aa])", "Stones are added or removed after play has begun."],
    ["(;RU[renju];W[aa])", "firstPlayer: In Renju, Black moves first."],
    ["Piskvorky 20x15, 0:0, 0\n1,1,0", /not 20x15/],
    ["Piskvorky 15x15, 0:0, 0\n1,1,0\n0,0,0\n-1", "Move 2 (0,0): Invalid position."],
    ["Piskvorky 15x15, 0:0, 0\n1,1,0\nlost\n2,2,0", 'Line 3: "lost" is not a move.'],
    ["Piskvorky 15x15, 0:0, 0\n1,1,0\n2,x,0\n-1", 'Line 3: "2,x,0" is not a move.'],
    ["a\nb\n1,x,0\n2,2,0", 'Line 3: "1,x,0" is not a move.'],
    ["<game id='1'>\n<move>h8 what is this</move>", 'Line 2: "what" is not a move.'],
    ["<game id='1'><move>h8 h9", "The record stops in the middle of a game."],
  ])("%j", (text, detail) => {
    const refusal = readRecords(text);
    expect({ ...refusal, detail: say(refusal) }).toMatchObject({
      ok: false,
      code: "bad_record",
      detail: typeof detail === "string" ? detail : expect.stringMatching(detail),
    });
  });

  test.each([
    ["a byte too many", new Uint8Array(RECORD_LIMITS.bytes + 1)],
    ["text that is too many bytes", "é".repeat(RECORD_LIMITS.bytes / 2 + 1)],
    ["absurd nesting", "(;B[hh]".repeat(100_000)],
    ["absurd nesting in XML", `<game id="1">${"<a>".repeat(300_000)}`],
    ["a collection of whole boards", "(;AB[aa:zz])".repeat(9000)],
    ["SGF past its own limit", "(;B[hh])".padEnd(RECORD_LIMITS.libraryBytes + 1)],
    ["JSON past its own limit", '{"games": []}'.padEnd(RECORD_LIMITS.jsonBytes + 1)],
    ["absurd nesting in JSON", `{"games": ${"[".repeat(RECORD_LIMITS.jsonValues)}`],
    ["too many games", "(;)".repeat(10_001)],
  ])("%s is too large", (_, input) => expect(readRecords(input).code).toBe("too_large"));

  test.each([
    ["(;B[hh])", 16],
    [`(;AP[${STUDY_WRITER}];B[hh])`, 96],
  ])("SGF that begins %s is told its own limit", (start, megabytes) => {
    const bytes = new Uint8Array(RECORD_LIMITS.exportBytes + 1);
    new TextEncoder().encodeInto(start, bytes);
    expect(readRecords(bytes)).toMatchObject({ reason: "library_too_large", values: { megabytes } });
  });

  test("a file of exactly the limit is read", () => {
    expect(read("(;B[hh])".padEnd(RECORD_LIMITS.bytes)).moves).toBe("h8");
  });
});

describe("fuzzing", () => {
  const PIECES = [
    "(",
    ")",
    ";",
    "[",
    "]",
    "\\",
    "\n",
    " ",
    ",",
    '"',
    "<",
    ">",
    "-1",
    "0",
    "99",
    "B[",
    "AB[aa:cc]",
    "SZ[",
    "RU[renju]",
    "pass",
    "--",
    "white",
    "h8",
    "\u001b",
    "\ud800",
    "<move>",
    "&#x110000;",
    "__proto__",
    "C[",
    "LB[hh:A]",
    "TR[aa:zz]",
    "(;W[ii])",
    "TP[black]",
    "ON[opening swap2 white]",
    "#g:",
    "&",
    "{[C5]",
    "}",
  ];

  function replaysOrIsRefused(input) {
    const result = readRecords(input);
    if (!result.ok) expect(say(result)).toMatch(/^[^\p{Cc}\p{Cs}]{10,300}$/u);
    for (const record of result.value ?? []) {
      const { options, moves } = record;
      const [again] = valueOf(readRecords(sgfOf(record)));
      expect([again.moves, listRecord(again).tree]).toEqual([moves, listRecord(record).tree]);
      expect(played(gomokuRules, options, moves).moves.map(({ move }) => move)).toEqual(moves);
    }
  }

  test("a damaged record either replays or is refused in a clean line", async () => {
    const edit = fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom("", ...PIECES));
    const samples = fc.constantFrom(
      ...Object.keys(FILES).map(fixture),
      "19x19 renju\n1. h8 i9 2. pass j5",
      "h8i9\nh8h9i8",
      "x.html#H8A0&I9&J5&15&0",
      "x/#g:H8I9,b:A1,o:i",
    );
    const damage = (text, [at, length, piece]) =>
      text.slice(0, at % text.length) + piece + text.slice((at % text.length) + length);
    const damaged = fc
      .tuple(samples, fc.array(edit, { maxLength: 5 }))
      .map(([text, edits]) => edits.reduce(damage, text));
    await fc.assert(fc.property(damaged, replaysOrIsRefused), {
      seed: 1,
      numRuns: Number(process.env.FUZZ_RUNS ?? 4000),
    });
  });

  test("so is noise", async () => {
    const soup = fc.array(fc.constantFrom(...PIECES), { maxLength: 40 }).map((pieces) => pieces.join(""));
    const noise = fc.oneof(
      soup,
      fc.uint8Array({ maxLength: 200 }),
      fc.uint8Array().map((tail) => bytes("(;PB[", tail, "])")),
    );
    await fc.assert(fc.property(noise, replaysOrIsRefused), {
      seed: 2,
      numRuns: Number(process.env.FUZZ_RUNS ?? 3000),
    });
  });
});
