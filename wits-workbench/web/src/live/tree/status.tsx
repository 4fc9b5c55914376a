import { Ban, Check, Eye, type LucideIcon, Play, Shield, X, Zap } from "lucide-react";
import { Badge, type Tone } from "../../ui/controls";
import { number, seconds } from "../format";
import type { DecoratorState, Key, NodeOutcome, Tree, TreeNode } from "../types";

const OUTCOMES: Record<NodeOutcome, [Tone, LucideIcon]> = {
  SUCCEEDED: ["good", Check],
  FAILED: ["bad", X],
  ABORTED: ["bad", Zap],
  REFUSED: ["plain", Ban],
};

/** Running, with any time left, or else how it last ended. */
export function NodeStatus({ node: { state }, now }: { node: TreeNode; now: number }) {
  if (state.active) {
    return (
      <Badge tone="warn" icon={Play}>
        {state.secondsLeft ? `${seconds(state.secondsLeft)} left` : "running"}
      </Badge>
    );
  }
  if (!state.last) return null;
  const [tone, icon] = OUTCOMES[state.last.outcome];
  return (
    <span className="row" title={`${seconds(now - state.last.seconds)} ago`}>
      <Badge tone={tone} icon={icon}>
        {state.last.outcome.toLowerCase()}
      </Badge>
    </span>
  );
}

/** A child's weight, or where its score comes from and what that was when its utility last looked. */
export function Rank({ node: { rank, state } }: { node: TreeNode }) {
  if (!rank) return null;
  const score = state.score === undefined ? undefined : number(state.score);
  return (
    <span className="strip rank">
      {rank}
      {score !== undefined && rank !== `score ${state.score}` && <strong> = {score}</strong>}
    </span>
  );
}

/** How long a key keeps its value, if it is going to be forgotten. */
export const TimeLeft = ({ of: { secondsLeft } }: { of: Key }) =>
  secondsLeft > 0 && <Badge tone="warn">{seconds(secondsLeft)} left</Badge>;

function Sign({ icon: Icon, label }: { icon: LucideIcon; label: string }) {
  return (
    <Icon role="img" aria-label={label}>
      <title>{label}</title>
    </Icon>
  );
}

/** A decorator's line: whether it holds, its time left, and whether it is observing. */
export function Decorator({ label, state }: { label: string; state?: DecoratorState }) {
  return (
    <>
      {state?.holds !== undefined && (
        <Sign icon={state.holds ? Check : X} label={state.holds ? "Holds" : "Does not hold"} />
      )}
      <span className="grow clip">{label}</span>
      {state?.secondsLeft ? <strong>{seconds(state.secondsLeft)} left</strong> : null}
      {state?.guarding && <Sign icon={Shield} label="Guarding: aborts this node if it stops passing" />}
      {state?.watching && <Sign icon={Eye} label="Watching: takes over if it comes to pass" />}
    </>
  );
}

export const decoratorsOf = (node: TreeNode) =>
  node.decorators.map((decorator, place) => ({ ...decorator, place, state: node.state.decorators[place] }));

export function LastAbort({ tree: { lastAbort, nodes }, now }: { tree: Tree; now: number }) {
  if (!lastAbort) return <span className="muted">Nothing has been aborted since it was selected.</span>;
  const { node, by, reason } = lastAbort;
  return (
    <span className="last-abort">
      <Zap aria-hidden />{" "}
      {by !== undefined && by !== node ? (
        <>
          <strong>{nodes[by]?.label}</strong> aborted <strong>{nodes[node]?.label}</strong>
        </>
      ) : (
        <>
          <strong>{nodes[node]?.label}</strong> was aborted
        </>
      )}{" "}
      {seconds(now - lastAbort.seconds)} ago: {reason}.
    </span>
  );
}
