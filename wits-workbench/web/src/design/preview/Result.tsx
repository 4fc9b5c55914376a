import { CircleCheck, Hourglass, Lightbulb } from "lucide-react";
import { useState } from "react";
import { number } from "../../live/format";
import { Badge, Banner, Button, Section } from "../../ui/controls";
import { placed } from "../../ui/placed";
import { textOf } from "../clauses";
import { useDomain } from "../state";
import type { Answer, Blocker, Plan } from "../types";
import { Goals } from "./Goals";
import { BlockerGraph } from "./graphs";
import { PlanDetail } from "./PlanDetail";
import { MOST_EFFORT, useWhatIf } from "./state";

const MOST_STEPS_LISTED = 40;

const stepsOf = (plan: Plan) => plan.steps.map((step) => step.action).join("\n");

function Steps({ plan }: { plan: Plan }) {
  const more = plan.steps.length - MOST_STEPS_LISTED;
  const names = plan.steps.slice(0, MOST_STEPS_LISTED).map((step) => step.action);
  return `${names.join(" → ")}${more > 0 ? ` and ${number(more)} more` : ""}`;
}

function Causes({ list }: { list: Blocker[] }) {
  return (
    <ul className="blockers">
      {placed(list).map(({ item, place }) => (
        <li key={place}>
          {item.sentence}
          {item.causes.length > 0 && <Causes list={item.causes} />}
        </li>
      ))}
    </ul>
  );
}

function NoPlan({ reasons }: { reasons: NonNullable<Answer["reasons"]> }) {
  const { set } = useWhatIf();
  return (
    <>
      <Banner tone="warn">{reasons.summary}</Banner>
      {reasons.remedies.map(({ sentence, facts }) => (
        <div key={sentence} className="card row">
          <Lightbulb aria-hidden />
          <span className="grow">{sentence}</span>
          <Button label="Try it" aria-label={`Try ${facts.map(textOf).join(", ")}`} onClick={() => set(...facts)} />
        </div>
      ))}
      <Causes list={reasons.blockers} />
    </>
  );
}

function CutShort({ answer: { outcome, goal, maxNodes } }: { answer: Answer }) {
  const { effort, change } = useWhatIf();
  const longer = <Button label="Search longer" onClick={() => change({ effort: effort + 1 })} />;
  return (
    <Banner tone="warn" icon={Hourglass} action={effort < MOST_EFFORT && longer}>
      The search was cut short {outcome ? `at the limits for ${number(maxNodes)} states` : "when its time ran out"}.{" "}
      {outcome === "FEASIBLE" ? "This plan works, but a cheaper one may exist." : `A plan for ${goal} may still exist.`}
    </Banner>
  );
}

/** The goals, and for the chosen one its candidate plans or the reasons why it has none. */
export function Result({ answer, explaining }: { answer: Answer; explaining: boolean }) {
  const { domain } = useDomain();
  const { goal, outcome, plans, reasons } = answer;
  const [choice, setChoice] = useState<{ best: string; steps: string }>();
  const best = plans[0];
  const plan = plans.find((each) => best && choice?.best === stepsOf(best) && choice.steps === stepsOf(each)) ?? best;
  const fromGame = new Set(domain.models.filter((model) => !model.cases).map((model) => model.name));
  const guessed = domain.actions.some(
    ({ name, model }) => model && fromGame.has(model) && plan?.steps.some((step) => step.action === name),
  );
  const title = !goal ? "Plans" : outcome === "UNREACHABLE" ? "Why there is no plan" : "Candidate plans";
  return (
    <>
      <div className="verdict-columns">
        <Goals answer={answer} />
        <Section title={title} aside={goal && <strong>{goal}</strong>}>
          <div className="stack">
            {!goal && (
              <Banner icon={CircleCheck}>
                Nothing to do: no goal is valid, unmet and of a priority above 0. Change a fact, or pick a goal.
              </Banner>
            )}
            {goal && outcome !== "OPTIMAL" && outcome !== "UNREACHABLE" && <CutShort answer={answer} />}
            {best?.steps.length === 0 && <Banner tone="good" icon={CircleCheck}>{`${goal} is met already.`}</Banner>}
            {best && best.steps.length > 0 && (
              <ol className="candidates" aria-label="Candidate plans">
                {placed(plans).map(({ item, place }) => (
                  <li key={place}>
                    <button
                      type="button"
                      aria-pressed={item === plan}
                      onClick={() => setChoice({ best: stepsOf(best), steps: stepsOf(item) })}
                    >
                      <span className="grow">
                        <Steps plan={item} />
                        {item.difference && <span className="muted small block">{item.difference}</span>}
                      </span>
                      {place === 0 && <Badge tone="good">{outcome === "OPTIMAL" ? "Cheapest" : "Best found"}</Badge>}
                      <strong title="Cost">{number(item.cost)}</strong>
                    </button>
                  </li>
                ))}
              </ol>
            )}
            {reasons && <NoPlan reasons={reasons} />}
            {explaining && <p className="muted">{best ? "Looking for other plans…" : "Working out why…"}</p>}
            {answer.explanationCutShort && (
              <p className="muted">
                The search for {best ? "other plans" : "causes"} was cut short: there may be more.
              </p>
            )}
            {guessed && (
              <p className="muted small">Costs that only the game knows, such as distances, are left out here.</p>
            )}
          </div>
        </Section>
      </div>
      {goal && plan && <PlanDetail goal={goal} plan={plan} />}
      {goal && reasons && (
        <Section title="What blocks what">
          <div className="plan-graph">
            <BlockerGraph goal={goal} blockers={reasons.blockers} />
          </div>
        </Section>
      )}
    </>
  );
}
