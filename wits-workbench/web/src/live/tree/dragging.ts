import { type DragEvent, useRef, useState } from "react";
import type { TreeNode } from "../types";

/** Where a node goes, as seen from another. */
export type Position = "before" | "inside" | "after";

export interface Dropping {
  /** Where one node may be dropped on another. */
  positions(dragged: TreeNode, target: TreeNode): Position[];
  drop(dragged: TreeNode, target: TreeNode, position: Position): void;
}

/** Returns the attributes that let a row be dragged and dropped on. */
export function useDragging(dropping: Dropping | undefined) {
  const dragged = useRef<TreeNode>(undefined);
  const [over, setOver] = useState<{ id: number; position: Position }>();
  const positionAt = ({ clientY, currentTarget }: DragEvent, target: TreeNode) => {
    const { top, height } = currentTarget.getBoundingClientRect();
    const part = (clientY - top) / height;
    const side = part < 0.5 ? "before" : "after";
    const allowed = dragged.current ? (dropping?.positions(dragged.current, target) ?? []) : [];
    const preferred: Position[] = Math.abs(part - 0.5) < 0.25 ? ["inside", side] : [side, "inside"];
    return preferred.find((position) => allowed.includes(position));
  };
  const end = () => {
    dragged.current = undefined;
    setOver(undefined);
  };
  return (node: TreeNode) =>
    dropping && {
      draggable: true,
      "data-drop": over?.id === node.id ? over.position : undefined,
      onDragStart(event: DragEvent) {
        event.dataTransfer.setData("text/plain", node.label);
        dragged.current = node;
      },
      onDragOver(event: DragEvent) {
        const position = positionAt(event, node);
        if (position) event.preventDefault();
        if (over?.id !== node.id || over.position !== position) setOver(position && { id: node.id, position });
      },
      onDrop(event: DragEvent) {
        event.preventDefault();
        const position = positionAt(event, node);
        if (position && dragged.current) dropping.drop(dragged.current, node, position);
        end();
      },
      onDragEnd: end,
    };
}
