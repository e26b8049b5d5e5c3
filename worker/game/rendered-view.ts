import type { Game } from "../../shared/game/game.ts";
import { viewGame } from "../../shared/game/view.ts";
import type { MoveView, Viewer } from "../../shared/rules/rules.ts";

/** A view as it is sent. One string crosses RPC much faster than an object of five hundred moves. */
export interface RenderedView {
  etag: string;
  json: string;
}

/** A restore from backup can bring a version round again with other moves, so the ETag covers those too. */
function checksum(moves: readonly MoveView[]): string {
  let sum = 0;
  for (const { move } of moves) {
    for (let index = 0; move && index < move.length; index++) sum = (Math.imul(sum, 131) + move.charCodeAt(index)) | 0;
  }
  return (sum >>> 0).toString(36);
}

const rendered = new WeakMap<Game, Map<Viewer, RenderedView>>();

/** Each state of a game is rendered once for each role, however many people poll it. */
export function renderView(game: Game, viewer: Viewer): RenderedView {
  const byViewer = rendered.get(game) ?? new Map<Viewer, RenderedView>();
  const known = byViewer.get(viewer);
  if (known) return known;
  const view = viewGame(game, viewer);
  const fresh = { etag: `"${view.version}-${viewer ?? "s"}-${checksum(view.moves)}"`, json: JSON.stringify(view) };
  rendered.set(game, byViewer.set(viewer, fresh));
  return fresh;
}

/** The edge marks an ETag weak when it compresses the answer, so `W/` is ignored. */
export function matchesEtag(ifNoneMatch: string | null, etag: string): boolean {
  return (
    ifNoneMatch !== null && ifNoneMatch.split(",").some((tag) => [etag, "*"].includes(tag.trim().replace(/^W\//, "")))
  );
}
