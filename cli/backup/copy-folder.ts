// A folder is read without its server's help, so this works whether or not there is one, and of whichever release.
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setImmediate as yieldToSignals } from "node:timers/promises";
import { decisionsIn, MOST_COPIES } from "../../shared/backup/decisions.ts";
import { dumpRows, headOf, type Dump, type Query } from "../../shared/backup/dump.ts";
import { SORTS, type Copy, type Sort } from "../../shared/backup/wire.ts";
import { codeOf, Failure } from "../launcher/failure.js";
import {
  folderOfClass,
  lockState,
  objectFiles,
  objectsIn,
  readVariables,
  stateIn,
  VARIABLES_FILE,
} from "../server/data-folder.ts";
import { PUSH_KEYS_FILE } from "../server/push-keys.ts";
import { isArchiveError, type Archive } from "./archive.ts";
import { temporaryFolder } from "./leftovers.ts";
import { showProgress } from "./progress.ts";
import { openDatabase } from "./sqlite.ts";

const CLASSES: Record<Sort, string> = { players: "PlayerObject", groups: "GroupObject", games: "GameObject" };
/** SQLite writes a new one as it begins its log afresh. */
const LOG_HEADER_BYTES = 32;
const MOST_READINGS = 100;
/** The coarsest that any system keeps a file's time. */
const TICK_MS = 2000;

/** An object has a log beside its database only while it is awake. */
function bytesOf(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    return Buffer.alloc(0);
  }
}

/**
 * A database and its log, as a power cut would leave them. Opening the files themselves could make the server wait for our
 * lock, which it cannot do. The log only grows, so the two fit if the database and the log's header stood still meanwhile.
 */
function readAtOneMoment(file: string): { database: Buffer; log: Buffer } {
  const logHeader = () => bytesOf(`${file}-wal`).subarray(0, LOG_HEADER_BYTES);
  for (let readings = 0; readings < MOST_READINGS; readings++) {
    const [database, header, log] = [bytesOf(file), logHeader(), bytesOf(`${file}-wal`)];
    if (header.equals(logHeader()) && database.equals(bytesOf(file))) return { database, log };
  }
  throw new Failure(`${file} never stopped changing, so no backup was made. Try again when the site is quieter.`);
}

function dumpFile(file: string, scratch: string): Dump {
  const { database, log } = readAtOneMoment(file);
  writeFileSync(scratch, database);
  if (log.length > 0) writeFileSync(`${scratch}-wal`, log);
  const copy = openDatabase(scratch);
  try {
    copy.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF");
    return dumpRows((text) => copy.prepare(text).all().map(Object.values) as ReturnType<Query>);
  } catch (error) {
    throw isArchiveError(error)
      ? new Failure(`${file} cannot be read (${error.message}), so no backup was made.`)
      : error;
  } finally {
    copy.close();
    rmSync(`${scratch}-wal`, { force: true });
  }
}

const filesOf = (state: string, sort: Sort) => objectFiles(join(objectsIn(state), folderOfClass(CLASSES[sort])));
const changedAt = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** A site that is not being served has been down since it last wrote anything. */
function lastWrite(state: string): number {
  let last = 0;
  for (const sort of SORTS) {
    for (const file of filesOf(state, sort)) last = Math.max(last, changedAt(file), changedAt(`${file}-wal`));
  }
  return Math.min(Math.ceil(last), Date.now());
}

/**
 * `stoppedAt` is for a folder whose files' times do not say when its site last ran. False if its players and groups never
 * stood still for as long as one pass.
 */
export async function copyFolder(folder: string, archive: Archive, stoppedAt?: number): Promise<boolean> {
  const state = stateIn(folder);
  if (!existsSync(objectsIn(state)))
    throw new Failure(`${folder} holds no site's data. Name the right folder with --data.`);
  const unlock = await lockState(state, 0);
  unlock?.();
  const at = unlock ? (stoppedAt ?? lastWrite(state)) : null;
  const scratch = join(temporaryFolder(), "object");
  let done = 0;

  // An erased object's file no longer says whose it was.
  archive.database.exec("CREATE TEMP TABLE owners (file TEXT PRIMARY KEY, name TEXT) WITHOUT ROWID");
  const noteOwner = archive.database.prepare("INSERT OR IGNORE INTO owners VALUES (?, ?)");
  const takeOwner = archive.database.prepare("DELETE FROM owners WHERE file = ? RETURNING name");

  /** The objects that may have changed since a time, or all of them. One that has been erased has no name. */
  async function* copiesOf(sorts: readonly Sort[], since: number | null) {
    for (const sort of sorts) {
      for (const file of filesOf(state, sort)) {
        if (since !== null && !existsSync(`${file}-wal`) && changedAt(file) <= since - TICK_MS) continue;
        const copy: Copy = { at: at ?? Date.now(), dump: dumpFile(file, scratch) };
        const head = headOf(copy.dump);
        yield { file: basename(file), name: head && `${sort}/${head.id}`, copy };
        await yieldToSignals();
      }
    }
  }

  /** Says when it began. */
  async function pass(since: number | null): Promise<number> {
    const now = Date.now();
    for await (const { file, name, copy } of copiesOf(SORTS, since)) {
      if (name) {
        noteOwner.run(file, name);
        archive.put(name, JSON.stringify(copy));
        showProgress("Copying", ++done);
      } else for (const owner of takeOwner.all(file)) archive.remove(String(owner.name));
    }
    return now;
  }

  async function isSettled(since: number): Promise<boolean> {
    for await (const { name, copy } of copiesOf(["players", "groups"], since)) {
      if (!name) continue;
      const kept = archive.count(name) > 0 ? (JSON.parse(archive.read(name).toString()) as Copy) : null;
      if (decisionsIn(copy.dump) !== (kept ? decisionsIn(kept.dump) : "")) return false;
    }
    return true;
  }

  let since = await pass(null);
  archive.begunAt = since;
  // Each pass of a site that is being served is shorter, and so brings its objects closer together.
  let hasSettled = unlock !== null;
  for (let passes = 1; !hasSettled && passes < MOST_COPIES; passes++) {
    since = await pass(since);
    hasSettled = await isSettled(since);
  }

  const [keys, variables] = [join(state, PUSH_KEYS_FILE), join(folder, VARIABLES_FILE)];
  if (existsSync(keys)) archive.put(`files/${PUSH_KEYS_FILE}`, readFileSync(keys));
  // With the admin key, whoever found a backup could change the site that it came from.
  const withoutKey = (text: string) => text.replace(/^\s*(export\s+)?ADMIN_KEY\s*=.*\r?\n?/gm, "");
  if (existsSync(variables)) archive.put(`files/${VARIABLES_FILE}`, withoutKey(readVariables(variables)));
  archive.commit();
  return hasSettled;
}
