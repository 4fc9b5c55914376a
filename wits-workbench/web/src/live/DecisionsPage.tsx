import {
  Ban,
  Check,
  ChevronRight,
  CircleAlert,
  CircleCheck,
  Hourglass,
  type LucideIcon,
  Minus,
  Scale,
} from "lucide-react";
import { command } from "../shell/connection";
import { createStore, useStore } from "../shell/store";
import { Badge, Checkbox, Scroll, Section, type Tone } from "../ui/controls";
import { Empty } from "../ui/states";
import { count, millis, number } from "./format";
import { type Chosen, Conditions, WithSelection } from "./parts";
import { Reasons } from "./Reasons";
import { TreeChoices } from "./tree/TreeChoices";
import type { Decision, Goal, Search, Verdict } from "./types";

const VERDICTS: Record<Verdict, [string, Tone, LucideIcon?]> = {
  CHOSEN: ["chosen", "good", CircleCheck],
  NO_PLAN: ["no plan", "bad", Ban],
  LIMIT: ["search gave up", "warn", Hourglass],
  SEARCHING: ["still searching", "warn", Hourglass],
  NO_SUBJECT: ["no subject", "bad", Ban],
  ERROR: ["error", "bad", CircleAlert],
  OUTRANKED: ["outranked", "accent"],
  WAITING: ["waiting", "accent", Hourglass],
  MET: ["met", "plain", Check],
  INVALID: ["not valid", "plain", Minus],
  NO_PRIORITY: ["no priority", "plain", Minus],
  NOT_PURSUED: ["not pursued", "plain", Minus],
};

const OUTCOMES: Record<Search["outcome"], string> = {
  OPTIMAL: "Proved the cheapest",
  FEASIBLE: "Cut short, so a cheaper plan may exist",
  UNREACHABLE: "Proved impossible",
  LIMIT: "Cut short, so a plan may exist",
};

/** The goals that the user has opened or shut. Of the rest, those that were searched for are open. */
const opened = createStore(new Map<string, boolean>());

function Priority({ goal }: { goal: Goal }) {
  if (goal.ordered) return <p>The game ordered it, which comes above every priority.</p>;
  if (goal.priority <= 0) return null;
  const bonus = goal.priority - goal.ownPriority;
  const when = goal.priorityWhen.join(" and ");
  // A priority that the game computes has no case to show.
  if (!when && bonus === 0) return null;
  return (
    <p>
      {when && (
        <>
          Priority {number(goal.ownPriority)} when <code>{when}</code>.{" "}
        </>
      )}
      {bonus !== 0 && `The game's own priority, or the bonus for a goal in hand, makes it ${number(goal.priority)}.`}
    </p>
  );
}

function SearchDetails({ search }: { search: Search }) {
  return (
    <>
      {search.unavailable.length > 0 && (
        <div>
          <h4>Unavailable actions</h4>
          <ul>
            {search.unavailable.map(({ action, reason }) => (
              <li key={action}>
                {action} <span className="muted">· {reason}</span>
              </li>
            ))}
          </ul>
        </div>
      )}
      <p className="muted small">
        {OUTCOMES[search.outcome]} · {count(search.expanded, "state")} · {millis(search.millis)}
      </p>
      {search.trace.length > 0 && (
        <div>
          <h4>Search trace</h4>
          <Scroll className="trace">
            <pre>{search.trace.join("\n")}</pre>
          </Scroll>
        </div>
      )}
    </>
  );
}

function GoalRow({ goal, highest, chosen, tick }: { goal: Goal; highest: number; chosen: Chosen; tick: number }) {
  const choices = useStore(opened);
  const { search } = goal;
  const open = choices.get(goal.name) ?? (Boolean(search) || goal.verdict === "NO_SUBJECT");
  const [word, tone, icon] = VERDICTS[goal.verdict];
  return (
    <li className={`goal-row tone-${tone}`}>
      <button type="button" aria-expanded={open} onClick={() => opened.set(new Map(choices).set(goal.name, !open))}>
        <ChevronRight aria-hidden />
        <strong className="grow clip">{goal.name}</strong>
        {goal.ordered && <Badge tone="accent">ordered</Badge>}
        {goal.priority > 0 && !goal.ordered && (
          <>
            <span className="bar">
              <span style={{ width: `${(100 * goal.priority) / highest}%` }} />
            </span>
            <span title="Priority">{number(goal.priority)}</span>
          </>
        )}
        <Badge tone={tone} icon={icon}>
          {word}
        </Badge>
      </button>
      {open && (
        <div className="goal-details">
          {!search && <p>Skipped: {goal.reason}.</p>}
          <Priority goal={goal} />
          <div className="chips">
            <span className="muted small">wants</span>
            <Conditions list={goal.wants} />
            {goal.validWhen.length > 0 && <span className="muted small">valid when</span>}
            <Conditions list={goal.validWhen} needed />
          </div>
          {search && (
            <Reasons key={chosen.number} subject={chosen.number} tick={tick} goal={goal.name} search={search} />
          )}
          {search && <SearchDetails search={search} />}
        </div>
      )}
    </li>
  );
}

function AgentDecision({ chosen, decision, debug }: { chosen: Chosen; decision: Decision; debug: boolean }) {
  const highest = Math.max(...decision.goals.map((goal) => goal.priority));
  const trace = (on: boolean) => command("runtime/debug", { number: chosen.number, on });
  return (
    <Section
      title={`Decided in tick ${number(decision.tick)}`}
      aside={<Checkbox label="Trace searches" value={debug} disabled={chosen.isPast} onChange={trace} />}
    >
      <div className="stack">
        <div className="chips">
          <span>Asked because {decision.trigger}.</span>
          {decision.changes.map(({ fact, before, after }) => (
            <span key={fact} className="chip tone-warn" title="Since the decision before">
              {fact}: {before} → {after}
            </span>
          ))}
        </div>
        <ol className="goals" aria-label="Goals">
          {decision.goals.map((goal) => (
            <GoalRow key={goal.name} goal={goal} highest={highest} chosen={chosen} tick={decision.tick} />
          ))}
        </ol>
        <details>
          <summary>The facts that it decided from</summary>
          <pre>{decision.facts.join("\n")}</pre>
        </details>
      </div>
    </Section>
  );
}

export function DecisionsPage() {
  return (
    <WithSelection>
      {(chosen) => {
        const { agent, tree, seconds } = chosen.moment;
        if (!agent?.decision && !tree) {
          return (
            <Empty icon={Scale} title="No decision yet">
              It appears when the first request for a plan is answered.
            </Empty>
          );
        }
        return (
          <Scroll className="padded decisions">
            {chosen.tree && tree && <TreeChoices tree={tree} now={seconds} />}
            {agent?.decision && <AgentDecision chosen={chosen} decision={agent.decision} debug={agent.debug} />}
          </Scroll>
        );
      }}
    </WithSelection>
  );
}
