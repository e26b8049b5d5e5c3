import { describe, expect, test } from "vitest";
import { readRecords } from "../../../shared/records/read.ts";
import { say } from "../../../shared/text/say.ts";
import { fullWidth, valueOf } from "../rules/helpers.ts";
import { brief, bytes, FILES, fixture, read, readAll, won } from "./support.ts";

const SAVINGS = {
  "a BOM": (text) => bytes("\ufeff", text),
  "UTF-16 LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16 BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  CRLF: (text) => text.replace(/\r?\n/g, "\r\n"),
  CR: (text) => text.replace(/\r?\n/g, "\r"),
  "blank lines and indents": (text) => text.replace(/\r?\n/g, " \n\n\t"),
  "a title": (text) => `Club night (round 3 [replayed]), 2026-03-14\n${text}`,
  "a title that starts with a number": (text) => `2026, round 3, board 2\n${text}`,
};

describe.each(Object.entries(FILES))("%s", (name, expected) => {
  const text = fixture(name);

  test("opens", () => expect(read(bytes(text))).toMatchObject(expected));

  test.each(Object.entries(SAVINGS))("reads the same with %s", (_, save) => {
    expect(read(save(text))).toEqual(read(text));
  });

  test.each(["toUpperCase", "toLowerCase"])("reads the same after %s", (recase) => {
    const game = read(text);
    expect(read(text[recase]())).toEqual({
      ...game,
      names: game.names.map((each) => each && each[recase]()),
      notes: expect.any(Array),
    });
  });
});

describe("encodings", () => {
  const sgf = (name, declaration = "") => bytes(`(;${declaration}PB[`, name, "];B[hh];W[ii])");
  const TONU = Buffer.from("Tõnu Väär", "latin1");
  const NAMES = [
    ["Shift_JIS", [0x8e, 0x52, 0x95, 0x5c], "山表"],
    ["gb2312", [0xc0, 0xee, 0xc3, 0xf7], "李明"],
    ["windows-1251", [0xc8, 0xe2, 0xe0, 0xed], "Иван"],
    ["Latin-1", TONU, "Tõnu Väär"],
    ["ISO-8859-1", [0x52, 0x65, 0x6e, 0xe9], "René"],
    ["Big5", [0xb3, 0x5c], "許"],
  ];

  test.each(NAMES)("%s is read when it is declared or given", (label, name, expected) => {
    const game = { moves: "h8 i7", names: [expected, null], notes: [] };
    expect(read(sgf(name, `CA[${String(label)}]`))).toMatchObject(game);
    expect(brief(valueOf(readRecords(sgf(name, "CA[UTF-8]"), label))[0])).toMatchObject(game);
  });

  test.each(NAMES)("%s is not guessed: the moves open, with a note", (_, name) => {
    expect(read(sgf(name))).toMatchObject({ moves: "h8 i7", notes: [expect.stringMatching(/not valid UTF-8/)] });
  });

  test("XML declares its own", () => {
    const xml = [
      '<?xml version="1.0" encoding="latin1"?><db><player id="1" name="',
      TONU,
      '"/><game black="1"><move>h8</move></game></db>',
    ];
    expect(read(bytes(...xml))).toMatchObject({ names: ["Tõnu Väär", null], notes: [] });
  });

  test("a byte order mark overrules a label", () => {
    expect(read(bytes("\ufeff", sgf("Zoë", "CA[gbk]"))).names[0]).toBe("Zoë");
  });

  test("a declaration that cannot be true is passed over", () => {
    for (const label of ["UTF-16", "nonsense"]) expect(read(sgf("Zoë", `CA[${label}]`)).names[0]).toBe("Zoë");
  });

  test("a refusal mentions bytes that were not valid", () => {
    expect(say(readRecords(bytes("h8 ", [0xe5], "9 j5")))).toMatch(/is not a move. Some bytes are not valid UTF-8/);
  });

  test("UTF-16 without a mark gives its moves, with a note", () => {
    expect(read(Buffer.from("(;PB[Иван];B[hh])", "utf16le"))).toMatchObject({
      moves: "h8",
      notes: [expect.any(String)],
    });
  });

  test.each(["gb2312", "Shift_JIS", "Big5", "windows-1251"])(
    "a file in %s that was saved again as UTF-8 is read so",
    (label) => {
      expect(read(bytes(`(;GM[4]SZ[15]CA[${label}]PB[黑];B[hh];W[ig])`))).toMatchObject({
        moves: "h8 i9",
        names: ["黑", null],
        notes: [expect.stringMatching(/saved as UTF-8/)],
      });
    },
  );

  test("a wrong encoding that would swallow a move is refused", () => {
    expect(say(readRecords(bytes("(;PB[黑];B[hh];W[ig])"), "gbk"))).toMatch(/^The field PB runs on into a move/);
  });

  test("an unknown label is refused", () => {
    expect(say(readRecords(sgf("a"), "klingon"))).toMatch(/^encoding: "klingon" is not a known encoding/);
  });
});

describe("move strings", () => {
  test.each([
    "h8i9j5",
    "1. H8, I9 2. J5",
    "1.h8 2.i9 3.j5 1-0",
    "1) h8\n2) i9\n3) j5\n",
    "h8-i9-j5",
    "h8_i9_j5",
    "https://www.gomocalc.com/#/h8i9j5",
    "Look: gomocalc.com/#/H8I9J5 and tell me",
    "https://www.playok.com/p/?g=gm+h8i9j5#2",
    "https://example.com/analysis/gomoku/h8i9j5?rule=renju&size=15",
    "Black: h8 j5\nWhite: i9",
    "WHITE: i9\n\nBLACK:\nh8,\nj5",
    "Black h8 j5\nWhite i9",
    "B: h8 j5 W: i9",
    "1. Black: h8\n2. White: i9\n3. Black: j5",
    "Black: Ada\nWhite: Ben\nh8 i9 j5",
    "Moves: h8, i9, j5",
    "Black: R2D2\nWhite: C3PO\nh8 i9 j5",
    "https://renju-note.com/#c:2,g:H8I9J5,gid:a1",
    "(see https://lfz084.github.io/renju/renju.html#H8I9J5&&&15&0).",
    "https://lfz084.github.io/renju/renju.html#H8I9J5%%%15%0",
    "https://lfz084.github.io/renju/renju.html#H8I9J5",
    "Q3 report\nh8 i9\nj5\nSent from my phone",
    "h8 i9 j5 white",
    fullWidth("H8,I9,J5"),
  ])("%j", (text) => expect(read(text)).toMatchObject({ format: "moves", boardSize: 15, moves: "h8 i9 j5" }));

  test("take names from the lines above", () => {
    expect(read("Black: Ada\nWhite: Ben\nh8 i9").names).toEqual(["Ada", "Ben"]);
  });
  test("keep the options and choices of our own link", () => {
    expect(read("/analysis/gomoku/a1b2c3-black-d4?size=9&win=4&opening=swap2")).toMatchObject({
      boardSize: 9,
      winCount: 4,
      opening: "swap2",
      moves: "a1 b2 c3 black d4",
    });
  });
  test("may be one move", () => expect(read("h8").moves).toBe("h8"));
  test("take a size from the line above", () => expect(read("19x19\ns19").boardSize).toBe(19));
});

describe("the rule", () => {
  const SIX = "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1";
  const DOUBLE_THREE = "RU[Renju];B[fh];W[aa];B[gh];W[ca];B[hf];W[ea];B[hg];W[ga];B[hh]";

  test.each([
    ["(;RU[4];B[hh])", "renju"],
    ["(;RU[1];B[hh])", "standard"],
    ["(;RU[0]GN[Renju];B[hh])", "freestyle"],
    ["(;RU[有禁手];B[hh])", "renju"],
    ["(;RU[五子连珠 无禁手];B[hh])", "freestyle"],
    ["(;GN[Renju cup, round 1];B[hh])", "renju"],
    ["(;GN[有禁手];B[hh])", "renju"],
    ["(;GN[Sakata v. Caro];B[hh])", "freestyle"],
    ["(;GN[4];B[hh])", "freestyle"],
    ["(;GN[Renju club];W[hh])", "freestyle"],
    ["Rule: Renju\nh8 i9", "renju"],
    ["Size: 19\n\nRULES = exact five\ns19", "standard"],
    ["Rule: Renju\nnorth\nsouth\n9,9,0", "renju"],
    ["/analysis/gomoku/s19?size=19&rule=standard", "standard"],
  ])("of %j is %s", (text, rule) => expect(read(text).rule).toBe(rule));

  test("is freestyle when six in a row ends the game", () => {
    expect(read(SIX)).toMatchObject({ rule: "freestyle", result: won(0, "line") });
  });
  test("is exact five when play goes on after six", () => {
    expect(read(`${SIX} k3`)).toMatchObject({ rule: "standard", result: null });
  });
  test("is Renju when somebody passes", () => {
    expect(read("(;B[hh];W[];B[tt])")).toMatchObject({
      rule: "renju",
      moves: "h8 pass pass",
      result: won(null, "passes"),
    });
  });
  test("that a file names is held to", () => {
    expect(say(readRecords(`(;${DOUBLE_THREE})`))).toBe("Move 9 (h8): Black may not make a double three.");
  });
  test("lets a Renju game end with the forbidden move that lost it", () => {
    const game = read(`(;RE[W+]${DOUBLE_THREE})`);
    expect(game).toMatchObject({
      result: won(1, "forfeit"),
      notes: ["Black lost by playing h8, which is left out. Black may not make a double three."],
    });
    expect(game.moves.split(" ")).toHaveLength(8);
  });
});

describe("SGF", () => {
  test.each([
    ["(;GM[4]SZ[15];QPR[hh,hg,jf];QSLW[ig];B[ie])", { moves: "h8 h9 j10 i9 i11", rule: "renju" }],
    ["(;gm[4];qpr[hh,hg,jf];qslw[ig])", { moves: "h8 h9 j10 i9", rule: "renju" }],
    ["(;SZ[20];B[tt])", { moves: "t1" }],
    ["(;SiZe[9:9]PlayerBlack[old];Black[aa])", { boardSize: 9, moves: "a9", names: ["old", null] }],
    ["(GM[5]B[h8]W[i9])", { moves: "h8 i9" }],
    ["(;PW[w]RE[W+R];W[hh])", { firstPlayer: "white", names: ["w", null], result: won(0, "resigned") }],
    [
      "(;AB[aa:ba]AW[oo];W[hh])",
      { moves: "a15 o1 b15 h8", notes: ["The first 3 stones were set up, so their order is made up."] },
    ],
    [
      "(;AB[aa][bb][cc];W[hh])",
      { moves: "h8", firstPlayer: "white", setup: { black: ["a15", "b14", "c13"], white: [] } },
    ],
    ["(;AB[aa];B[hh])", { moves: "h8", firstPlayer: "black", setup: { black: ["a15"], white: [] } }],
    ["(;AB[aa]AW[oo];B[hh])", { moves: "a15 o1 h8", carried: 2 }],
    ["(;AB[aa]AW[oo]PL[W])", { moves: "o1 a15", firstPlayer: "white" }],
    ["(;PB[a\u001b[31m\\]\u202eb\\\\])", { moves: "", names: ["a] b\\", null] }],
  ])("%j", (text, expected) => expect(read(text)).toMatchObject(expected));
});

test("PlayOK's Renju keeps the fifth stone that was picked, and not those offered", () => {
  const text = '[Black "a"] [White "b"]\n1. h8 -- 2. i9 -- 3. j10 white 4. -- g9 5. g8 -- 6. f8 f8 7. -- g7';
  expect(read(text)).toMatchObject({ rule: "renju", moves: "h8 i9 j10 g9 f8 g7", names: ["a", "b"] });
});

test.each([
  ["h8 a1 2. i8 white 3. -- a3 4. j8 a5 5. -- c1 6. o15 k8 7. o13 l8", "h8 a1 i8 a3 j8 a5 pass c1 o15 k8 o13 l8", "a"],
  ["h8 a1 2. i8 black 3. a3 -- 4. a5 --", "h8 a1 i8 a3 pass a5 pass", "b"],
  ["h8 a1 2. i8 a3 3. j8 -- 4. black a5", "h8 a1 i8 a3 j8 a5", "a"],
  ["h8 a1 2. i8 a3 3. j8 -- 4. white -- 5. a5 --", "h8 a1 i8 a3 j8 a5 pass", "b"],
  ["h8 a1 2. i8 a3 3. j8 --", "h8 a1 i8 a3 j8", "a"],
])("PlayOK's dashes are passes only after the opening: 1. %s", (steps, moves, black) => {
  const game = read(`[Black "a"] [White "b"] [Result "1-0"]\n1. ${steps} 1-0`);
  expect(game).toMatchObject({ moves, rule: "standard" });
  expect([game.names[0], game.names[game.result.winner], game.result.reason]).toEqual([black, "a", "recorded"]);
});

test("links give their loose stones, sizes and passes", () => {
  expect(read("renju-note.com/#o:i,g:J5,b:H8I8,w:A1")).toMatchObject({
    rule: "renju",
    firstPlayer: "white",
    setup: { black: ["h8", "i8"], white: ["a1"] },
    moves: "j5",
  });
  expect(read("renju.html#A15A0I7&B15&&9&0")).toMatchObject({
    boardSize: 9,
    moves: "a9 pass i1",
    setup: { black: ["b9"] },
  });
});

describe("lines of moves", () => {
  test.each(["h8i9j10\nh8h9i8g8\nh8g9f10e11", "Openings\r\n\r\nH8 I9 J10\r\nH8 H9 I8 G8\r\nH8 G9 F10 E11\r\n"])(
    "that share a point are a book: %j",
    (text) => expect(readAll(text).map(({ moves }) => moves)).toEqual(["h8 i9 j10", "h8 h9 i8 g8", "h8 g9 f10 e11"]),
  );
  test("are on 20x20 if any needs that", () => {
    expect(readAll("h8i9\nq17i9").map(({ boardSize }) => boardSize)).toEqual([20, 20]);
  });
  test("that share none are one game, which is said", () => {
    expect(read("h8i9\nj5a1")).toMatchObject({ moves: "h8 i9 j5 a1", notes: [expect.stringMatching(/as one game/)] });
  });
});

test("a C5 record reads the same in GB2312", () => {
  const gb = bytes("{[C5][A][B][", [0xcf, 0xc8, 0xca, 0xd6, 0xca, 0xa4], "];B(H,8);W(I,9)}");
  expect(read(gb)).toEqual(read("{[C5][A][B][先手胜];B(H,8);W(I,9)}"));
  expect(read(gb)).toMatchObject({ names: ["A", "B"], result: won(0, "recorded"), notes: [] });
});

test("a RenjuNet database gives names and rules to its games", () => {
  const text = `<?xml version="1.0"?><database><rules><rule id="1" name="Gomoku - Swap 2"/></rules>
    <players><player id="1" name="Ren&#233;" surname="A &amp; B"/></players>
    <games><game id="1" rule="1" black="2" white="1" bresult="0"><move>h8 h9</move></game></games></database>`;
  expect(read(text)).toMatchObject({ rule: "standard", names: [null, "René A & B"], result: won(1, "recorded") });
});

test.each(["variations.sgf", "forfeit.psq", "playok-swap.txt", "fragment.rif", "championship.c5.txt"])(
  "a collection of %s gives each game",
  (name) => {
    const text = fixture(name);
    expect(readAll(`${text}\n${text}\n${text}`)).toEqual(Array(3).fill(read(text)));
  },
);

test("a .rec counts from 0", () => {
  expect(read("north\nsouth\n9,9,0\n10,9,4\n0,5,12")).toMatchObject({ boardSize: 20, moves: "j11 k11 a15" });
});

test("a .psq that ends on an occupied point is forfeited by whoever played it", () => {
  expect(read("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,8,0\n8,8,7\na\nb\n-1\n1,Freestyle")).toMatchObject({
    moves: "h8 i8",
    result: won(1, "forfeit"),
    notes: ["Black forfeited by playing 8,8, which was occupied. That move is left out."],
  });
});

describe("a collection with a bad game", () => {
  const psq = (move) => `Piskvorky 15x15, 0:0, 0\n${move}\n-1\n`;
  const playOk = (move) => `[Black "a"]\n1. ${move}\n`;
  const renjuNet = (move) => `<game id="1"><move>${move}</move></game>`;

  test.each([
    ["(;B[hh])(;B[hh];W[hh])(;B[aa])", "Move 2 (h8): Position is occupied."],
    ["(;B[hh])(;SZ[99])(;B[aa])", "The board must be a square of 3 to 26 points a side, not 99."],
    [["8,8,0", "1,x,0", "1,1,0"].map(psq).join(""), 'Line 5: "1,x,0" is not a move.'],
    [["h8", "h8 i9 oops", "a15"].map(playOk).join(""), 'Line 4: "oops" is not a move.'],
    [["h8", "oops", "a15"].map(renjuNet).join(""), 'Line 1: "oops" is not a move.'],
  ])("%j gives the rest", (text, cause) => {
    expect(readAll(text)).toMatchObject([
      { moves: "h8", notes: [`Game 2 is left out. ${cause}`] },
      { moves: "a15", notes: [] },
    ]);
  });

  test("that is cut short gives those before it", () => {
    expect(read("(;B[hh])(;B[h").notes).toEqual(["Game 2 is left out. The record stops in the middle of a game."]);
  });

  test("names only the first of many", () => {
    const { notes } = read(`${"(;B[zz])".repeat(50)}(;B[hh])`);
    expect([notes.length, notes.at(-1)]).toEqual([21, "30 more games are left out."]);
  });
});

// Normalising any of these whole would take minutes, and so outlast the test.
test.each([
  ["a line", (marks) => `a${marks}`],
  ["an SGF move", (marks) => `(;B[a${marks}])`],
  ["an SGF size", (marks) => `(;SZ[a${marks}])`],
  ["an SGF rule", (marks) => `(;RU[a${marks}];B[zz])`],
  ["XML", (marks) => `<move>a${marks}</move>`],
])("a run of combining marks in %s is refused", (_, record) => {
  expect(readRecords(record("\u0301".repeat(240_000) + "\u0316".repeat(240_000))).code).toBe("bad_record");
});
