import type { TreeNode } from "../types";

export function childrenOf(nodes: TreeNode[]): (node: TreeNode) => TreeNode[] {
  const children = nodes.map((): TreeNode[] => []);
  for (const node of nodes) if (node.parent !== undefined) children[node.parent]?.push(node);
  return (node) => children[node.id] ?? [];
}

/** The nodes above one, nearest first. */
export function ancestorsOf(nodes: TreeNode[], node: TreeNode): TreeNode[] {
  const parent = nodes[node.parent ?? -1];
  return parent ? [parent, ...ancestorsOf(nodes, parent)] : [];
}

/** All that a node's row says of it. */
export const textOf = (node: TreeNode) =>
  [
    node.label,
    node.kind,
    node.arguments,
    node.rank,
    ...node.decorators.map(({ label }) => label),
    ...node.services,
  ].join("\n");

/** For each node of a new version of a tree, the id that it had in the old one, as far as that can be told. */
export function matchNodes(before: TreeNode[], after: TreeNode[]): (number | undefined)[] {
  const [oldChildren, newChildren] = [childrenOf(before), childrenOf(after)];
  const shapes = new Map<string, number>();
  const shapesOf = (nodes: TreeNode[], children: typeof oldChildren) => {
    const found: number[] = [];
    for (const node of nodes.toReversed()) {
      const shape = `${textOf(node)} ${children(node).map(({ id }) => found[id])}`;
      if (!shapes.has(shape)) shapes.set(shape, shapes.size);
      found[node.id] = shapes.get(shape) ?? 0;
    }
    return found;
  };
  const [oldShapes, newShapes] = [shapesOf(before, oldChildren), shapesOf(after, newChildren)];
  const [oldSet, newSet] = [new Set(oldShapes), new Set(newShapes)];

  type Likeness = (old: TreeNode, node: TreeNode) => boolean;
  const same: Likeness = (old, node) => oldShapes[old.id] === newShapes[node.id];
  // A node that is still somewhere as it was has not been changed into another.
  const gone = (old: TreeNode) => !newSet.has(oldShapes[old.id] ?? -1);
  const changed: Likeness = (old, node) => gone(old) || !oldSet.has(newShapes[node.id] ?? -1);
  const sharesChild: Likeness = (old, node) =>
    oldChildren(old).some((one) => newChildren(node).some((other) => same(one, other)));
  const placeOf = (nodes: TreeNode[], children: typeof oldChildren, node: TreeNode) => {
    const parent = nodes[node.parent ?? -1];
    const siblings = parent ? children(parent) : [node];
    return { first: siblings.indexOf(node), last: siblings.length - siblings.indexOf(node) };
  };
  const inItsPlace: Likeness = (old, node) => {
    const [was, now] = [placeOf(before, oldChildren, old), placeOf(after, newChildren, node)];
    return was.first === now.first || was.last === now.last;
  };
  const likenesses: Likeness[] = [
    same,
    (old, node) => old.label === node.label && sharesChild(old, node),
    (old, node) => gone(old) && sharesChild(old, node),
    (old, node) => old.label === node.label && changed(old, node),
    (old, node) => old.kind === node.kind && gone(old) && inItsPlace(old, node),
  ];

  const matches: (number | undefined)[] = [];
  const taken = new Set<number>();
  const pair = (olds: TreeNode[], nodes: TreeNode[], tests: Likeness[]) => {
    for (const alike of tests) {
      for (const node of nodes) {
        const old = matches[node.id] === undefined && olds.find((each) => !taken.has(each.id) && alike(each, node));
        if (!old) continue;
        matches[node.id] = old.id;
        taken.add(old.id);
        pair(oldChildren(old), newChildren(node), likenesses);
      }
    }
  };
  pair(before.slice(0, 1), after.slice(0, 1), likenesses);
  // What is left has moved to another parent, or is new.
  pair(
    before.filter(({ id }) => !taken.has(id)),
    after,
    [same],
  );
  return matches;
}
