import { Check, Flag, Footprints, Network, Play, Route, X } from "lucide-react";
import { useState } from "react";
import { showPage } from "../shell/layout";
import { createStore, useStore } from "../shell/store";
import { Badge, Banner, Button, Checkbox, classes, matches, Scroll, SearchField, Section } from "../ui/controls";
import { Empty } from "../ui/states";
import { BackOffs, Orders } from "./AgentRecords";
import { count, number } from "./format";
import { BreakpointButton, type Chosen, Conditions, Headline, setBreakpoint, WithSelection } from "./parts";
import { timeline } from "./state";
import type { Agent, Plan } from "./types";
import { WhyThisGoal } from "./WhyThisGoal";

const factSearch = createStore("");
const trueOnly = createStore(false);
const ACTION = "action:";
const FRESH_SECONDS = 2;

function doing({ activity, plan }: Agent) {
  if (plan) {
    return (
      <>
        is doing <em>{plan.steps[plan.position]?.action}</em> for <em>{plan.goal}</em>
      </>
    );
  }
  const idle = "has nothing to do";
  return { gone: "has left", suspended: "is suspended", planning: "is waiting for a plan", acting: idle, idle }[
    activity
  ];
}

function Steps({ plan, chosen }: { plan: Plan; chosen: Chosen }) {
  const steps = plan.steps.map((step, index) => ({ ...step, place: index + 1, past: index - plan.position }));
  return (
    <ol className="steps" aria-label="Steps">
      {steps.map(({ action, cost, requires, effects, place, past }) => (
        <li key={place} className={classes(past < 0 && "done")} aria-current={past === 0 ? "step" : undefined}>
          <span className="step-mark">
            {past < 0 ? <Check role="img" aria-label="Done" /> : past === 0 ? <Play aria-hidden /> : place}
          </span>
          <div className="step-body">
            <div className="row">
              <strong className="clip">{action}</strong>
              {past === 0 && (
                <Badge tone="warn" icon={plan.moving ? Footprints : undefined}>
                  {plan.target ? `${plan.moving ? "going to" : "at"} ${plan.target}` : "running"}
                </Badge>
              )}
              {past === 0 && chosen.moment.tree?.running && (
                <Button label="Show its tree" icon={Network} iconOnly quiet onClick={() => showPage("tree")} />
              )}
              <span className="grow" />
              <span className="muted" title="Cost">
                {number(cost)}
              </span>
              <BreakpointButton at={ACTION + action} name={action} on={chosen.breakpoints.includes(ACTION + action)} />
            </div>
            {past >= 0 && (
              <div className="step-rules">
                {requires.length > 0 && (
                  <span className="chips">
                    <span className="muted small">needs</span>
                    <Conditions list={requires} />
                  </span>
                )}
                <span className="chips">
                  <span className="muted small">gives</span>
                  {effects.map((effect) => (
                    <span key={effect} className="chip tone-accent">
                      {effect}
                    </span>
                  ))}
                </span>
              </div>
            )}
          </div>
        </li>
      ))}
      <li>
        <span className="step-mark goal">
          <Flag role="img" aria-label="Goal" />
        </span>
        <div className="step-body chips">
          <strong>{plan.goal}</strong>
          {plan.subject && <span className="muted">about {plan.subject}</span>}
          <span className="muted small">wants</span>
          <Conditions list={plan.wants} />
        </div>
      </li>
    </ol>
  );
}

function Breakpoints({ agent, chosen }: { agent: Agent; chosen: Chosen }) {
  const set = chosen.breakpoints.filter((at) => at.startsWith(ACTION));
  // Arrow keys change a closed list at each press, so choosing is one step and setting another.
  const [picked, setPicked] = useState("");
  const add = () => {
    setBreakpoint(ACTION + picked, true);
    setPicked("");
  };
  return (
    <div className="row wrap">
      <select
        aria-label="Add a breakpoint on an action"
        value={picked}
        onChange={(event) => setPicked(event.target.value)}
      >
        <option value="">Pause when it starts…</option>
        {agent.actions.map((action) => (
          <option key={action}>{action}</option>
        ))}
      </select>
      {picked && <Button label="Set breakpoint" onClick={add} />}
      {set.map((at) => (
        <Button
          key={at}
          icon={X}
          className="breakpoint-chip"
          label={at.slice(ACTION.length)}
          title="Remove the breakpoint"
          onClick={() => setBreakpoint(at, false)}
        />
      ))}
    </div>
  );
}

function Facts({ agent, now }: { agent: Agent; now: number }) {
  const text = useStore(factSearch);
  const onlyTrue = useStore(trueOnly);
  const fresh = useStore(timeline)?.events.filter(
    (event) => event.kind === "FACT" && event.seconds <= now && event.seconds > now - FRESH_SECONDS,
  );
  const facts = agent.facts.filter(
    (fact) => matches(fact.name, text) && !(onlyTrue && ["false", "0"].includes(fact.value)),
  );
  return (
    <Section title="Facts" aside={<Checkbox label="True only" value={onlyTrue} onChange={trueOnly.set} />}>
      <SearchField label="Search facts" value={text} onChange={factSearch.set} />
      <dl className="facts">
        {facts.map(({ name, value }) => (
          <div
            key={name}
            className={classes(
              ["false", "0"].includes(value) && "muted",
              fresh?.some((event) => event.name === name) && "fresh",
            )}
          >
            <dt className="clip" title={name}>
              {name}
            </dt>
            <dd className={classes(value === "true" && "true")}>{value}</dd>
          </div>
        ))}
      </dl>
      {facts.length === 0 && <p className="muted">No fact matches.</p>}
    </Section>
  );
}

function AgentPlan({ chosen, agent }: { chosen: Chosen; agent: Agent }) {
  const { plan } = agent;
  const total = plan?.steps.reduce((sum, step) => sum + step.cost, 0) ?? 0;
  const summary = plan && (
    <span className="muted small">
      {agent.activity === "planning" && "looking for another · "}
      {count(plan.steps.length, "step")} · cost {number(total)} when planned
    </span>
  );
  return (
    <>
      <Headline chosen={chosen} doing={doing(agent)}>
        <WhyThisGoal agent={agent} />
      </Headline>
      {agent.loop && <Banner tone="warn">It was {agent.loop}.</Banner>}
      <div className="plan">
        <Scroll className="padded">
          <Section title="Plan" aside={summary}>
            {plan ? <Steps plan={plan} chosen={chosen} /> : <p className="muted">It has no plan now.</p>}
          </Section>
          <Orders agent={agent} />
          <BackOffs agent={agent} now={chosen.moment.seconds} />
          <Breakpoints agent={agent} chosen={chosen} />
        </Scroll>
        <Scroll className="padded plan-facts">
          <Facts agent={agent} now={chosen.moment.seconds} />
        </Scroll>
      </div>
    </>
  );
}

export function PlanPage() {
  return (
    <WithSelection>
      {(chosen) =>
        chosen.moment.agent ? (
          <AgentPlan chosen={chosen} agent={chosen.moment.agent} />
        ) : (
          <Empty
            icon={Route}
            title={`${chosen.name} runs a tree`}
            action={<Button label="Show its tree" onClick={() => showPage("tree")} />}
          >
            A plan appears here if one of its tasks pursues a goal.
          </Empty>
        )
      }
    </WithSelection>
  );
}
