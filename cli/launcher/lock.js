import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "./failure.js";

/** Longer than it takes a holder to write its id into the file that it has just made. */
const UNSIGNED_MS = 2000;

/** @type {Set<string>} */
const held = new Set();

/** @param {string} file */
function isAbandoned(file) {
  try {
    const holder = Number(readFileSync(file, "utf8"));
    if (!(holder > 0)) return Date.now() - statSync(file).mtimeMs > UNSIGNED_MS;
    // In a container, a restarted program gets the same id as before.
    if (holder === process.pid) return !held.has(file);
    process.kill(holder, 0);
    return false;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

/**
 * Does some work while no other process that names the same lock file does.
 * @template T
 * @param {string} file
 * @param {() => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export async function exclusively(file, work) {
  mkdirSync(dirname(file), { recursive: true });
  for (let waits = 0; ; waits++) {
    try {
      writeFileSync(file, String(process.pid), { flag: "wx" });
      break;
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
    }
    if (waits === 50) console.error(`Waiting for the process named in ${file}.`);
    if (isAbandoned(file)) rmSync(file, { force: true });
    else await sleep(100);
  }
  held.add(file);
  try {
    return await work();
  } finally {
    held.delete(file);
    rmSync(file, { force: true });
  }
}
