import { isomorphicDecode } from "@exodus/bytes/encoding.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { accept, because, causeOf, refuse, refuseFor, type Checked, type Reason } from "../base/refusal.ts";
import { refuseField } from "../base/schema.ts";
import { decode, encodingNamed, textsDecoder } from "./decode.ts";
import { KIND_RECORDS } from "./kinds.ts";
import { pictureReader } from "./pictures.ts";
import { LimitError, quote, RecordError, type Reader } from "./reader.ts";
import { plainLines } from "./text.ts";
import { jsonReader } from "./turnpost-json.ts";
import { RECORD_LIMITS, type GameRecord } from "./types.ts";

type Read = Checked<GameRecord[], "too_large" | "bad_record" | "bad_request">;

const READERS = [...Object.values(KIND_RECORDS).flatMap(({ readers }) => readers), jsonReader, pictureReader];
const BINARY_READERS = Object.values(KIND_RECORDS).flatMap(({ binaryReaders }) => binaryReaders);
const MOST_NAMED_LEFT_OUT = 20;
/** Enough for a signature, and for all that our own SGF says before its first move. */
const START_BYTES = 10_000;
const libraryOver = (bytes: number) => refuse("too_large", "library_too_large", { megabytes: bytes / 2 ** 20 });
const TOO_LARGE = {
  bytes: refuse("too_large", "record_too_large"),
  jsonBytes: refuse("too_large", "json_too_large"),
  libraryBytes: libraryOver(RECORD_LIMITS.libraryBytes),
  exportBytes: libraryOver(RECORD_LIMITS.exportBytes),
};

const startOf = ({ signature }: Reader, text: string) => (signature ? text.search(signature) : text.length);

/** The earliest signature wins, since a later one may be part of a name or a comment. */
function readerFor(text: string): Reader {
  // A file that may be longer than usual begins with its signature.
  const start = text.slice(0, RECORD_LIMITS.bytes);
  const seen = READERS.map((reader) => ({ reader, at: startOf(reader, start) })).filter(({ at }) => at >= 0);
  return seen.sort((a, b) => a.at - b.at)[0]!.reader;
}

/** Why a game could not be read. Any other error concerns more than one game, and goes on up. */
function faultOf(error: unknown): Reason {
  if (error instanceof RecordError && !(error instanceof LimitError)) return error.why;
  throw error;
}

/** Each game, or why it cannot be read. */
function readGames(part: () => Iterable<() => GameRecord>): (GameRecord | Reason)[] {
  const games: (() => GameRecord)[] = [];
  const cutOff: Reason[] = [];
  try {
    for (const game of part()) {
      if (games.push(game) > RECORD_LIMITS.games) throw new LimitError("too_many_games", { most: RECORD_LIMITS.games });
    }
  } catch (error) {
    cutOff.push(faultOf(error));
  }
  const read = games.map((game) => {
    try {
      return game();
    } catch (error) {
      return faultOf(error);
    }
  });
  return [...read, ...cutOff];
}

function leftOutNotes(games: readonly (GameRecord | Reason)[]): Reason[] {
  const faults = games.flatMap((game, index) => ("reason" in game ? { number: index + 1, cause: game } : []));
  const notes = faults.slice(0, MOST_NAMED_LEFT_OUT).map((fault) => because("game_left_out", fault));
  return faults.length > notes.length
    ? [...notes, because("more_left_out", { count: faults.length - notes.length })]
    : notes;
}

function collect(part: () => Iterable<() => GameRecord>): Read {
  try {
    const games = readGames(part);
    const records = games.filter((game) => "moves" in game);
    if (records[0]) {
      records[0].notes.push(...leftOutNotes(games));
      return accept(records);
    }
    const [cause = because("unknown_format")] = games.filter((game) => "reason" in game);
    return refuseFor("bad_record", games.length > 1 ? because("in_game", { number: 1, cause }) : cause);
  } catch (error) {
    if (error instanceof LimitError) return refuseFor("too_large", error.why);
    throw error;
  }
}

function readText(raw: string): Read {
  // Nobody has retyped a longer file, and tidying millions of characters one by one fills the memory.
  const text = raw.length > RECORD_LIMITS.bytes ? raw.trimStart() : plainLines(raw);
  return text.trim() === "" ? refuse("bad_record", "record_empty") : collect(() => readerFor(text).games(text));
}

/** Says what was wrong with the bytes, beside whatever came of reading them. */
function withFault(read: Read, fault: Reason | null): Read {
  if (!fault) return read;
  if (read.ok) return accept(read.value.map((record) => ({ ...record, notes: [...record.notes, fault] })));
  return read.code === "bad_record" ? refuse(read.code, "perhaps_because", { cause: causeOf(read), fault }) : read;
}

/** An editor that saves a file again as UTF-8 leaves its declaration as it was, so valid UTF-8 overrules that. */
function decodeUnnamed(bytes: Uint8Array): ReturnType<typeof decode> {
  const utf8 = decode(bytes, "UTF-8");
  if (utf8.text.length === bytes.length && !utf8.fault) return utf8;
  // A declaration is ASCII, so it can be found before the bytes are decoded; and so it cannot truly say UTF-16.
  const ascii = isomorphicDecode(bytes.subarray(0, RECORD_LIMITS.bytes));
  const reader = readerFor(ascii);
  const declared = encodingNamed(reader.declaration?.exec(ascii)?.[1] ?? "");
  const encoding = declared ?? reader.encoding;
  if (!encoding || encoding.startsWith("UTF-")) return utf8;
  if (utf8.fault) return decode(bytes, encoding);
  const isOverruled = declared && decode(bytes, encoding).text !== utf8.text;
  return { ...utf8, fault: isOverruled ? because("saved_as_utf8", { encoding }) : null };
}

function limitOf(bytes: Uint8Array): keyof typeof TOO_LARGE {
  if (BINARY_READERS.some((reader) => reader.recognises(bytes))) return "libraryBytes";
  const start = plainLines(decode(bytes.subarray(0, START_BYTES), "UTF-8").text).trimStart();
  return READERS.find((reader) => reader.limit && startOf(reader, start) === 0)?.limit?.(start) ?? "bytes";
}

/** How many bytes a file that begins so may have. */
export const sizeLimitOf = (bytes: Uint8Array) => RECORD_LIMITS[limitOf(bytes)];

/**
 * Reads every game of a file or a paste, whose format is told from its content. `label` names a file's encoding, and
 * overrules what the file declares.
 */
export function readRecords(input: Uint8Array | string, label?: string): Read {
  const bytes = typeof input === "string" ? utf8ToBytes(input.slice(0, RECORD_LIMITS.exportBytes + 1)) : input;
  if (bytes.length > sizeLimitOf(bytes)) return TOO_LARGE[limitOf(bytes)];
  if (typeof input === "string") return readText(input);

  const encoding = label ? encodingNamed(label) : undefined;
  if (encoding === null) return refuseField("encoding", "unknown_encoding", { label: quote(label ?? "") });
  const binary = BINARY_READERS.find((reader) => reader.recognises(input));
  if (binary) {
    const texts = textsDecoder(encoding ?? "UTF-8");
    const read = collect(() => [() => binary.game(input, texts.decode)]);
    return withFault(read, read.ok ? texts.fault : null);
  }
  const { text, fault } = encoding ? decode(input, encoding) : decodeUnnamed(input);
  return withFault(readText(text), fault);
}
