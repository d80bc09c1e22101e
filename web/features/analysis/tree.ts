import type { Schemas } from "../../api/types";

/** A parent comes before its children, and its first child continues its line. */
export type Tree = readonly Schemas["StudyNode"][];

/** The index that stands for the position before the first node. */
export const START = -1;

export function childrenOf(tree: Tree, parent: number): number[] {
  return tree.flatMap((node, index) => (node.parent === parent ? index : []));
}

export function parentOf(tree: Tree, index: number): number {
  return tree[index]?.parent ?? START;
}

/** The nodes from the first up to this one. */
export function pathTo(tree: Tree, index: number): number[] {
  const path = [];
  for (let at = index; at !== START; at = parentOf(tree, at)) path.push(at);
  return path.reverse();
}

/** The last node of the line that goes on from this one. */
export function endOfLine(tree: Tree, index: number): number {
  return tree.reduce((end, node, other) => (node.parent === end ? other : end), index);
}

export interface TreeAt {
  tree: Tree;
  at: number;
}

/** Goes to the child with this action, which is added if it is new. */
export function withAction({ tree, at }: TreeAt, step: { action: string; label: string }): TreeAt {
  const known = childrenOf(tree, at).find((child) => tree[child]?.action === step.action);
  return known === undefined
    ? { tree: [...tree, { parent: at, ...step }], at: tree.length }
    : { tree, at: known };
}

/** Keeps the nodes that `order` lists, in that order. */
function reordered(tree: Tree, order: readonly number[], at: number): TreeAt {
  const places = new Map(order.map((index, place) => [index, place]));
  const placeOf = (index: number) => places.get(index) ?? START;
  return {
    tree: order
      .flatMap((index) => tree[index] ?? [])
      .map((node) => ({ ...node, parent: placeOf(node.parent) })),
    at: placeOf(at),
  };
}

/** Removes the current node and all that follows it. */
export function withoutCurrent({ tree, at }: TreeAt): TreeAt {
  const removed = new Set([at]);
  for (const [index, { parent }] of tree.entries()) if (removed.has(parent)) removed.add(index);
  return reordered(
    tree,
    [...tree.keys()].filter((index) => !removed.has(index)),
    parentOf(tree, at),
  );
}

export function isOnMainLine({ tree, at }: TreeAt): boolean {
  return at === START || pathTo(tree, endOfLine(tree, START)).includes(at);
}

export function asMainLine({ tree, at }: TreeAt): TreeAt {
  const path = pathTo(tree, at);
  return reordered(tree, [...new Set([...path, ...tree.keys()])], at);
}
