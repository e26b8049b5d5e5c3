// The list of what is still to be copied lies in the archive itself, so memory does not grow with the site, and a copy
// that was interrupted goes on from its last batch.
import { decisionsIn, MOST_COPIES } from "../../shared/backup/decisions.ts";
import { headOf } from "../../shared/backup/dump.ts";
import { SORTS, type Copy, type DirectoryPage, type Links } from "../../shared/backup/wire.ts";
import { inLanes, type Admin } from "./admin.ts";
import type { Archive } from "./archive.ts";
import { showProgress } from "./progress.ts";

const BATCH = 250;
/** The turn that follows those of `SORTS`, in which a player or a group is looked at again. */
const SECOND_LOOK = SORTS.length;
const GAMES = SORTS.indexOf("games");
/** `sort` is a place in `SORTS`. `turn` is null for an object that is done. The rest are of its latest copy. */
const QUEUE = `
  CREATE TABLE queue (
    sort INT, id TEXT, turn INT, copies INT DEFAULT 0, decisions TEXT, links TEXT, PRIMARY KEY (sort, id)
  ) WITHOUT ROWID;
  CREATE INDEX waiting ON queue (turn) WHERE turn NOT NULL`;

type Queued = { sort: number; id: string; copies: number; decisions: string | null; links: string | null };

export function hasBegun({ database }: Archive): boolean {
  return database.prepare("SELECT 1 FROM sqlite_master WHERE name = 'queue'").get() !== undefined;
}

async function listDirectory(admin: Admin, archive: Archive): Promise<void> {
  archive.database.exec(QUEUE);
  const enqueue = archive.database.prepare("INSERT OR IGNORE INTO queue (sort, id, turn) VALUES (?1, ?2, ?1)");
  for (let cursor: string | null = "", listed = 0; cursor !== null;) {
    const page = JSON.parse(await admin("GET", `/directory?cursor=${encodeURIComponent(cursor)}`)) as DirectoryPage;
    if (cursor === "") archive.begunAt = page.now;
    for (const [sort, id] of page.objects) enqueue.run(SORTS.indexOf(sort), id);
    showProgress("Listing", (listed += page.objects.length));
    cursor = page.next;
  }
  archive.commit();
}

/** Copies every object in the directory, and every one that those lead to. False if one of them never settled. */
export async function copySite(admin: Admin, archive: Archive): Promise<boolean> {
  if (!hasBegun(archive)) await listDirectory(admin, archive);
  const { database, begunAt } = archive;
  const countOf = (condition: string) =>
    Number(database.prepare(`SELECT count(*) AS n FROM queue WHERE ${condition}`).get()?.n);
  const nextBatch = database.prepare(
    `SELECT * FROM queue WHERE turn = (SELECT min(turn) FROM queue WHERE turn NOT NULL) LIMIT ${BATCH}`,
  );
  const markDone = database.prepare("UPDATE queue SET turn = NULL WHERE sort = ? AND id = ?");
  const noteCopy = database.prepare(
    "UPDATE queue SET copies = copies + 1, decisions = ?, links = ? WHERE sort = ? AND id = ?",
  );
  const insert = database.prepare(
    "INSERT INTO queue (sort, id, turn) VALUES (?1, ?2, ?1) ON CONFLICT DO UPDATE SET turn = ?3 WHERE turn IS NULL AND ?3 NOT NULL",
  );
  let [done, total] = [countOf("turn IS NULL"), countOf("TRUE")];
  /** One that is done already comes again, if `again` names a turn. */
  const enqueue = (sort: number, id: string, again: number | null) =>
    (total += Number(insert.run(sort, id, again).changes));

  /** Games must be no older than those who name them, and hold nothing which those that they name have since decided. */
  function follow(links: Links, from: number): void {
    for (const [sort, name] of SORTS.entries()) {
      const again = sort !== GAMES ? SECOND_LOOK : from !== GAMES ? GAMES : null;
      for (const id of links[name] ?? []) enqueue(sort, id, again);
    }
  }

  async function copy({ sort, id, ...earlier }: Queued): Promise<void> {
    const name = `${SORTS[sort]}/${id}`;
    // First, so that whatever leads here while the request is under way brings another.
    markDone.run(sort, id);
    const { links, ...copied } = JSON.parse(await admin("GET", `/objects/${name}`)) as Copy & { links: Links };
    showProgress("Copying", ++done, total);
    const [head, isGame] = [headOf(copied.dump), sort === GAMES];
    const decisions = isGame ? null : decisionsIn(copied.dump);
    if (!isGame && decisions === earlier.decisions) return;
    noteCopy.run(decisions, JSON.stringify(links), sort, id);
    if (!isGame && earlier.copies >= MOST_COPIES) return;
    // It no longer names a player who has deleted their key, or a game that has been erased.
    if (earlier.links) follow(JSON.parse(earlier.links) as Links, sort);
    // Somebody who first came after the backup began is left out. Their games will give them a list again.
    const isNewcomer = SORTS[sort] === "players" && (head?.madeAt ?? 0) > begunAt && !decisions;
    if (!head || isNewcomer) return archive.remove(name);
    archive.put(name, JSON.stringify(copied));
    follow(links, sort);
    if (!isGame) enqueue(sort, id, SECOND_LOOK);
  }

  for (let batch; (batch = nextBatch.all() as Queued[]).length > 0; archive.commit()) await inLanes(batch, copy);
  const hasSettled = countOf(`sort != ${GAMES} AND copies > ${MOST_COPIES}`) === 0;
  database.exec("DROP TABLE queue");
  archive.commit();
  return hasSettled;
}
