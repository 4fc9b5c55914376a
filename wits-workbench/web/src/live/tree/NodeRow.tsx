import {
  ArrowRight,
  ChartNoAxesColumn,
  Clock,
  Columns2,
  Diamond,
  Dices,
  type LucideIcon,
  MessageSquare,
  Network,
  Pencil,
  RefreshCw,
  Split,
  SquarePlay,
} from "lucide-react";
import { classes } from "../../ui/controls";
import { placed } from "../../ui/placed";
import type { TreeNode } from "../types";
import { Decorator, decoratorsOf, NodeStatus, Rank } from "./status";

const SERVICE_FLASH_SECONDS = 0.12;

const ICONS = new Map<string, LucideIcon>(
  Object.entries({
    selector: Split,
    sequence: ArrowRight,
    parallel: Columns2,
    simple_parallel: Columns2,
    random_selector: Dices,
    utility: ChartNoAxesColumn,
    action: SquarePlay,
    wait: Clock,
    log: MessageSquare,
    set: Pencil,
    unset: Pencil,
    subtree: Network,
  }),
);

export const iconOf = (kind: string) => ICONS.get(kind) ?? Diamond;

/** An abort's reason starts with its decorator's label, which may itself start with another's. */
function blamedIn(node: TreeNode, reason: string): number | undefined {
  return decoratorsOf(node)
    .filter(({ label }) => reason.startsWith(`${label} `))
    .sort(
      (one, other) =>
        other.label.length - one.label.length || Number(one.abort === "none") - Number(other.abort === "none"),
    )[0]?.place;
}

interface NodeRowProps {
  node: TreeNode;
  now: number;
  /** The reason of an abort that this node has just caused. */
  blame?: string;
  /** A few words after its name. */
  note?: string;
}

/** A node's name, then its decorators, outermost first, and its services. */
export function NodeRow({ node, now, blame, note }: NodeRowProps) {
  const Icon = iconOf(node.kind);
  const blamed = blame === undefined ? undefined : blamedIn(node, blame);
  const detail = [!node.label.startsWith(node.kind) && node.kind !== "action" && node.kind, node.arguments, note]
    .filter(Boolean)
    .join(" · ");
  return (
    <>
      <Icon aria-hidden className="node-icon" />
      <span className="node-parts">
        <strong>{node.label}</strong> {detail && <span className="muted small">{detail}</span>}
        <Rank node={node} />
        {decoratorsOf(node).map(({ label, abort, state, place }) => (
          <span
            key={place}
            className={classes("strip decorator", place === blamed && "to-blame")}
            title={abort === "none" ? label : `${label} (abort: ${abort})`}
          >
            <Decorator label={label} state={state} />
          </span>
        ))}
        {placed(node.services).map(({ item, place }) => (
          <span
            key={place}
            className={classes(
              "strip service",
              now - (node.state.servicesRanAt[place] ?? -Infinity) < SERVICE_FLASH_SECONDS && "ran",
            )}
            title={item}
          >
            <RefreshCw role="img" aria-label="Service" />
            <span className="clip">{item}</span>
          </span>
        ))}
      </span>
      <NodeStatus node={node} now={now} />
    </>
  );
}
