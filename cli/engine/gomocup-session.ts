import type { Variant } from "../../shared/computer/gomoku/board.ts";
import type { Point } from "../../shared/rules/gomoku/notation.ts";
import { LARGEST_BOARD } from "../../shared/rules/gomoku/types.ts";
import { GomocupBrain, type Stone } from "./gomocup-brain.ts";

const WIN_COUNT = 5;
const DEFAULT_TURN_MS = 1000;
/** The time left for the match is shared out as if this many moves were always still to come. */
const MOVES_TO_COME = 15;
/** Kept back from each turn for the pipe and for a pause of the process: so much, and a share. */
const RESERVE_MS = 35;
const RESERVE_SHARE = 0.02;
/** `INFO rule` is a sum: 1 is exactly five, 2 a continuous game, 4 Renju and 8 Caro. */
const RULES: Partial<Record<number, Variant["rule"]>> = { 0: "freestyle", 1: "standard", 4: "renju", 5: "renju" };

/** Something wrong with a command, which the manager is told after ERROR. */
class ProtocolError extends Error {}

function formatPoints(points: readonly Point[]): string {
  return points.map(({ row, column }) => `${column},${row}`).join(" ");
}

function parseNumbers(text: string, count: number, expected: string): number[] {
  const parts = text.split(",").map((part) => part.trim());
  if (parts.length !== count || !parts.every((part) => /^\d{1,9}$/.test(part)))
    throw new ProtocolError(`expected ${expected}`);
  return parts.map(Number);
}

/** One conversation in the Gomocup protocol. A refused command changes nothing. */
export class GomocupSession {
  ended = false;
  private readonly now: () => number;
  private seed: number;
  private brain: GomocupBrain | null = null;
  private stones: Stone[] = [];
  /** The lines of a BOARD or SWAP2BOARD so far. */
  private listing: { command: string; lines: string[] } | null = null;
  private rule = 0;
  private turnMs = DEFAULT_TURN_MS;
  private matchMs = Infinity;
  private leftMs = Infinity;

  constructor({ now, seed }: { now: () => number; seed: number }) {
    this.now = now;
    this.seed = seed;
  }

  /** The answer to one line, if it has one. */
  handle(text: string): string | null {
    const line = text.trim().toUpperCase();
    if (line === "") return null;
    try {
      return this.listing && line !== "END" ? this.list(this.listing, line) : this.obey(line);
    } catch (error) {
      if (error instanceof ProtocolError) return `ERROR ${error.message}`;
      throw error;
    }
  }

  private obey(line: string): string | null {
    const [command = "", ...words] = line.split(/\s+/);
    const rest = words.join(" ");
    switch (command) {
      case "START":
        return this.start(parseNumbers(rest, 1, "a board size")[0]!);
      case "RESTART":
        return this.newGame();
      case "BEGIN":
        return this.play(this.stones);
      case "TURN":
        return this.play(this.withStone(this.stones, parseNumbers(rest, 2, "x,y"), false));
      case "BOARD":
      case "SWAP2BOARD":
        this.listing = { command, lines: [] };
        return null;
      case "TAKEBACK":
        return this.takeBack(parseNumbers(rest, 2, "x,y"));
      case "INFO":
        this.note(words[0], Number(words[1]));
        return null;
      case "ABOUT":
        return 'name="Turnpost", version="1.0", author="The Turnpost project"';
      case "END":
        this.ended = true;
        return null;
      default:
        return "UNKNOWN command";
    }
  }

  private start(boardSize: number): string {
    if (boardSize < WIN_COUNT || boardSize > LARGEST_BOARD) {
      throw new ProtocolError(`the board size must be from ${WIN_COUNT} to ${LARGEST_BOARD}`);
    }
    this.brain = this.newBrain(boardSize);
    return this.newGame();
  }

  private newGame(): string {
    this.readyBrain().forget();
    this.stones = [];
    this.leftMs = this.matchMs;
    return "OK";
  }

  private newBrain(boardSize: number): GomocupBrain {
    return new GomocupBrain(
      { boardSize, winCount: WIN_COUNT, rule: RULES[this.rule] ?? "freestyle" },
      this.now,
      this.seed++,
    );
  }

  /** INFO is never answered, so an unusable rule is reported when a move is next asked for. */
  private note(key: string | undefined, value: number): void {
    if (Number.isNaN(value)) return;
    if (key === "TIMEOUT_TURN") this.turnMs = value;
    if (key === "TIMEOUT_MATCH") this.leftMs = this.matchMs = value === 0 ? Infinity : value;
    if (key === "TIME_LEFT") this.leftMs = value;
    if (key !== "RULE") return;
    this.rule = value;
    if (this.brain && this.brain.variant.rule !== RULES[value])
      this.brain = this.newBrain(this.brain.variant.boardSize);
  }

  private readyBrain(): GomocupBrain {
    if (!this.brain) throw new ProtocolError("send START first");
    return this.brain;
  }

  private withStone(stones: readonly Stone[], [column = 0, row = 0]: number[], mine: boolean): Stone[] {
    if (Math.max(row, column) >= this.readyBrain().variant.boardSize)
      throw new ProtocolError(`${column},${row} is off the board`);
    if (stones.some((stone) => stone.row === row && stone.column === column))
      throw new ProtocolError(`${column},${row} is occupied`);
    return [...stones, { row, column, mine }];
  }

  private takeBack([column, row]: number[]): string {
    const rest = this.stones.filter((stone) => stone.row !== row || stone.column !== column);
    if (rest.length === this.stones.length) throw new ProtocolError(`there is no stone at ${column},${row}`);
    this.stones = rest;
    return "OK";
  }

  private list({ command, lines }: { command: string; lines: string[] }, line: string): string | null {
    if (line !== "DONE") {
      // One line more than the largest board holds is enough to refuse the list.
      if (lines.length <= LARGEST_BOARD ** 2) lines.push(line);
      return null;
    }
    this.listing = null;
    let stones: Stone[] = [];
    for (const [index, entry] of lines.entries()) {
      // A Swap2 opening is listed black first, and whoever answers it is White until they say otherwise.
      const numbers =
        command === "BOARD" ? parseNumbers(entry, 3, "x,y,who") : [...parseNumbers(entry, 2, "x,y"), 2 - (index % 2)];
      if (numbers[2] !== 1 && numbers[2] !== 2)
        throw new ProtocolError("a stone belongs to 1 (the engine) or 2 (its opponent)");
      stones = this.withStone(stones, numbers, numbers[2] === 1);
    }
    return command === "BOARD" ? this.play(stones) : this.swap2(stones);
  }

  private timed<Answer>(decide: (brain: GomocupBrain, deadline: number) => Answer): Answer {
    const start = this.now();
    const brain = this.readyBrain();
    if (!RULES[this.rule])
      throw new ProtocolError(`rule ${this.rule} is not supported: use 0 (freestyle), 1 (exactly five) or 4 (Renju)`);
    const allowed = Math.min(this.turnMs, this.leftMs / MOVES_TO_COME);
    const answer = decide(brain, start + Math.max(allowed / 4, allowed * (1 - RESERVE_SHARE) - RESERVE_MS));
    this.leftMs -= this.now() - start;
    return answer;
  }

  private play(stones: readonly Stone[]): string {
    const point = this.timed((brain, deadline) => {
      if (brain.isOver(stones)) throw new ProtocolError("the game is over");
      return brain.move(stones, deadline);
    });
    if (!point) throw new ProtocolError("every empty point is forbidden");
    this.stones = [...stones, { ...point, mine: true }];
    return formatPoints([point]);
  }

  private swap2(stones: readonly Stone[]): string {
    if (![0, 3, 5].includes(stones.length)) throw new ProtocolError("SWAP2BOARD takes no stones, three or five");
    const added = this.timed((brain, deadline) => brain.swap2(stones, deadline));
    // The engine is Black after a swap and White after one stone. Otherwise BOARD follows, and says.
    const blackIsMine = added.length !== 1;
    this.stones = [...stones, ...added].map((point, index) => ({ ...point, mine: (index % 2 === 0) === blackIsMine }));
    return added.length === 0 ? "SWAP" : formatPoints(added);
  }
}
