import dagre from "@dagrejs/dagre";
import {
  Background,
  type Edge,
  type Node,
  ReactFlow,
  type ReactFlowProps,
  useReactFlow,
  useViewportStore,
} from "@xyflow/react";
import { Maximize, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "./controls";

/** Places nodes, each of which states its width and height, in layers from left to right. */
export function arrange<N extends Node>(nodes: N[], edges: Edge[]): N[] {
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ rankdir: "LR", nodesep: 18, ranksep: 48 });
  for (const { id, width, height } of nodes) graph.setNode(id, { width, height });
  for (const edge of edges) graph.setEdge(edge.source, edge.target, {});
  dagre.layout(graph);
  return nodes.map((node) => {
    const { x, y, width, height } = graph.node(node.id);
    return { ...node, position: { x: x - width / 2, y: y - height / 2 } };
  });
}

const FIT = { padding: "14px", maxZoom: 1.15 } as const;

function Zoom({ untouched, onTouch }: { untouched: boolean; onTouch(touched: boolean): void }) {
  const flow = useReactFlow();
  const size = useViewportStore((state) => state.width * state.height);
  useEffect(() => {
    if (untouched && size > 0) flow.fitView(FIT);
  }, [flow, size, untouched]);
  const zoom = (factor: number) => {
    onTouch(true);
    flow.zoomTo(flow.getZoom() * factor);
  };
  return <ZoomButtons onZoom={zoom} onFit={() => onTouch(false)} />;
}

export function ZoomButtons({
  onZoom,
  onFit,
  children,
}: {
  onZoom(factor: number): void;
  onFit(): void;
  children?: ReactNode;
}) {
  return (
    <div className="graph-zoom">
      <Button label="Zoom in" icon={ZoomIn} iconOnly quiet onClick={() => onZoom(1.25)} />
      <Button label="Zoom out" icon={ZoomOut} iconOnly quiet onClick={() => onZoom(0.8)} />
      <Button label="Fit to view" icon={Maximize} iconOnly quiet onClick={onFit} />
      {children}
    </div>
  );
}

/**
 * A graph to look at, which fits its tab until the user pans or zooms. Give it a new `key` to fit a new graph. Style
 * nodes with the class `graph-node`.
 */
export function Graph<N extends Node>(props: Omit<ReactFlowProps<N>, "children">) {
  const [touched, setTouched] = useState(false);
  return (
    <div className="graph">
      <ReactFlow
        fitView
        fitViewOptions={FIT}
        minZoom={0.1}
        nodesDraggable={false}
        nodesConnectable={false}
        edgesFocusable={false}
        deleteKeyCode={null}
        attributionPosition="bottom-right"
        onMove={(event) => event && setTouched(true)}
        {...props}
      >
        <Background gap={18} />
        <Zoom untouched={!touched} onTouch={setTouched} />
      </ReactFlow>
    </div>
  );
}
