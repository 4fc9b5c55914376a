import { Eye, Shield } from "lucide-react";
import { classes, Section } from "../../ui/controls";
import type { Tree, TreeNode } from "../types";
import { childrenOf } from "./nodes";
import { Decorator, decoratorsOf, NodeStatus, Rank } from "./status";

/** Why a tree is where it is: at each level of the active path, what came of the children before the running one. */
export function TreeChoices({ tree, now }: { tree: Tree; now: number }) {
  const children = childrenOf(tree.nodes);
  const level = (parent: TreeNode | undefined, nodes: TreeNode[]) => {
    const last = nodes.findLastIndex((node) => node.state.active);
    const waiting = parent?.kind === "selector" ? "outranked" : "comes later";
    return (
      <ol className="choices">
        {nodes.map((node, index) => {
          const untried = last >= 0 && index > last && ["selector", "sequence"].includes(parent?.kind ?? "");
          return (
            <li key={node.id}>
              <div className={classes("choice", node.state.active && "active", untried && "muted")}>
                <div className="row">
                  <strong className="grow clip">{node.label}</strong>
                  <Rank node={node} />
                  {untried ? <span className="small">{waiting}</span> : <NodeStatus node={node} now={now} />}
                </div>
                {!untried &&
                  decoratorsOf(node).map(({ label, state, place }) => (
                    <div key={place} className="choice-rule">
                      <Decorator label={label} state={state} />
                    </div>
                  ))}
              </div>
              {(node.state.active || !parent) && children(node).length > 0 && level(node, children(node))}
            </li>
          );
        })}
      </ol>
    );
  };
  return (
    <>
      <Section title="Why this branch">{level(undefined, tree.nodes.slice(0, 1))}</Section>
      <ul className="legend muted small">
        <li>
          <Shield aria-hidden /> Guarding: aborts its node if it stops passing
        </li>
        <li>
          <Eye aria-hidden /> Watching: takes over if it comes to pass
        </li>
      </ul>
    </>
  );
}
