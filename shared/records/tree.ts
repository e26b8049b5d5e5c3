/**
 * Moves with their variations. It is plain data, so it can cross threads. A library may hold millions of moves, so a
 * node is a number and its links lie in one typed array.
 */
export interface Tree {
  /** For each node: its parent, its last child, the sibling before it, and its move's place in `words`. */
  links: Int32Array;
  size: number;
  words: string[];
  places: Map<string, number>;
  comments: Map<number, string>;
  /** What stands on a move's point in the position before it. */
  labels: Map<number, string>;
  /** What stands on other points, in the position after a node's move. */
  marks: Map<number, Marks>;
  /** Whatever else a file said at a node, in the file's own notation, to be written back. */
  extras: Map<number, string>;
}

/** A few letters or a sign, by point. */
export type Marks = Readonly<Record<string, string>>;

/** The position before the first move. It is nobody's child, so among the links it also stands for "none". */
export const ROOT = 0;
const PARENT = 0;
const LAST_CHILD = 1;
const PREVIOUS = 2;
const WORD = 3;
const LINKS = 4;

export function newTree(room = 16): Tree {
  const notes = { comments: new Map(), labels: new Map(), marks: new Map(), extras: new Map() };
  return { links: new Int32Array(LINKS * room), size: 1, words: [""], places: new Map(), ...notes };
}

export const parentOf = (tree: Tree, node: number) => tree.links[LINKS * node + PARENT]!;
export const moveAt = (tree: Tree, node: number) => tree.words[tree.links[LINKS * node + WORD]!]!;

/** The main move comes first. */
export function childrenOf({ links }: Tree, node: number): number[] {
  const children = [];
  for (let child = links[LINKS * node + LAST_CHILD]!; child !== ROOT; child = links[LINKS * child + PREVIOUS]!) {
    children.push(child);
  }
  return children.reverse();
}

export function setChildren({ links }: Tree, node: number, children: readonly number[]): void {
  let previous = ROOT;
  for (const child of children) {
    links[LINKS * child + PARENT] = node;
    links[LINKS * child + PREVIOUS] = previous;
    previous = child;
  }
  links[LINKS * node + LAST_CHILD] = previous;
}

/** Adds a move as the last variation from `parent`, and gives its node. */
export function addMove(tree: Tree, parent: number, move: string): number {
  const node = tree.size++;
  if (LINKS * tree.size > tree.links.length) {
    const full = tree.links;
    tree.links = new Int32Array(LINKS * Math.ceil(1.5 * tree.size));
    tree.links.set(full);
  }
  let place = tree.places.get(move);
  if (place === undefined) tree.places.set(move, (place = tree.words.push(move) - 1));
  const { links } = tree;
  links[LINKS * node + PARENT] = parent;
  links[LINKS * node + PREVIOUS] = links[LINKS * parent + LAST_CHILD]!;
  links[LINKS * node + WORD] = place;
  links[LINKS * parent + LAST_CHILD] = node;
  return node;
}

/** Puts a move between a node and all that follows it. */
export function insertMove(tree: Tree, node: number, move: string): number {
  const children = childrenOf(tree, node);
  setChildren(tree, node, []);
  const inserted = addMove(tree, node, move);
  setChildren(tree, inserted, children);
  return inserted;
}

export function respell(tree: Tree, spell: (move: string) => string): void {
  tree.words = tree.words.map((word, place) => (place === 0 ? word : spell(word)));
  tree.places = new Map(tree.words.map((word, place) => [word, place]));
}

export const childWith = (tree: Tree, node: number, move: string) =>
  childrenOf(tree, node).find((child) => moveAt(tree, child) === move);

/** The node that a line leads to. Whatever of the line is new is added. */
export function addLine(tree: Tree, line: readonly string[], from = ROOT): number {
  return line.reduce((node, move) => childWith(tree, node, move) ?? addMove(tree, node, move), from);
}

/** The last node of a line that the tree has. */
export function findLine(tree: Tree, line: readonly string[]): number {
  let node = ROOT;
  for (const move of line) {
    const child = childWith(tree, node, move);
    if (child === undefined) break;
    node = child;
  }
  return node;
}

export function treeOf(...lines: (readonly string[])[]): Tree {
  const tree = newTree();
  for (const line of lines) addLine(tree, line);
  return tree;
}

/** The nodes from the first move up to this one. */
export function pathTo(tree: Tree, node: number): number[] {
  const path = [];
  for (let at = node; at !== ROOT; at = parentOf(tree, at)) path.push(at);
  return path.reverse();
}

export const movesTo = (tree: Tree, node: number) => pathTo(tree, node).map((each) => moveAt(tree, each));

/** Where the main line from a node ends. */
export function endOfLine(tree: Tree, node = ROOT): number {
  let end = node;
  for (let next; (next = childrenOf(tree, end)[0]) !== undefined;) end = next;
  return end;
}

/** Every node that has not been pruned, parents first and the main line before its variations. */
export function* walk({ links }: Tree): Generator<number> {
  const waiting = [ROOT];
  for (let node; (node = waiting.pop()) !== undefined;) {
    yield node;
    for (let child = links[LINKS * node + LAST_CHILD]!; child !== ROOT; child = links[LINKS * child + PREVIOUS]!) {
      waiting.push(child);
    }
  }
}

/** Whether it says more than a list of so many moves would. */
export function isAnnotated(tree: Tree, moves: number): boolean {
  let count = 0;
  for (const node of walk(tree)) {
    const hasNote = tree.comments.has(node) || tree.labels.has(node) || tree.marks.has(node);
    if (hasNote || tree.links[LINKS * node + PREVIOUS] !== ROOT || count++ > moves) return true;
  }
  return false;
}

/** By node: 1 where it or its position has a note of any sort. Asking the maps about each of a library's nodes is slow. */
export function notedNodes(tree: Tree): Uint8Array {
  const noted = new Uint8Array(tree.size);
  for (const notes of [tree.comments, tree.labels, tree.marks, tree.extras])
    for (const node of notes.keys()) noted[node] = 1;
  for (const node of tree.labels.keys()) noted[parentOf(tree, node)] = 1;
  return noted;
}

/** Makes the line through a node the main one. */
export function promote(tree: Tree, node: number): void {
  for (const each of pathTo(tree, node)) {
    const parent = parentOf(tree, each);
    setChildren(tree, parent, [each, ...childrenOf(tree, parent).filter((child) => child !== each)]);
  }
}

/** Takes away a move and all that follows it. */
export function prune(tree: Tree, node: number): void {
  const parent = parentOf(tree, node);
  setChildren(
    tree,
    parent,
    childrenOf(tree, parent).filter((child) => child !== node),
  );
}

/** Adds a paragraph to a node's comment. */
export function addComment({ comments }: Tree, node: number, text: string): void {
  if (text) comments.set(node, comments.has(node) ? `${comments.get(node)}\n${text}` : text);
}

/** All that stands on points in the position at a node. */
export function marksAt(tree: Tree, node: number): Marks {
  const marks = { ...tree.marks.get(node) };
  for (const child of tree.labels.size > 0 ? childrenOf(tree, node) : []) {
    const label = tree.labels.get(child);
    if (label) marks[moveAt(tree, child)] ??= label;
  }
  return marks;
}

export function setMarks(tree: Tree, node: number, marks: Marks): void {
  for (const child of childrenOf(tree, node)) tree.labels.delete(child);
  if (Object.keys(marks).length > 0) tree.marks.set(node, marks);
  else tree.marks.delete(node);
}
