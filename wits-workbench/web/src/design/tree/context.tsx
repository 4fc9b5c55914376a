import { createContext, use, useRef } from "react";
import type { View } from "../../live/tree/view";
import { SavingDialog, type SavingDialogProps } from "../saving";
import { latestOf } from "../state";
import type { DocumentSummary, TreeFile } from "../types";
import { type Slot, viewFor } from "./edits";
import type { Scope } from "./FieldInputs";
import { keysAt, nodesOf } from "./written";

export const TreeContext = createContext<{ doc: DocumentSummary; file: TreeFile } | undefined>(undefined);

export function useTree() {
  const open = use(TreeContext);
  if (!open) throw new Error("No tree is open.");
  return { ...open, view: viewFor(open.doc) };
}

export function useScope({ path, parent, isSubtreeRoot }: Slot & { isSubtreeRoot?: boolean }): Scope {
  const { doc, file } = useTree();
  return {
    file,
    keys: keysAt(file, path),
    place: parent?.place ?? (isSubtreeRoot ? "RANKED" : "UNRANKED"),
    isBound: doc.reloads !== undefined,
  };
}

/** Notes the nodes before an edit, and returns what selects the right one afterwards: a new one, or the same, or the next. */
export function selecting(doc: DocumentSummary, view: View, before: TreeFile, selectsNew: boolean): () => void {
  const oldKeys = view.keysOf(nodesOf(before));
  const known = new Set(oldKeys);
  const was = Math.max(0, oldKeys.indexOf(view.state.get().selected ?? 0));
  return () => {
    const nodes = nodesOf(latestOf<TreeFile>(doc));
    const keys = view.keysOf(nodes);
    const isNew = (id = -1) => id >= 0 && !known.has(keys[id] ?? 0);
    // A subtree that is used twice gains a node in both places.
    const [added] = nodes
      .filter((node) => selectsNew && isNew(node.id) && !isNew(node.parent))
      .sort((one, other) => Math.abs(one.id - was) - Math.abs(other.id - was));
    const node = added ?? nodes[keys.indexOf(oldKeys[was] ?? 0)] ?? nodes[Math.min(was, nodes.length - 1)];
    view.stopFollowing(nodes);
    if (node) view.select(nodes, node);
  };
}

export function TreeDialog({
  build,
  selectsNew = false,
  ...rest
}: Omit<SavingDialogProps<TreeFile>, "doc" | "onSaved"> & { selectsNew?: boolean }) {
  const { doc, view } = useTree();
  const select = useRef<() => void>(undefined);
  return (
    <SavingDialog<TreeFile>
      doc={doc}
      {...rest}
      onSaved={() => select.current?.()}
      build={(file, merge) => {
        select.current = selecting(doc, view, file, selectsNew);
        return { stamp: file.stamp, ...build(file, merge) };
      }}
    />
  );
}
