import { childrenOf, isAnnotated, moveAt, notedNodes, parentOf, ROOT, walk, type Tree } from "./tree.ts";
import type { Annotations, GameRecord, ListedMove } from "./types.ts";

/** A mark on the point of a move that follows is listed as that move's label instead. */
function annotationsAt(tree: Tree, node: number): Annotations {
  const comment = tree.comments.get(node);
  if (!tree.marks.has(node)) return { comment };
  const marks = { ...tree.marks.get(node) };
  for (const child of childrenOf(tree, node)) delete marks[moveAt(tree, child)];
  return { comment, marks: Object.keys(marks).length > 0 ? marks : undefined };
}

function* listMoves(tree: Tree): Generator<ListedMove> {
  const places = new Int32Array(tree.size);
  const noted = notedNodes(tree);
  let count = 0;
  for (const node of walk(tree)) {
    if (node === ROOT) continue;
    places[node] = count++;
    const parent = parentOf(tree, node);
    const move = moveAt(tree, node);
    const listed = { parent: parent === ROOT ? null : places[parent]!, move };
    if (!noted[node] && !noted[parent]) {
      yield listed;
      continue;
    }
    const label = tree.labels.get(node) ?? tree.marks.get(parent)?.[move] ?? tree.marks.get(node)?.[move];
    const { comment, marks } = annotationsAt(tree, node);
    yield { parent: listed.parent, move, comment, label, marks };
  }
}

/** A record's variations as programs are given them, one at a time, since a library's would fill the memory. */
export function listTree({ tree, moves }: GameRecord): Annotations & { tree?: Iterable<ListedMove> } {
  return tree && isAnnotated(tree, moves.length) ? { ...annotationsAt(tree, ROOT), tree: listMoves(tree) } : {};
}
