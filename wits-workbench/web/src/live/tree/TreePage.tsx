import { Network } from "lucide-react";
import { showPage } from "../../shell/layout";
import { Button } from "../../ui/controls";
import { Empty } from "../../ui/states";
import { seconds } from "../format";
import { BreakpointButton, type Chosen, Headline, setBreakpoint, WithSelection } from "../parts";
import type { Tree, TreeNode } from "../types";
import { Blackboard } from "./Blackboard";
import { childrenOf } from "./nodes";
import { Outline } from "./Outline";
import { decoratorsOf, LastAbort } from "./status";
import { viewOf } from "./view";

function doing(tree: Tree, isOwn: boolean) {
  if (!tree.running) return isOwn ? "has stopped" : `last ran the tree ${tree.name}`;
  const children = childrenOf(tree.nodes);
  const active = tree.nodes.filter((node) => node.state.active);
  const tasks = active.filter((node) => children(node).length === 0);
  const branch = active.find((node) => node.id > 0 && node.label !== node.kind && !tasks.includes(node));
  const names = tasks.map((task) => task.label).join(" and ");
  return (
    <>
      {names ? (
        <>
          is doing <em>{names}</em>
        </>
      ) : (
        "is between tasks"
      )}
      {branch && (
        <>
          {" "}
          in <em>{branch.label}</em>
        </>
      )}
    </>
  );
}

const clausesOf = (node: TreeNode, holds: boolean) =>
  decoratorsOf(node)
    .filter(({ state }) => state?.holds === holds)
    .map(({ label }) => label.replace(/^when /, ""));

/** What keeps a branch from starting, if something is known to. */
function obstacleOf(node: TreeNode) {
  const unmet = clausesOf(node, false);
  if (unmet.length > 0)
    return (
      <>
        needs <code>{unmet.join(" and ")}</code>
      </>
    );
  const left = decoratorsOf(node).find(({ name, state }) => name === "cooldown" && state?.secondsLeft)?.state
    ?.secondsLeft;
  if (left) return `its cooldown has ${seconds(left)} left`;
  const refusal = node.decorators[node.state.last?.refusedBy ?? -1];
  return (
    refusal && (
      <>
        <code>{refusal.label}</code> kept it out when it was last tried
      </>
    )
  );
}

/** The conditions that let the active path in, and what keeps an earlier branch out. */
function Because({ tree: { nodes } }: { tree: Tree }) {
  const children = childrenOf(nodes);
  const active = nodes.filter((node) => node.state.active);
  const holding = active.flatMap((node) => clausesOf(node, true));
  const keptOut = active
    .filter((node) => node.kind === "selector")
    .flatMap((node) =>
      children(node).slice(
        0,
        Math.max(
          0,
          children(node).findIndex((child) => child.state.active),
        ),
      ),
    )
    .filter(obstacleOf);
  // One whose clauses all hold is the one that a reader would expect to be running.
  const passedOver =
    keptOut.find((node) => clausesOf(node, false).length === 0) ?? (holding.length === 0 && keptOut[0]);
  return (
    <>
      {holding.length > 0 && (
        <>
          Because <code>{holding.join(" and ")}</code>.{" "}
        </>
      )}
      {passedOver && (
        <>
          <strong>{passedOver.label}</strong> would come first, but {obstacleOf(passedOver)}.{" "}
        </>
      )}
    </>
  );
}

function LiveOutline({ tree, chosen }: { tree: Tree; chosen: Chosen }) {
  const breakpointOn = ({ breakpoints }: TreeNode) => {
    const armed = breakpoints.find((name) => chosen.breakpoints.includes(name));
    return { at: armed ?? breakpoints[0] ?? "", on: armed !== undefined };
  };
  return (
    <Outline
      key={tree.name}
      tree={tree}
      now={chosen.moment.seconds}
      view={viewOf(`running ${tree.name}`)}
      trailer={(node) => <BreakpointButton name={node.label} tabIndex={-1} {...breakpointOn(node)} />}
      onKey={({ key }, node) => {
        if (key === "b") setBreakpoint(breakpointOn(node).at, !breakpointOn(node).on);
        return key === "b";
      }}
    />
  );
}

export function TreePage() {
  return (
    <WithSelection>
      {(chosen) => {
        const { tree } = chosen.moment;
        if (!tree) {
          return (
            <>
              <Empty
                icon={Network}
                title={`${chosen.name} follows a plan`}
                action={<Button label="Show its plan" onClick={() => showPage("plan")} />}
              >
                A tree appears here if one carries out a step of that plan.
              </Empty>
              <Blackboard chosen={chosen} />
            </>
          );
        }
        return (
          <>
            <Headline chosen={chosen} doing={doing(tree, chosen.tree)}>
              <p className="why">
                <Because tree={tree} /> <LastAbort tree={tree} now={chosen.moment.seconds} />
              </p>
            </Headline>
            <div className="tree">
              <LiveOutline tree={tree} chosen={chosen} />
              <Blackboard chosen={chosen} />
            </div>
          </>
        );
      }}
    </WithSelection>
  );
}
