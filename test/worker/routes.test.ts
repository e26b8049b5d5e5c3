import * as fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it, vi } from "vitest";
import { ANSWER_SCHEMAS, problemSchema } from "../../shared/api/answer-schemas.ts";
import { ROUTES } from "../../shared/api/routes.ts";
import { app } from "../../worker/app.ts";
import { call, eventually, expectOk, newGame, newPlayer, outcome, spectator } from "./support/api.ts";

const ROLES = ["nobody", "spectator", "seat 0", "seat 1", "replaced key"];
const NO_ID = "401 no_identity";
const UNSEATED = "403 not_seated";
const FULL = "409 game_full";
const open = (status = "200") => Array(5).fill(status);
const anyIdentity = (status = "200") => [NO_ID, status, status, status, status];
const subscription = {
  endpoint: "https://web.push.apple.com/x",
  keys: { p256dh: "B".repeat(87), auth: "A".repeat(22) },
};

/** What each role gets, in the order of ROLES, from a Mastermind game in which seat 0 has set the code. */
const TABLE = {
  createPlayer: { expected: ["201", "200", "200", "200", "200"] },
  createGame: { body: { kind: "popit" }, expected: anyIdentity("201") },
  readGame: { expected: open() },
  join: { body: {}, expected: [NO_ID, FULL, "200", "200", FULL] },
  move: { body: { move: "GGGG" }, expected: [NO_ID, UNSEATED, "409 not_your_turn", "200", UNSEATED] },
  act: { body: { type: "rename", name: "New" }, expected: [NO_ID, UNSEATED, "200", "200", UNSEATED] },
  continueGame: { body: {}, expected: [NO_ID, UNSEATED, "201", "201", UNSEATED] },
  exportGame: { expected: open() },
  socket: { headers: { Upgrade: "websocket" }, expected: open("101") },
  readMe: { expected: anyIdentity() },
  deleteMe: { expected: anyIdentity() },
  listGames: { expected: anyIdentity() },
  exportGames: { expected: anyIdentity() },
  revealKey: { body: {}, expected: anyIdentity() },
  replaceKey: { body: {}, expected: anyIdentity() },
  merge: { body: { key: "k".repeat(32) }, expected: open() },
  subscribe: { body: subscription, expected: anyIdentity() },
  unsubscribe: { body: { endpoint: subscription.endpoint }, expected: anyIdentity() },
  readRecords: { raw: "h8i9", expected: open() },
  site: { expected: open() },
  health: { expected: open() },
  openApi: { expected: open() },
};

/** Seat 0 once belonged to the replaced key. */
async function gameWithEveryRole() {
  const { id, first: replaced, second, play } = await newGame({ kind: "mastermind" });
  await play("OPOP");
  await second.act(id, "chat", { text: "Between us" });
  const maker = expectOk(await replaced.send("POST", "/api/me/key/replace"));
  await eventually(async () => expect((await call("GET", "/api/me/games", maker)).json.games).toHaveLength(1));
  return { id, players: [spectator, await newPlayer(), maker, second, replaced] };
}

it("has a row for every route that the router has", () => {
  const mounted = app.routes
    .filter(({ path }) => path.startsWith("/api"))
    .map(({ method, path }) => `${method} ${path}`);
  expect(Object.keys(TABLE).map((name) => `${ROUTES[name].method} ${ROUTES[name].path}`)).toEqual(mounted);
});

it.concurrent.each(Object.keys(ROUTES))("%s answers each role as it should, and hides what it must", async (name) => {
  const { expected, ...request } = TABLE[name];
  const { id, players } = await gameWithEveryRole();
  const path = ROUTES[name].path.replace(":id", id);
  const answers = await Promise.all(players.map(({ token }) => call(ROUTES[name].method, path, { ...request, token })));
  expect(answers.map(outcome)).toEqual(expected);
  for (const [index, { text = "", json, status }] of answers.entries()) {
    const role = ROLES[index];
    if (role !== "seat 0") expect(text, role).not.toContain("OPOP");
    if (!role.startsWith("seat")) expect(text, role).not.toContain("Between us");
    for (const other of players.slice(1).filter((player) => player !== players[index])) {
      expect([text.includes(other.token), text.includes(other.id)], role).toEqual([false, false]);
    }
    // Parsing drops unknown fields, so this also fails for a field that the OpenAPI document lacks.
    const schema = status >= 400 ? problemSchema : ANSWER_SCHEMAS[name];
    if (schema) expect(v.parse(schema, json)).toEqual(json);
  }
});

describe("a malformed body", () => {
  const broken = [
    "{",
    '{"a":',
    "[]",
    "null",
    "1",
    '"text"',
    "[".repeat(8000),
    new Uint8Array([0xff, 0xfe, 0x7b]),
    '{"__proto__":1}',
  ];
  const withBody = Object.keys(ROUTES).filter((name) => ROUTES[name].body);

  it.each(withBody)("to %s is refused with a reason", async (name) => {
    const error = vi.spyOn(console, "error");
    const { id, first } = await newGame();
    const { method, path, body: schema } = ROUTES[name];
    const send = (raw) => call(method, path.replace(":id", id), { token: first.token, raw });
    for (const raw of broken)
      expect(outcome(await send(raw))).toBe(schema === "file" ? "422 bad_record" : "400 bad_request");

    const fields = Object.keys({ ...TABLE[name].body, extra: 0 });
    const more =
      { createGame: ["options", "clock", "moves", "name", "seat", "level"], move: ["turn"], act: ["plan"] }[name] ?? [];
    const spoiled = fc.tuple(fc.constantFrom(...fields, ...more), fc.jsonValue({ maxDepth: 3 }));
    for (const [field, value] of await fc.sample(spoiled, { seed: 1, numRuns: 30 })) {
      const answer = await send(JSON.stringify({ ...TABLE[name].body, [field]: value }));
      expect(answer.status, `${field}: ${JSON.stringify(value)}`).toBeLessThan(500);
    }
    expect(error).not.toHaveBeenCalled();
  });
});

it("describes every route in OpenAPI, with the limits that it enforces and no dangling reference", async () => {
  const { json: document, text } = await call("GET", "/api/openapi.json");
  const operations = Object.values(document.paths).flatMap((methods) => Object.values(methods));
  expect(new Set(operations.map(({ operationId }) => operationId))).toEqual(new Set(Object.keys(ROUTES)));
  expect(document.components.schemas.gomokuOptions.properties.boardSize).toMatchObject({
    minimum: 3,
    maximum: 26,
    default: 15,
  });
  expect(document.paths["/api/games/{id}/moves"].post.requestBody.content["application/json"].schema.required).toEqual([
    "move",
  ]);
  for (const [, reference] of text.matchAll(/"\$ref":"#\/([^"]+)"/g))
    expect(document).toHaveProperty(reference.split("/"));
});
