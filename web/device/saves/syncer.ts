// Keeps the saved stores and the server's saves alike. It moves whole records, and never looks inside one.
import type { Failure } from "../../../shared/api/exchange.ts";
import { readPages } from "../../../shared/api/pages.ts";
import type { PageApi } from "../api/client.ts";
import { isRecord, openStore, type KeyValues } from "../storage/store.ts";
import { announceSaves, openLedger, SAVED_STORES, TWIN, type Entry } from "./ledger.ts";
import { MOST_SAVE_BYTES } from "./saved-store.ts";

/** Whose saves the ledger is about, and how many changes to them it has seen. */
interface Head {
  player: string;
  revision: number;
  /** The browser may since have become another player, whose saves can have the same ids and versions. */
  doubted?: boolean;
}

interface Listed {
  version: number;
  /** Absent when it has not changed since the head's revision. */
  text: string | undefined;
}

interface Held {
  stored: string | null;
  /** Null, with an empty hash, unless what is stored is a record. */
  text: string | null;
  hash: string;
}

const MOST_UNANSWERED = 4;
/** Another device may write between a listing and an upload, and then both are done again. */
const MOST_ROUNDS = 3;

/** FNV-1a, twice over. It only has to tell one player's own records apart. */
function hashOf(text: string): string {
  let [one, other] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    one = Math.imul(one ^ text.charCodeAt(at), 0x01000193);
    other = Math.imul(other ^ one, 0x5bd1e995) ^ (other >>> 15);
  }
  return [one, other].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

/** A slot is `STORE:ID`. */
const keyOf = (slot: string) => `turnpost:${slot}`;
const addressIn = (slot: string) => ({
  store: slot.slice(0, slot.indexOf(":")),
  id: slot.slice(slot.indexOf(":") + 1),
});
const rankOf = (slot: string) => SAVED_STORES.findIndex((name) => slot.startsWith(`${name}:`));

export function createSyncer({ call }: Pick<PageApi, "call">, storage: KeyValues, mayIdentify = () => true) {
  const heads = openStore<Head>(storage, "saves", 1);
  const ledger = openLedger(storage);
  /** Entries about records that full storage would not take. Stored, they would pass an older record off as a change. */
  const fleeting = new Map<string, Entry>();
  const seen = new Map<string, Held>();
  let running: Promise<boolean> = Promise.resolve(true);

  const entryOf = (slot: string) => fleeting.get(slot) ?? ledger.read(slot);

  function note(slot: string, entry: Entry | null) {
    if (entry && fleeting.has(slot)) fleeting.set(slot, entry);
    else ledger.write(slot, entry);
  }

  /** A damaged record counts as lost. Every change of page asks about them all, so each is only read through once. */
  function recordIn(slot: string): Held {
    const [stored, last] = [storage.get(keyOf(slot)), seen.get(slot)];
    if (last?.stored === stored) return last;
    const text = isRecord(stored) ? stored : null;
    const held = { stored, text, hash: text === null ? "" : hashOf(text) };
    seen.set(slot, held);
    return held;
  }

  function slots(): string[] {
    const held = storage.keys().map((key) => key.replace("turnpost:", ""));
    return [...new Set([...held, ...ledger.ids()])].filter((slot) => rankOf(slot) >= 0);
  }

  /**
   * Removals make room, but a twin goes only after the record that it was joined to. A store's new records go before its
   * changed ones, so that nothing is written over until its copy is there.
   */
  function unsent(): { slot: string; text: string | null; hash: string }[] {
    function order({ slot, text }: { slot: string; text: string | null }): number {
      if (text === null) return slot.includes(TWIN) ? 2 * SAVED_STORES.length : -1;
      return 2 * rankOf(slot) + Number(Boolean(entryOf(slot)?.version));
    }
    return slots()
      .flatMap((slot) => {
        const [{ text, hash }, entry] = [recordIn(slot), entryOf(slot)];
        return (text === null ? entry?.removed : hash !== entry?.hash) ? { slot, text, hash } : [];
      })
      .sort((one, other) => order(one) - order(other));
  }

  const sendable = () => unsent().filter(({ slot, hash }) => entryOf(slot)?.refused !== hash);

  const hasLostRecord = () =>
    slots().some((slot) => entryOf(slot)?.hash && !entryOf(slot)?.removed && !recordIn(slot).text);

  /** False when the device could not keep what it took. */
  function takeIn(slot: string, theirs: Listed | undefined): boolean {
    const [{ text: mine, hash: myHash }, entry] = [recordIn(slot), entryOf(slot)];
    const isUnchanged = mine === null || myHash === entry?.hash;
    if (!theirs) {
      // A change made here outweighs a removal made elsewhere.
      if (mine !== null && isUnchanged) storage.set(keyOf(slot), null);
      if (entry?.version || mine === null) note(slot, null);
      return true;
    }
    const { version, text } = theirs;
    if (text === undefined) return true;
    const hash = hashOf(text);
    if (hash === entry?.hash || entry?.sent?.includes(hash)) {
      if (mine !== null || entry.removed) {
        note(slot, { version, hash, removed: entry.removed ?? false });
        return true;
      }
    }
    // The server's record is never overwritten by one that has not seen it, so this device's steps aside.
    if (!isUnchanged && myHash !== hash) storage.set(keyOf(slot.split(TWIN)[0] + TWIN + myHash.slice(0, 8)), mine);
    const isKept = storage.set(keyOf(slot), text);
    if (isKept) fleeting.delete(slot);
    else fleeting.set(slot, { version });
    note(slot, { version, hash });
    return isKept;
  }

  async function pull(isCleared: () => boolean, whole = hasLostRecord()): Promise<Failure | null> {
    const head = heads.read("mine");
    const since = whole ? null : head?.revision;
    const pages = await readPages(({ cursor }) => call("listSaves", { query: { cursor, since }, unseen: true }));
    if (!pages.ok) return pages;
    if (isCleared()) return null;
    const { player, revision } = pages.value[0]!;
    // With another player, or a server that was restored, what is missing there was not removed by anybody.
    if (!head || head.player !== player || revision < head.revision) {
      if (since) return pull(isCleared, true);
      for (const slot of ledger.ids()) ledger.write(slot, null);
      fleeting.clear();
    }
    const listed = new Map<string, Listed>();
    for (const { store, id, version, data } of pages.value.flatMap(({ saves }) => saves)) {
      listed.set(`${store}:${id}`, { version, text: data === undefined ? undefined : JSON.stringify(data) });
    }
    const isUnknown = ([slot, { version, text }]: [string, Listed]) =>
      text === undefined && rankOf(slot) >= 0 && entryOf(slot)?.version !== version;
    if (since && [...listed].some(isUnknown)) return pull(isCleared, true);
    if (revision !== head?.revision) forgetRefusals();
    const all = [...new Set([...slots(), ...listed.keys()])].filter((slot) => rankOf(slot) >= 0);
    const isAllKept = all.map((slot) => takeIn(slot, listed.get(slot))).every(Boolean);
    heads.write("mine", { player, revision: isAllKept ? revision : 0 });
    announceSaves("elsewhere");
    return null;
  }

  async function push(isCleared: () => boolean): Promise<Failure | null> {
    for (const { slot, text, hash } of sendable()) {
      const entry = entryOf(slot) ?? { version: 0 };
      const { version } = entry;
      const request = { ...addressIn(slot), unseen: true };
      if (text !== null && text.length > MOST_SAVE_BYTES) {
        note(slot, { ...entry, refused: hash });
        continue;
      }
      if (text !== null) note(slot, { ...entry, sent: [...(entry.sent ?? []).slice(1 - MOST_UNANSWERED), hash] });
      const answer = await (text === null
        ? call("deleteSave", { ...request, query: { version } })
        : call("putSave", { ...request, body: { data: JSON.parse(text) as unknown, version } }));
      if (isCleared()) return null;
      if (answer.ok) {
        const { removed = false } = entryOf(slot) ?? {};
        note(slot, "version" in answer.value ? { version: answer.value.version, hash, removed } : null);
        const head = heads.read("mine");
        // Otherwise another device has written too, and the next listing must bring that.
        if (head?.revision === answer.value.revision - 1) heads.write("mine", { ...head, revision: head.revision + 1 });
        if (text === null) forgetRefusals();
      } else if (["too_large", "not_allowed", "bad_request"].includes(answer.code)) {
        note(slot, { ...entry, refused: hash });
        announceSaves("elsewhere");
      } else return answer;
    }
    return null;
  }

  function forgetRefusals() {
    for (const slot of ledger.ids()) {
      const { refused, ...entry } = entryOf(slot) ?? { version: 0 };
      if (refused) note(slot, entry);
    }
  }

  async function run(mustList: boolean): Promise<boolean> {
    // Signing out empties storage, and a late answer must not fill it again.
    heads.write("probe", { player: "", revision: 0 });
    const isCleared = () => heads.read("probe") === null;
    const head = heads.read("mine");
    let needsList = mustList || ((!head || !!head.doubted) && sendable().length > 0);
    for (let round = 0; round < MOST_ROUNDS && (needsList || sendable().length > 0) && !isCleared(); round++) {
      const failure = (needsList && (await pull(isCleared))) || (isCleared() ? null : await push(isCleared));
      needsList = failure?.code === "stale_version" || failure?.code === "no_identity";
      if (failure && !needsList) break;
      // Nothing outlives erased storage but the cookie, so the first thing worth keeping makes one.
      if (failure?.code !== "no_identity") continue;
      if (sendable().length === 0 || !mayIdentify() || !(await call("readMe", { identify: true, unseen: true })).ok)
        break;
    }
    return unsent().length === 0;
  }

  return {
    /** Sends what has changed, and with `mustList` fetches too. The answer is whether the server now has everything. */
    sync: (mustList: boolean) => (running = running.then(() => run(mustList))),
    /** Nothing more is sent until the server has said whose saves it has. */
    doubtPlayer() {
      const head = heads.read("mine");
      if (head) heads.write("mine", { ...head, doubted: true });
    },
    hasUnsent: () => sendable().length > 0,
    /** Whether the server, at this revision, has something that this device lacks. */
    isBehind: (revision: number) => (heads.read("mine")?.revision ?? 0) !== revision || hasLostRecord(),
  };
}
