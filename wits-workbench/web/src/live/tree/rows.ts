import { matches } from "../../ui/controls";
import type { TreeNode } from "../types";
import { ancestorsOf, childrenOf, textOf } from "./nodes";
import type { View } from "./view";

export interface Row {
  node: TreeNode;
  key: number;
  depth: number;
  /** Undefined for a task. */
  open?: boolean;
  /** Whether it is what the user searched for, and not only above that. */
  found: boolean;
}

/** The rows on show: those that no fold hides or, during a search, the matches and the nodes above them. */
export function rowsOf(nodes: TreeNode[], view: View): Row[] {
  const { search, follow } = view.state.get();
  const keys = view.keysOf(nodes);
  const children = childrenOf(nodes);
  const found = search.trim() ? new Set(nodes.filter((node) => matches(textOf(node), search))) : undefined;
  const above = found && new Set([...found].flatMap((node) => ancestorsOf(nodes, node)));
  const rows: Row[] = [];
  const visit = (node: TreeNode, depth: number) => {
    if (found && !found.has(node) && !above?.has(node)) return;
    const key = keys[node.id] ?? 0;
    const open = above ? above.has(node) : !view.isFolded(key) || (follow && node.state.active);
    rows.push({
      node,
      key,
      depth,
      open: children(node).length > 0 ? open : undefined,
      found: Boolean(found?.has(node)),
    });
    if (open) for (const child of children(node)) visit(child, depth + 1);
  };
  if (nodes[0]) visit(nodes[0], 0);
  return rows;
}
