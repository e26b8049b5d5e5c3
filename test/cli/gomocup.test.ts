import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { GomocupSession } from "../../cli/engine/gomocup-session.ts";

const POINT = /^\d+,\d+$/;
const ENGINE = fileURLToPath(new URL("../bench/gomoku/engine.ts", import.meta.url));

/** A session whose clock moves on two milliseconds each time that it is read. */
function started(...lines) {
  const clock = { ms: 0 };
  const session = new GomocupSession({ now: () => (clock.ms += 2), seed: 1 });
  const say = (...more) => more.flatMap((line) => session.handle(line) ?? []);
  expect(say("START 15", "INFO timeout_turn 20", ...lines)).toEqual(["OK"]);
  return { say, clock };
}

const board = (mine, theirs) => [
  "BOARD",
  ...mine.map((point) => `${point},1`),
  ...theirs.map((point) => `${point},2`),
  "DONE",
];

describe("a Gomocup session", () => {
  const { say } = started();

  it("plays a game, takes moves back and restarts", () => {
    const [first] = say("BEGIN");
    const [second] = say("TURN 0,0");
    expect([first, second]).toEqual([expect.stringMatching(POINT), expect.stringMatching(POINT)]);
    expect(say(`TURN ${first}`)).toEqual([`ERROR ${first} is occupied`]);
    expect(say(`TAKEBACK ${second}`, "TAKEBACK 0,0", "TAKEBACK 0,0")).toEqual([
      "OK",
      "OK",
      "ERROR there is no stone at 0,0",
    ]);
    expect(say("RESTART", `turn  ${first.replace(",", " , ")}\r`)).toEqual(["OK", expect.stringMatching(POINT)]);
  });

  it("reads x as the column, and makes no move after five", () => {
    expect(say(...board(["0,3", "1,3", "2,3", "3,3"], ["9,0", "9,1", "9,2", "9,3"]))).toEqual(["4,3"]);
    expect(say("TURN 9,4")).toEqual(["ERROR the game is over"]);
  });

  it("names itself, ignores unknown INFO and blank lines, and answers UNKNOWN to the rest", () => {
    expect(say("ABOUT", "INFO folder /tmp", "INFO", "", "RECTSTART 15,20")).toEqual([
      expect.stringContaining('name="Turnpost"'),
      "UNKNOWN command",
    ]);
  });

  it.each([
    [["START 4"], "from 5 to 26"],
    [["START 27"], "from 5 to 26"],
    [["START"], "expected a board size"],
    [["TURN 15,0"], "off the board"],
    [["TURN -1,0"], "expected x,y"],
    [["BOARD", "1,1,3", "DONE"], "belongs to 1"],
    [["BOARD", "1,1,1", "1,1,2", "DONE"], "occupied"],
    [["SWAP2BOARD", "1,1", "DONE"], "three or five"],
    [["INFO rule 8", "BEGIN", "INFO rule 0"], "rule 8 is not supported"],
  ])("refuses %j, and plays on", (lines, cause) => {
    expect(say("RESTART", ...lines)).toEqual(["OK", expect.stringMatching(`^ERROR .*${cause}`)]);
    expect(say("TURN 1,1")[0]).toMatch(POINT);
  });

  it("answers each case of SWAP2BOARD", () => {
    expect(say("SWAP2BOARD", "DONE")[0]).toMatch(/^\d+,\d+ \d+,\d+ \d+,\d+$/);
    expect(say("SWAP2BOARD", "7,7", "0,0", "7,8", "DONE")).toEqual(["SWAP"]);
    expect(say("TURN 14,14")[0]).toMatch(POINT);
    expect(say("SWAP2BOARD", "0,0", "7,7", "14,14", "DONE")[0]).toMatch(POINT);
    expect(say("SWAP2BOARD", "0,0", "7,7", "14,14", "7,8", "0,14", "DONE")[0]).toMatch(POINT);
  });

  it("follows INFO rule", () => {
    const six = ["0,0", "1,0", "2,0", "4,0", "5,0"];
    const asBlack = board([...six, "3,5"], ["4,5", "5,5", "6,5", "7,5", "14,14", "12,14"]);
    const asWhite = board([...six, "3,5"], ["4,5", "5,5", "6,5", "7,5", "14,14", "12,14", "10,14"]);
    expect(say("INFO rule 1", ...asBlack, ...asWhite)).toEqual(["8,5", "8,5"]);
    expect(say("INFO rule 4", ...asBlack, ...asWhite)).toEqual(["8,5", "3,0"]);
    expect(say("INFO rule 0", ...asBlack)).toEqual(["3,0"]);
  });
});

it("asks for START first", () => {
  expect(new GomocupSession({ now: () => 0, seed: 1 }).handle("BEGIN")).toBe("ERROR send START first");
});

it.each([
  [["INFO timeout_turn 100"], 50, 100],
  [["INFO timeout_turn 0"], 0, 10],
  [["INFO timeout_turn 5000", "INFO time_left 900"], 20, 60],
  [["INFO timeout_turn 5000", "INFO time_left -5"], 0, 10],
  [["INFO timeout_turn 5000", "INFO timeout_match 900"], 20, 60],
  [["INFO timeout_turn 100", "INFO timeout_match 0"], 50, 100],
])("keeps to the clock after %j", (lines, least, most) => {
  const { say, clock } = started(...lines);
  expect(say("TURN 7,7")[0]).toMatch(POINT);
  expect(clock.ms).toBeGreaterThanOrEqual(least);
  expect(clock.ms).toBeLessThanOrEqual(most);
});

describe("the engine's process", () => {
  it("reads CRLF, and stops at the end of its input", () => {
    const { stdout, status } = spawnSync(process.execPath, [ENGINE], {
      input: "START 15\r\nINFO timeout_turn 30\r\nTURN 7,7",
      encoding: "utf8",
    });
    expect(stdout).toMatch(/^OK\n\d+,\d+\n$/);
    expect(status).toBe(0);
  });

  it("stops at END while its input is still open", async () => {
    const child = spawn(process.execPath, [ENGINE]);
    child.stdin.write("END\n");
    expect(await once(child, "exit")).toEqual([0, null]);
  });
});
