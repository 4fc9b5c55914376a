import { type Edge, Handle, type Node, type NodeProps, Position } from "@xyflow/react";
import { Ban, Check, CornerDownRight, Flag } from "lucide-react";
import { useMemo } from "react";
import { number } from "../../live/format";
import { classes } from "../../ui/controls";
import { arrange, Graph } from "../../ui/Graph";
import { placed } from "../../ui/placed";
import { textOf } from "../clauses";
import type { Blocker, Need, Plan } from "../types";

/** Laying out more would hold up the page, and nobody could read it. */
const MOST_NODES = 60;
const HEAD_HEIGHT = 32;
const ROW_HEIGHT = 21;

interface Row {
  text: string;
  source: "start" | "step" | "blocked";
}

type Card = Node<{ title: string; note?: string; isGoal?: boolean; rows: Row[]; chosen?: boolean; choose?(): void }>;

const ROW_LOOKS = {
  start: [Check, "Holds from the start"],
  step: [CornerDownRight, "An earlier step provides it"],
  blocked: [Ban, "Cannot be met"],
} as const;

function StepCard({ data: { title, note, isGoal, rows, chosen, choose } }: NodeProps<Card>) {
  const head = (
    <>
      {isGoal && <Flag aria-hidden />}
      <strong className="clip grow">{title}</strong>
      <span className="muted">{note}</span>
    </>
  );
  return (
    <div className={classes("graph-node step-card", isGoal && "is-goal", chosen && "chosen")}>
      {choose ? (
        <button type="button" className="step-head plain nopan" title={title} aria-pressed={chosen} onClick={choose}>
          {head}
        </button>
      ) : (
        <div className="step-head">{head}</div>
      )}
      {placed(rows).map(({ item: { text, source }, place }) => {
        const [Icon, meaning] = ROW_LOOKS[source];
        return (
          <div key={place} className={`step-row from-${source}`} title={`${text}: ${meaning}`}>
            <Icon aria-hidden />
            <span className="clip">{text}</span>
          </div>
        );
      })}
      {placed(rows).map(({ place }) => (
        <Handle
          key={place}
          id={String(place)}
          type="target"
          position={Position.Left}
          style={{ top: HEAD_HEIGHT + (place + 0.5) * ROW_HEIGHT }}
        />
      ))}
      <Handle type="source" position={Position.Right} style={{ top: HEAD_HEIGHT / 2 }} />
    </div>
  );
}

const nodeTypes = { card: StepCard };

function card(id: number, data: Card["data"]): Card {
  const letters = Math.max(data.title.length + 4, ...data.rows.map((row) => row.text.length + 1));
  const size = { width: Math.min(240, 30 + 7.4 * letters), height: HEAD_HEIGHT + 2 + ROW_HEIGHT * data.rows.length };
  const style = { pointerEvents: "all" } as const;
  return { id: String(id), type: "card", position: { x: 0, y: 0 }, data, style, ...size, measured: size };
}

const edge = (from: number, to: number, row: number, text: string): Edge => ({
  id: `${from} ${to} ${row}`,
  source: String(from),
  target: String(to),
  targetHandle: String(row),
  ariaLabel: text,
});

const still = {
  nodeTypes,
  nodesFocusable: false,
  elementsSelectable: false,
  zoomOnScroll: false,
  preventScrolling: false,
};

interface PlanGraphProps {
  goal: string;
  plan: Plan;
  /** A step's place, or that after the last for the goal. */
  chosen: number;
  onChoose(place: number): void;
}

/** Each step with its conditions, and a line from each step to the conditions that it provides. */
export function PlanGraph({ goal, plan, chosen, onChoose }: PlanGraphProps) {
  const shape = JSON.stringify([goal, plan.steps, plan.wants]);
  const graph = useMemo(() => {
    const [title, steps, wants]: [string, Plan["steps"], Need[]] = JSON.parse(shape);
    if (steps.length >= MOST_NODES) return undefined;
    const rowsOf = (needs: Need[]) =>
      needs.map((need): Row => ({ text: textOf(need.clause), source: need.steps.length ? "step" : "start" }));
    const nodes = steps.map(({ action, cost, needs }, place) =>
      card(place, { title: action, note: number(cost), rows: rowsOf(needs) }),
    );
    nodes.push(card(steps.length, { title, isGoal: true, rows: rowsOf(wants) }));
    const edges = [...steps.map((step) => step.needs), wants].flatMap((needs, to) =>
      needs.flatMap((need, row) =>
        need.steps.map((from) => edge(from, to, row, `${steps[from]?.action} provides ${textOf(need.clause)}`)),
      ),
    );
    return { nodes: arrange(nodes, edges), edges };
  }, [shape]);
  if (!graph) return <p className="muted card">A plan of {number(plan.steps.length)} steps is too long to draw.</p>;
  const touches = ({ source, target }: Edge) => [source, target].includes(String(chosen));
  return (
    <Graph
      key={shape}
      {...still}
      nodes={graph.nodes.map((node, place) => ({
        ...node,
        data: { ...node.data, chosen: place === chosen, choose: () => onChoose(place) },
      }))}
      edges={graph.edges.map((each) => ({ ...each, className: classes(touches(each) && "chosen") }))}
    />
  );
}

/** The goal with the conditions that block it, the actions that would provide those, and what blocks them in turn. */
export function BlockerGraph({ goal, blockers }: { goal: string; blockers: Blocker[] }) {
  const graph = useMemo(() => {
    const nodes: Card[] = [];
    const edges: Edge[] = [];
    const add = (title: string, blocked: Blocker[]): number => {
      const id = nodes.length;
      const rows = blocked.map((each): Row => ({ text: each.conditions.map(textOf).join(", "), source: "blocked" }));
      nodes.push(card(id, { title, isGoal: id === 0, rows }));
      blocked.forEach(({ causes }, row) => {
        for (const { action, causes: needs } of causes) {
          if (!action || nodes.length >= MOST_NODES) continue;
          edges.push({ ...edge(add(action, needs), id, row, `${action} is blocked`), className: "blocked" });
        }
      });
      return id;
    };
    add(goal, blockers);
    return { nodes: arrange(nodes, edges), edges };
  }, [goal, blockers]);
  return <Graph key={JSON.stringify(blockers)} {...still} {...graph} />;
}
