import type { GameView } from "../../shared/game/view-types.ts";
import { openStore, type KeyValues } from "../storage/store.ts";
import type { PendingMove } from "../table/table.ts";

export interface SeenView {
  view: GameView;
  etag: string | null;
  /** By the server's clock. */
  at: number;
}

export const MOST_SEEN_VIEWS = 60;

/** Both are by game id. */
export const pendingMoves = (storage: KeyValues) => openStore<PendingMove>(storage, "pending", 1);
export const seenViews = (storage: KeyValues) => openStore<SeenView>(storage, "view", 1);

/** Keeps a view so that its game opens offline, and lets the oldest go: views must never crowd out a pending move. */
export function rememberView(storage: KeyValues, seen: SeenView): void {
  const views = seenViews(storage);
  views.write(seen.view.id, seen);
  const ids = views.ids();
  if (ids.length <= MOST_SEEN_VIEWS) return;
  const ages = ids.map((id) => ({ id, at: views.read(id)?.at ?? 0 })).sort((a, b) => b.at - a.at);
  for (const { id } of ages.slice(MOST_SEEN_VIEWS)) views.write(id, null);
}

/** Another tab may have saved a later move since, and that one must stay. */
export function settlePending(storage: KeyValues, id: string, { move, turn }: PendingMove): void {
  const moves = pendingMoves(storage);
  const saved = moves.read(id);
  if (saved?.turn === turn && saved.move === move) moves.write(id, null);
}
