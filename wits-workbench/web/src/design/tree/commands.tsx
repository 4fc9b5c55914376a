import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ClipboardPaste,
  Copy,
  Group,
  type LucideIcon,
  Network,
  Pencil,
  Plus,
  Scissors,
  Trash2,
} from "lucide-react";
import { type KeyboardEvent, type ReactNode, use, useState } from "react";
import type { Dropping } from "../../live/tree/dragging";
import { messageOf } from "../../shell/connection";
import { createStore, useStore } from "../../shell/store";
import { useError } from "../../shell/useError";
import { Field } from "../../ui/controls";
import { DialogContext, inTurn, send } from "../saving";
import { latestOf } from "../state";
import type { TreeFile } from "../types";
import { AddNodeDialog } from "./AddNodeDialog";
import { selecting, TreeDialog, useTree } from "./context";
import {
  adding,
  type Direction,
  dropPositions,
  type Locator,
  moving,
  nodeOf,
  positionsAt,
  slotAt,
  stepOf,
  wrapping,
  writtenOf,
} from "./edits";
import { EditNodeDialog } from "./NodeDialog";
import { nodesOf, type Written } from "./written";

export interface Command {
  label: string;
  icon: LucideIcon;
  /** As `keysOf` spells them. */
  keys: string;
  run(): void;
}

/** The node that was last copied, from any file of this page. A cut one stays until a paste moves it, comments and all. */
const clipboard = createStore<{ node: Written; cut?: { file: string; key?: number } } | undefined>(undefined);

export function keysOf({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): string {
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${key.length === 1 ? key.toUpperCase() : key.replace("Arrow", "").replace("Backspace", "Delete")}`;
}

function ExtractDialog({ locate }: { locate: Locator }) {
  const [name, setName] = useState("");
  return (
    <TreeDialog
      title="Extract a subtree"
      confirm="Extract"
      build={(file) => ({ change: "extract", path: locate(file).path, name: name.trim() })}
    >
      <Field label="Name" required value={name} onChange={(event) => setName(event.target.value)} />
      <p className="muted">The node and all below it become a subtree, which you can then add elsewhere too.</p>
    </TreeDialog>
  );
}

/** What can be done to the selected node. Each waits its turn, and then looks at the selection that the last has left. */
export function useCommands() {
  const { doc, file, view } = useTree();
  const open = use(DialogContext);
  const [error, setError] = useError();

  const attempt = (work: (file: TreeFile) => unknown) =>
    inTurn(async () => {
      setError(undefined);
      await work(latestOf<TreeFile>(doc));
    }).catch((thrown) => setError(messageOf(thrown)));
  const write = async (build: (file: TreeFile) => object, selectsNew = false) => {
    const select = selecting(doc, view, latestOf<TreeFile>(doc), selectsNew);
    await send<TreeFile>(doc, (latest) => ({ stamp: latest.stamp, ...build(latest) }));
    select();
  };
  const add = (build: (file: TreeFile) => object) => attempt(() => write(build, true));

  /** Runs with the node that is selected then, and a way to find it in any version of the file. */
  const onSelected = (work: (find: (file: TreeFile) => ReturnType<typeof nodeOf>, now: TreeFile) => unknown) => () =>
    attempt((now) => {
      const key = view.state.get().selected;
      return work((latest) => nodeOf(latest, view, key), now);
    });
  const inDialog = (dialog: (locate: Locator, label: string) => ReactNode) =>
    onSelected((find, now) => {
      writtenOf(now, find(now));
      open(dialog((latest) => writtenOf(latest, find(latest)), find(now).label));
    });
  const wrapDialog = (locate: Locator, label: string) => (
    <AddNodeDialog
      title={`Wrap ${label} in`}
      positions={[]}
      slot={locate}
      run={add}
      build={(latest, node, spec) => wrapping(locate(latest), spec, node)}
    />
  );
  const move = (direction: Direction) =>
    onSelected(
      (find, now) =>
        stepOf(now, find(now), direction) &&
        write((latest) => {
          const step = stepOf(latest, find(latest), direction);
          if (!step) throw new Error("Nothing was saved: the tree has changed, and the node cannot go that way.");
          return moving(latest, find(latest), ...step);
        }),
    );
  const copy = (cuts: boolean) =>
    onSelected((find, now) =>
      clipboard.set({
        node: writtenOf(now, find(now)),
        cut: cuts ? { file: doc.id, key: view.state.get().selected } : undefined,
      }),
    );
  const paste = onSelected(async (find) => {
    const { node, cut } = clipboard.get() ?? {};
    if (!node) throw new Error("Copy a node first.");
    if (cut?.file !== doc.id)
      return write((latest) => adding(slotAt(latest, find(latest)), node.fields, node.parent), true);
    await write((latest) => moving(latest, nodeOf(latest, view, cut.key), find(latest)));
    clipboard.set({ node });
  });
  const cut = useStore(clipboard)?.cut;
  const remove = onSelected((find) => {
    if (view.state.get().selected === undefined) throw new Error("Select a node first.");
    return write((latest) => ({ change: "delete", path: writtenOf(latest, find(latest)).path }));
  });

  const commands: Command[] = [
    {
      label: "Add node",
      icon: Plus,
      keys: "A",
      run: onSelected((find, now) => {
        slotAt(now, find(now));
        open(
          <AddNodeDialog
            title={`Add a node at ${find(now).label}`}
            positions={positionsAt(now, find(now))}
            run={add}
            slot={(latest, position) => slotAt(latest, find(latest), position)}
            build={(latest, node, _, position) => adding(slotAt(latest, find(latest), position), node)}
          />,
        );
      }),
    },
    {
      label: "Edit node",
      icon: Pencil,
      keys: "Enter",
      run: inDialog((locate, label) => <EditNodeDialog title={label} locate={locate} />),
    },
    { label: "Delete", icon: Trash2, keys: "Delete", run: remove },
    { label: "Wrap in…", icon: Group, keys: "W", run: inDialog(wrapDialog) },
    {
      label: "Extract a subtree…",
      icon: Network,
      keys: "E",
      run: inDialog((locate) => <ExtractDialog locate={locate} />),
    },
    { label: "Copy", icon: Copy, keys: "Ctrl+C", run: copy(false) },
    {
      label: "Cut",
      icon: Scissors,
      keys: "Ctrl+X",
      run: copy(true),
    },
    {
      label: "Paste",
      icon: ClipboardPaste,
      keys: "Ctrl+V",
      run: paste,
    },
    { label: "Move up", icon: ArrowUp, keys: "Alt+Up", run: move("up") },
    { label: "Move down", icon: ArrowDown, keys: "Alt+Down", run: move("down") },
    { label: "Move out of its parent", icon: ArrowLeft, keys: "Alt+Left", run: move("out") },
    { label: "Move into the node above", icon: ArrowRight, keys: "Alt+Right", run: move("in") },
  ];

  const dropping: Dropping = {
    positions: (node, target) => dropPositions(file, node, target),
    drop(node, target, position) {
      const keys = view.keysOf(nodesOf(file));
      attempt(() =>
        write((latest) =>
          moving(latest, nodeOf(latest, view, keys[node.id]), nodeOf(latest, view, keys[target.id]), position),
        ),
      );
    },
  };

  return {
    commands,
    dropping,
    wrapDialog,
    cutKey: cut?.file === doc.id ? cut.key : undefined,
    error,
    dismiss: () => setError(undefined),
    edit: (build: (file: TreeFile) => object) => attempt(() => write(build)),
  };
}

export type Editing = ReturnType<typeof useCommands>;
