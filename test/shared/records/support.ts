import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { readRecords } from "../../../shared/records/read.ts";
import { say } from "../../../shared/text/say.ts";
import { valueOf } from "../rules/helpers.ts";
import { writeStudy } from "../../../shared/records/gomoku/write-study.ts";

export const sgfOf = (record) => [...writeStudy(record)].join("");
export const fixture = (name) => readFileSync(new URL(`../../fixtures/records/${name}`, import.meta.url), "utf8");
export const brief = ({ moves, options, notes, tree: _tree, ...record }) => ({
  ...record,
  ...options,
  moves: moves.join(" "),
  notes: notes.map(say),
});
export const readAll = (input) => valueOf(readRecords(input)).map(brief);
export const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
export const won = (winner, reason) => ({ winner, reason });

export function read(input) {
  const games = readAll(input);
  expect(games).toHaveLength(1);
  return games[0];
}

export const FILES = {
  "plain.sgf": {
    format: "sgf",
    moves: "h8 h9 i8 i9 j8 j9 k8 k9 l8",
    names: ["Anaïs (1500)", "Zoë"],
    result: won(0, "line"),
  },
  "variations.sgf": { format: "sgf", moves: "h8 i8 a14", names: [null, null], result: null },
  "no-semicolons.sgf": { boardSize: 15, moves: "h8 h7 f9", rule: "renju", result: won(1, "timeout") },
  "forfeit.psq": {
    format: "psq",
    moves: "a1 c12 h8 i9",
    rule: "standard",
    names: ["ALPHA.zip", "BETA.zip"],
    result: won(1, "forfeit"),
  },
  "overline.psq": {
    boardSize: 20,
    moves: "a20 a18 b20 c18 c20 e18 e20 g18 f20 i18 d20",
    rule: "freestyle",
    result: won(0, "line"),
  },
  "plain.rec": {
    format: "rec",
    boardSize: 20,
    moves: "j11 t20 a1",
    names: [null, null],
    notes: ["The players were alpha and beta. The record does not say who began."],
    result: null,
  },
  "playok-swap.txt": {
    format: "playok",
    moves: "c3 m12 d7 h8 h9 g8",
    names: ["chooser", "opener"],
    result: won(0, "recorded"),
  },
  "yixin.sav": { format: "sav", boardSize: 15, moves: "h8 i8 a14" },
  "championship.c5.txt": { format: "c5", moves: "h8 i9 a15", names: ["North", "South"], result: won(1, "recorded") },
  "fragment.rif": { format: "renjunet", moves: "h8 i9 j10 g9 g8", rule: "renju", result: won(null, "recorded") },
};
