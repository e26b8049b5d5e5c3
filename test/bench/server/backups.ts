// Time and memory of the commands that copy a site, for a small one and a large one. `BACKUP_GAMES` sets the large one's size.
import { randomUUID } from "node:crypto";
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { appendChecksum, Archive } from "../../../cli/backup/archive.ts";
import { seededRandom } from "../../../shared/base/random.ts";
import { randomGameId } from "../../../shared/game/ids.ts";
import { sha256Hex } from "../../../shared/base/sha256.ts";
import { endlessMoves, until } from "../../support/http.ts";
import { descendantsOf } from "../../support/processes.ts";
import { ROOT, scratchFolder } from "../../support/runtime.ts";
import { report } from "./figures.ts";
import { buildCommand, cpuMsOf, usageOf } from "./meters.ts";
import { startServe } from "./serve.ts";

const ADMIN_KEY = randomUUID();
const GAMES_A_PAIR = 10;
const MOVES = endlessMoves(15).slice(0, 30);

async function measure(what, site, folder, ...args) {
  const env = { TURNPOST_ADMIN_KEY: ADMIN_KEY, XDG_CACHE_HOME: folder };
  const [workerd] = descendantsOf(site.child.pid).filter(({ command }) => /^\S*workerd serve/.test(command));
  const before = cpuMsOf(workerd.pid);
  const { ms, cpuMs, peakMb } = await usageOf(args, { env });
  const [took, own, servers] = [ms, cpuMs, cpuMsOf(workerd.pid) - before].map((each) => (each / 1000).toFixed(1));
  if (what) report(what, `${took} s in ${peakMb.toFixed(0)} MB; of processor ${own} s, and the server's ${servers} s`);
}

/** A backup of two people who have played each other ten times. */
async function sample(folder) {
  await buildCommand();
  const site = await startServe();
  try {
    const tokens = [randomUUID(), randomUUID()];
    for (let count = 0; count < GAMES_A_PAIR; count++) {
      const game = await site.newGame({ kind: "gomoku" }, tokens);
      for (const [number, move] of MOVES.entries()) await game.move(number, move);
      await site.json("POST", `${game.path}/actions`, { token: tokens[0], body: { type: "resign" } });
    }
    const hasAll = async (token) =>
      (await site.json("GET", "/api/me/rivals", { token })).rivals.some(
        ({ wins, losses }) => wins + losses === GAMES_A_PAIR,
      );
    await until("the lists are right", async () => (await hasAll(tokens[0])) && hasAll(tokens[1]));
    await measure(null, site, folder, "backup", join(folder, "sample"), "--data", site.data);
    return await Archive.open(join(folder, "sample"));
  } finally {
    await site.stop();
  }
}

/** The sample over and over, under other ids. */
async function multiply(pair, games, file) {
  const entries = ["games/", "players/"]
    .flatMap((sort) => [...pair.names(sort)])
    .map((name) => [name, String(pair.read(name))]);
  const ids = new RegExp(entries.map(([name]) => name.split("/")[1]).join("|"), "g");
  const [archive, random] = [Archive.draft(file), seededRandom(26)];
  archive.begunAt = pair.begunAt;
  for (let copy = 0; copy < games / GAMES_A_PAIR; copy++) {
    const others = {};
    const renamed = (text) =>
      text.replace(
        ids,
        (id) => (others[id] ??= id.length === 22 ? randomGameId(random) : sha256Hex(id + copy).slice(0, id.length)),
      );
    for (const [name, text] of entries) archive.put(renamed(name), renamed(text));
  }
  archive.commit();
  archive.close();
  await appendChecksum(file);
}

export async function backups({ quick }) {
  const folder = scratchFolder();
  try {
    const pair = await sample(folder);
    for (const games of quick ? [20] : [1000, Number(process.env.BACKUP_GAMES ?? 10_000)]) {
      const [file, again] = [join(folder, `${games}`), join(folder, "again")];
      await multiply(pair, games, file);
      report(`${games.toLocaleString("en")} games`, `${(statSync(file).size / 2 ** 20).toFixed(1)} MB`);
      const site = await startServe(ROOT, { ADMIN_KEY });
      try {
        await measure("  restore --site", site, folder, "restore", file, "--site", site.origin);
        await measure("  backup --site", site, folder, "backup", again, "--site", site.origin);
        await measure("  backup --data", site, folder, "backup", again, "--data", site.data);
        report("  the server", `${site.memoryMb().toFixed(0)} MB`);
      } finally {
        await site.stop();
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
