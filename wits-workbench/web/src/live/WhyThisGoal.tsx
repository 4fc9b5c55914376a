import { number } from "./format";
import type { Agent, Decision, Goal } from "./types";

const MOST_CHANGES = 3;
const list = new Intl.ListFormat("en-GB");

/** What made it think again, and which facts differed from the time before. */
function Trigger({ decision: { trigger, changes } }: { decision: Decision }) {
  const others = changes.filter(({ fact, after }) => !trigger.endsWith(`${fact} became ${after}`));
  const shown = others.slice(0, MOST_CHANGES).map(({ fact, after }) => `${fact} = ${after}`);
  if (others.length > MOST_CHANGES) shown.push(`${others.length - MOST_CHANGES} more`);
  return (
    <span className="muted">
      It last decided because {trigger}
      {shown.length > 0 && (
        <>
          {" "}
          (<code>{shown.join(", ")}</code>)
        </>
      )}
      .
    </span>
  );
}

function Winner({ goal, next }: { goal: Goal; next?: Goal }) {
  if (goal.ordered)
    return (
      <>
        The game ordered <strong>{goal.name}</strong>.{" "}
      </>
    );
  const when = goal.priorityWhen.join(" and ");
  return (
    <>
      <strong>{goal.name}</strong> has priority {number(goal.priority)}
      {when && (
        <>
          {" "}
          when <code>{when}</code>
        </>
      )}
      {next && `, ahead of ${next.name} at ${number(next.priority)}`}.{" "}
    </>
  );
}

/** Why this goal, or why none, in a sentence or two. */
export function WhyThisGoal({ agent: { decision, plan } }: { agent: Agent }) {
  if (!decision) return <p className="why muted">It has made no decision yet.</p>;
  const winner = decision.goals.find((goal) => goal.verdict === "CHOSEN");
  const failed = decision.goals.filter((goal) => ["NO_PLAN", "ERROR"].includes(goal.verdict));
  const unsettled = decision.goals.filter((goal) =>
    ["LIMIT", "SEARCHING", "NO_SUBJECT", "WAITING"].includes(goal.verdict),
  );
  const names = list.format(failed.map((goal) => goal.name));
  return (
    <p className="why">
      {winner && plan?.goal !== winner.name && "As of its last decision, "}
      {winner && <Winner goal={winner} next={decision.goals.find((goal) => goal.verdict === "OUTRANKED")} />}
      {names && `${names} ${winner ? "would come first, but " : ""}could not be planned. `}
      {unsettled.map((goal) => `${goal.name} ${winner ? "would come first" : "is wanted"}, but ${goal.reason}. `)}
      {!winner && !names && unsettled.length === 0 && "Every goal is met, not valid or without priority. "}
      <Trigger decision={decision} />
    </p>
  );
}
