import { useEffect, useRef, useState } from "react";
import { Section } from "../../ui/controls";
import { placed } from "../../ui/placed";
import { textOf } from "../clauses";
import { ClauseChips, PartLink } from "../links";
import { useDomain } from "../state";
import type { Need, Plan } from "../types";
import { FactControl } from "./FactList";
import { PlanGraph } from "./graphs";

function sourcesOf({ steps, fromStart }: Need, plan: Plan): string {
  const names = steps.map((place) => `${plan.steps[place]?.action} (step ${place + 1})`);
  return [...(fromStart ? ["the start"] : []), ...names].join(", ");
}

/** A plan's graph, and the conditions of the step that is chosen in it. */
export function PlanDetail({ goal, plan }: { goal: string; plan: Plan }) {
  const { domain } = useDomain();
  // The choice follows its action when a change of facts moves that to another place.
  const [choice, setChoice] = useState<{ action?: string; place: number }>();
  const moved = plan.steps.findIndex((step) => step.action === choice?.action);
  const stays = choice?.action !== undefined && plan.steps[choice.place]?.action === choice.action;
  const chosen = stays ? choice.place : moved >= 0 ? moved : plan.steps.length;
  const choose = (place: number) => setChoice({ action: plan.steps[place]?.action, place });
  const conditions = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (choice) conditions.current?.scrollIntoView({ block: "nearest" });
  }, [choice]);
  const step = plan.steps[chosen];
  const needs = step?.needs ?? plan.wants;
  const effects = domain.actions.find(({ name }) => name === step?.action)?.effects;
  const picker = (
    <select aria-label="Step" value={chosen} onChange={(event) => choose(Number(event.target.value))}>
      {placed(plan.steps).map(({ item, place }) => (
        <option key={place} value={place}>
          {place + 1}. {item.action}
        </option>
      ))}
      <option value={plan.steps.length}>Goal: {goal}</option>
    </select>
  );
  return (
    <>
      <Section title="What provides what" aside={<span className="muted small">Choose a step for its conditions</span>}>
        <div className="plan-graph">
          <PlanGraph goal={goal} plan={plan} chosen={chosen} onChoose={choose} />
        </div>
      </Section>
      <Section title="Conditions" aside={picker}>
        <div className="stack" ref={conditions}>
          {needs.length > 0 && (
            <table className="table" aria-label="Conditions">
              <thead>
                <tr>
                  <th>{step ? `${step.action} needs` : `${goal} wants`}</th>
                  <th>Satisfied by</th>
                  <th className="number">Starts as</th>
                </tr>
              </thead>
              <tbody>
                {placed(needs).map(({ item: need, place }) => {
                  const fact = domain.facts.find(({ name }) => name === need.clause.fact);
                  return (
                    <tr key={place}>
                      <th scope="row">
                        <code>{textOf(need.clause)}</code> {need.implied && <span className="muted">to spend it</span>}
                      </th>
                      <td>{sourcesOf(need, plan)}</td>
                      <td className="number what-if">
                        {fact && <FactControl fact={fact} label={`Start of ${fact.name}`} />}
                      </td>
                    </tr>
                  );
                })}
              </tbody>
            </table>
          )}
          <p className="row wrap">
            {step ? <PartLink kind="actions" name={step.action} /> : <PartLink kind="goals" name={goal} />}
            {needs.length === 0 && <span>needs nothing{effects && ", and"}</span>}
            {effects ? (
              <>
                gives <ClauseChips list={effects} none="nothing" tone="good" />
              </>
            ) : (
              <span className="muted">is the goal.</span>
            )}
          </p>
        </div>
      </Section>
    </>
  );
}
