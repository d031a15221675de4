/** A tree of moves, and edits that name a node by the moves that lead to it. */

/** @import { Node as FlatNode } from "../../net/protocol.js" */

/** @typedef {Pick<FlatNode, "comment" | "before" | "marks" | "shapes">} Note */
/** @typedef {Note & {move: string, children: Branch[]}} Branch The first child goes on with its line. */

/**
 * Making one twice changes nothing more, and it can be made on a tree that others have changed.
 * @typedef {{path: string[]} & ({do: "add" | "remove" | "promote"} | {do: "note", note: Note})} Edit
 */

/** @param {FlatNode[]} nodes */
export function fromNodes(nodes) {
  /** @type {Branch[]} */
  const branches = [];
  for (const { parent = -1, move = "", ...note } of nodes) {
    const branch = { move, children: [], ...note };
    branches[parent]?.children.push(branch);
    branches.push(branch);
  }
  return branches[0];
}

/** @param {Branch} root */
export function toNodes(root) {
  /** @type {FlatNode[]} */
  const nodes = [];
  /** @type {[number, Branch][]} */
  const waiting = [[-1, root]];
  for (const [parent, { children, ...node }] of waiting) {
    for (const child of children) waiting.push([nodes.length, child]);
    nodes.push({ parent, ...node });
  }
  return nodes;
}

/** @type {(root: Branch, path: string[]) => Branch[]} From the root, as far as the path is there. */
export function along(root, path) {
  const branches = [root];
  for (const step of path) {
    const child = branches[branches.length - 1].children.find(({ move }) => move === step);
    if (!child) break;
    branches.push(child);
  }
  return branches;
}

/** @type {(root: Branch, path: string[]) => Branch | undefined} */
export const find = (root, path) => along(root, path)[path.length];

/** @type {(root: Branch, path: string[]) => string[]} Where its line ends. */
export function toTheEnd(root, path) {
  const whole = [...path];
  for (let next = find(root, path)?.children[0]; next; next = next.children[0])
    whole.push(next.move);
  return whole;
}

/** @type {(root: Branch, path: string[]) => boolean} */
export function isMainLine(root, path) {
  return along(root, path).every(
    (branch, ply) => ply === path.length || branch.children[0]?.move === path[ply],
  );
}

/** @type {(root: Branch, path: string[], way: number) => string[]} The next variation, or the one before. */
export function sideways(root, path, way) {
  const branches = along(root, path).slice(0, path.length);
  const fork = branches.findLastIndex(({ children }) => children.length > 1);
  if (fork < 0) return path;
  const moves = branches[fork].children.map(({ move }) => move);
  const other = moves.at((moves.indexOf(path[fork]) + way) % moves.length) ?? path[fork];
  return [...path.slice(0, fork), other];
}

/** @type {(root: Branch, edit: Edit) => void} */
export function apply(root, edit) {
  const { path } = edit;
  const branches = along(root, path);
  if (edit.do === "remove") {
    const [parent, gone] = branches.slice(path.length - 1);
    if (gone) parent.children = parent.children.filter((child) => child !== gone);
    return;
  }
  for (const move of path.slice(branches.length - 1)) {
    const child = { move, children: [] };
    branches[branches.length - 1].children.push(child);
    branches.push(child);
  }
  if (edit.do === "note") Object.assign(branches[path.length], edit.note);
  if (edit.do !== "promote") return;
  for (const [ply, child] of branches.slice(1).entries()) {
    branches[ply].children = [child, ...branches[ply].children.filter((other) => other !== child)];
  }
}

/** @param {string} step */
export const isRoll = (step) => /^[1-6]-[1-6]$/.test(step);
