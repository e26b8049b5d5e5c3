import { expect, test } from "vitest";
import {
  LINES_KEPT,
  linesAfter,
  openVariations,
  SCRATCH_GAMES_KEPT,
  triedAt,
  withLine,
} from "../../../web/study/scratch/variations.ts";
import { line, storageWith } from "./support.ts";

const tried = (...lines: string[]) => lines.map(line).reduce(withLine, []);

test("playing on lengthens a line, and another move after an undo starts a second", () => {
  expect(tried("h8", "h8 h9", "h8 h9 i9")).toEqual([line("h8 h9 i9")]);
  expect(tried("h8 h9 i9", "h8 g7")).toEqual([line("h8 g7"), line("h8 h9 i9")]);
});

test("replaying a known move keeps what followed it, and brings that line to the front", () => {
  expect(tried("h8 h9 i9", "h8 g7", "h8 h9")).toEqual([line("h8 h9 i9"), line("h8 g7")]);
});

test("as the game moves on, only the lines that still fit it show", () => {
  const variations = tried("h8 h9 i9", "h8 h9 g7", "h8 g7 g8");
  expect(triedAt(variations, line("h8"))).toEqual(["g7", "h9"]);
  expect(linesAfter(variations, line("h8 g7"))).toEqual([line("h8 g7 g8")]);
  expect(linesAfter(variations, line("h8 g7 g8"))).toEqual([]);
});

test("the oldest lines and games make room for new ones", () => {
  const many = tried(...Array.from({ length: LINES_KEPT + 1 }, (_, index) => `h8 move${index}`));
  expect(many).toHaveLength(LINES_KEPT);
  expect(many).not.toContainEqual(line("h8 move0"));
  const storage = storageWith();
  const stored = openVariations(storage);
  for (let at = 0; at <= SCRATCH_GAMES_KEPT; at++) stored.write(`game${at}`, tried("h8"), at);
  expect(storage.keys()).toHaveLength(SCRATCH_GAMES_KEPT);
  expect(stored.read("game0")).toEqual([]);
});

test("lines stored in format 1 still open", () => {
  expect(openVariations(storageWith("scratch-v1.json")).read("game1")).toEqual([line("h8 h9 i9"), line("h8 g7")]);
});
