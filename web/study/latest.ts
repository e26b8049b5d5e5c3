import type { Store } from "../storage/store.ts";

/** A store's records, the latest first. */
export function latestFirst<Value extends { at: number }>(store: Store<Value>): { id: string; value: Value }[] {
  return store
    .ids()
    .flatMap((id) => {
      const value = store.read(id);
      return value ? { id, value } : [];
    })
    .sort((a, b) => b.value.at - a.value.at);
}

/** Writes a record, after dropping the oldest others so that there are at most `most`. */
export function writeLatest<Value extends { at: number }>(store: Store<Value>, most: number, id: string, value: Value) {
  const others = store.ids().length < most ? [] : latestFirst(store).filter((each) => each.id !== id);
  for (const old of others.slice(most - 1)) store.write(old.id, null);
  return store.write(id, value);
}
