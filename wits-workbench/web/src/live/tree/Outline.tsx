import { useVirtualizer } from "@tanstack/react-virtual";
import { ChevronRight, ChevronsDownUp, ChevronsUpDown, LocateFixed } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from "react";
import { useStore } from "../../shell/store";
import { Button, classes, SearchField } from "../../ui/controls";
import { count } from "../format";
import type { Tree, TreeNode } from "../types";
import { type Dropping, useDragging } from "./dragging";
import { NodeRow } from "./NodeRow";
import { type Row, rowsOf } from "./rows";
import type { View } from "./view";

const ROW_HEIGHT = 28;
const BLAME_SECONDS = 3;

interface OutlineProps {
  tree: Tree;
  now: number;
  view: View;
  /** More controls for the toolbar. */
  tools?: ReactNode;
  /** A control at the end of each row. */
  trailer?(node: TreeNode): ReactNode;
  noteOf?(node: TreeNode): string | undefined;
  /** Returns whether it had a use for a key that was pressed on a node. */
  onKey?(event: KeyboardEvent, node: TreeNode): boolean;
  onOpen?(node: TreeNode): void;
  dropping?: Dropping;
}

function Toolbar({ tree: { nodes }, view, rows, tools, onEnter }: OutlineProps & { rows: Row[]; onEnter(): void }) {
  const { search, follow } = useStore(view.state);
  const foldAll = (folded: boolean) => {
    view.stopFollowing(nodes);
    view.fold(nodes, nodes.slice(folded ? 1 : 0), folded);
  };
  return (
    <div className="toolbar outline-tools">
      <SearchField
        label="Search nodes"
        value={search}
        onChange={(text) => view.change({ search: text })}
        onEnter={onEnter}
      />
      {search && <span className="muted small">{count(rows.filter((row) => row.found).length, "node")}</span>}
      <span className="row tight">
        <Button label="Fold all" icon={ChevronsDownUp} iconOnly quiet onClick={() => foldAll(true)} />
        <Button label="Unfold all" icon={ChevronsUpDown} iconOnly quiet onClick={() => foldAll(false)} />
        <Button
          label="Follow the running task"
          icon={LocateFixed}
          iconOnly
          quiet
          aria-pressed={follow}
          onClick={() => (follow ? view.stopFollowing(nodes) : view.change({ follow: true, search: "" }))}
        />
      </span>
      {tools}
    </div>
  );
}

/** A tree of any size, a row for each node. Only the rows on show are rendered. */
export function Outline(props: OutlineProps) {
  const { tree, now, view, trailer, noteOf, onKey, onOpen } = props;
  const { nodes } = tree;
  const { selected, follow, search } = useStore(view.state);
  const rows = rowsOf(nodes, view);
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const dragging = useDragging(props.dropping);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => box.current,
    getItemKey: (index) => rows[index]?.key ?? index,
    estimateSize: () => ROW_HEIGHT,
    initialOffset: view.scrollTop,
    overscan: 10,
    useFlushSync: false,
  });
  const index = rows.findIndex((row) => row.key === selected);
  const running = follow && !search ? rows.findLastIndex((row) => row.node.state.active) : -1;
  useEffect(() => {
    if (running >= 0) list.scrollToIndex(running);
  }, [list, running]);
  // The view stays where the user left it, until the selection changes or moves.
  const place = `${selected} ${index}`;
  const revealed = useRef(place);
  useEffect(() => {
    if (index >= 0 && revealed.current !== place) list.scrollToIndex(index);
    revealed.current = place;
  }, [list, index, place]);

  const select = (node?: TreeNode) => {
    view.stopFollowing(nodes);
    if (node) view.select(nodes, node);
  };
  const fold = (node: TreeNode, folded: boolean) => {
    select(node);
    view.fold(nodes, [node], folded);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const row = rows[index];
    const page = Math.floor(event.currentTarget.clientHeight / ROW_HEIGHT);
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: rows.length, Home: -rows.length }[
      event.key
    ];
    const first = rows[0]?.node;
    if (first && onKey?.(event, row?.node ?? first)) event.preventDefault();
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) select(rows[Math.max(0, Math.min(rows.length - 1, index + step))]?.node);
    else if (row && event.key === "ArrowLeft") row.open ? fold(row.node, true) : select(nodes[row.node.parent ?? -1]);
    else if (row && event.key === "ArrowRight") row.open ? select(rows[index + 1]?.node) : fold(row.node, false);
    else return;
    event.preventDefault();
  };
  const nextMatch = () =>
    select((rows.slice(index + 1).find((row) => row.found) ?? rows.find((row) => row.found))?.node);

  const abort = tree.lastAbort && now - tree.lastAbort.seconds < BLAME_SECONDS ? tree.lastAbort : undefined;
  const shown = list.getVirtualItems();
  return (
    <div className="outline">
      <Toolbar {...props} rows={rows} onEnter={nextMatch} />
      {rows.length === 0 && <p className="muted padded">No node matches.</p>}
      <div
        ref={box}
        className="scroll"
        role="tree"
        tabIndex={0}
        aria-label={`Nodes of ${tree.name}`}
        aria-activedescendant={shown.some((item) => item.index === index) ? `${id}-${selected}` : undefined}
        onKeyDown={onKeyDown}
        onWheel={() => view.stopFollowing(nodes)}
        onScroll={(event) => {
          view.scrollTop = event.currentTarget.scrollTop;
        }}
      >
        <div style={{ height: list.getTotalSize() }}>
          {shown.map(({ index: at, start }) => {
            const row = rows[at];
            if (!row) return null;
            const { node, key, depth, open, found } = row;
            return (
              // biome-ignore lint/a11y/useFocusableInteractive: the tree holds the focus, and names its active row
              <div
                key={key}
                id={`${id}-${key}`}
                ref={list.measureElement}
                data-index={at}
                role="treeitem"
                aria-level={depth + 1}
                aria-expanded={open}
                aria-selected={key === selected}
                className={classes(
                  "tree-node",
                  node.state.active && "active",
                  found && "found",
                  abort?.node === node.id && "aborted",
                )}
                style={{ top: start }}
                onPointerDown={() => select(node)}
                onDoubleClick={() => onOpen?.(node)}
                {...dragging(node)}
              >
                <span className="indent" style={{ width: `min(${depth} * var(--indent), 50%)` }} />
                <span
                  className="fold"
                  aria-hidden
                  onClick={() => open !== undefined && fold(node, open)}
                  onDoubleClick={(event) => event.stopPropagation()}
                >
                  {open !== undefined && <ChevronRight className={classes(open && "open")} />}
                </span>
                <NodeRow
                  node={node}
                  now={now}
                  blame={abort?.by === node.id ? abort.reason : undefined}
                  note={noteOf?.(node)}
                />
                {trailer && <span onPointerDown={(event) => event.stopPropagation()}>{trailer(node)}</span>}
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}
