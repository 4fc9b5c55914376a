import { createStore } from "../../shell/store";
import type { TreeNode } from "../types";
import { ancestorsOf, matchNodes, textOf } from "./nodes";

/** A larger tree opens with its branches folded. */
const MOST_UNFOLDED = 40;

/** Nodes are named by keys, which unlike their ids outlast an edit. */
interface ViewState {
  /** The nodes that the user has folded or unfolded. */
  folds: Map<number, boolean>;
  selected?: number;
  search: string;
  /** Whether the running task is kept in view. */
  follow: boolean;
}

function createView() {
  const state = createStore<ViewState>({ folds: new Map(), search: "", follow: true });
  const change = (fields: Partial<ViewState>) => state.set({ ...state.get(), ...fields });
  const foldedAtFirst = new Set<number>();
  let known = { structure: "", nodes: [] as TreeNode[], keys: [] as number[] };
  let lastKey = 0;

  /** Each node's key. It must be given the versions of a tree in their order. */
  function keysOf(nodes: TreeNode[]): number[] {
    const structure = nodes.map((node) => `${node.parent} ${textOf(node)}`).join("\n");
    if (structure === known.structure) return known.keys;
    const matches = matchNodes(known.nodes, nodes);
    const keys = nodes.map(({ id }) => known.keys[matches[id] ?? -1] ?? ++lastKey);
    if (known.nodes.length === 0 && nodes.length > MOST_UNFOLDED) {
      for (const { id, parent } of nodes) if (parent === 0) foldedAtFirst.add(keys[id] ?? 0);
    }
    known = { structure, nodes, keys };
    return keys;
  }

  /** Following opens the way to the running task. That stays open when it ends, so that nothing moves. */
  function stopFollowing(nodes: TreeNode[]): void {
    if (!state.get().follow) return;
    fold(
      nodes,
      nodes.filter((node) => node.state.active),
      false,
    );
    change({ follow: false });
  }

  function fold(nodes: TreeNode[], some: TreeNode[], folded: boolean): void {
    const keys = keysOf(nodes);
    change({ folds: new Map([...state.get().folds, ...some.map(({ id }) => [keys[id] ?? 0, folded] as const)]) });
  }

  return {
    state,
    change,
    keysOf,
    stopFollowing,
    fold,
    scrollTop: 0,
    isFolded: (key: number) => state.get().folds.get(key) ?? foldedAtFirst.has(key),
    select(nodes: TreeNode[], node: TreeNode) {
      fold(nodes, ancestorsOf(nodes, node), false);
      change({ selected: keysOf(nodes)[node.id] });
    },
  };
}

export type View = ReturnType<typeof createView>;

const views = new Map<string, View>();

/** How the user is looking at a tree. It outlasts the tab, and each version of the tree. */
export function viewOf(name: string): View {
  const view = views.get(name) ?? createView();
  views.set(name, view);
  return view;
}
