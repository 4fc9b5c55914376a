import { type ReactNode, useState } from "react";
import { Button, Select } from "../../ui/controls";
import { placed } from "../../ui/placed";
import { textOf } from "../clauses";
import { ClauseChips, PartLink } from "../links";
import type { Kind, Part, Reference } from "../parts";
import { useDomain } from "../state";
import type { Action, Case, Clause, Fact, Goal, Model } from "../types";
import { BehaviourDialog } from "./BehaviourDialog";
import { CasesDialog } from "./CasesDialog";
import { ClausesDialog } from "./ClausesDialog";
import { CostModelControls } from "./CostModelControls";
import { EditButton, EditDialog, mergeOne, NumberField } from "./editing";
import { FactDialog } from "./FactDialog";

const MOST_LINKS = 30;

function Property({ name, edit, children }: { name: string; edit?: ReactNode; children: ReactNode }) {
  return (
    <fieldset className="property" aria-label={name}>
      <h3>{name}</h3>
      <div className="stack">{children}</div>
      <div>{edit}</div>
    </fieldset>
  );
}

const CLAUSE_LISTS = {
  preconditions: { name: "Preconditions", kind: "actions", none: "None.", tone: "accent" },
  effects: { name: "Effects", kind: "actions", none: "None: only a goal that does it has a use for it.", tone: "good" },
  wants: { name: "Wants", kind: "goals", none: "Nothing.", tone: "good" },
  when: { name: "Valid when", kind: "goals", none: "Always.", tone: "accent" },
} as const;

function Clauses({ of, change, list }: { of: Part; change: keyof typeof CLAUSE_LISTS; list: Clause[] }) {
  const { name, kind, none, tone } = CLAUSE_LISTS[change];
  const dialog = (
    <ClausesDialog title={`${of.name}: ${name}`} subject={{ kind, name: of.name }} change={change} clauses={list} />
  );
  return (
    <Property name={name} edit={of.place && <EditButton what={name.toLowerCase()} dialog={dialog} />}>
      <ClauseChips list={list} none={none} tone={tone} />
    </Property>
  );
}

function CaseTable({ cases, otherwise }: { cases: Case[]; otherwise: string }) {
  return (
    <table className="table cases">
      <tbody>
        {placed(cases).map(({ item, place }) => (
          <tr key={place}>
            <td>
              <ClauseChips list={item.when} none={place === 0 ? "Always" : "Otherwise"} tone="accent" />
            </td>
            <td className="number">{item.value}</td>
          </tr>
        ))}
        {cases.every((each) => each.when.length > 0) && (
          <tr className="muted">
            <td>Otherwise</td>
            <td className="number">{otherwise}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

function Uses({ name, list }: { name: string; list: (Reference & { note?: string })[] }) {
  const [all, setAll] = useState(false);
  return (
    <Property name={name}>
      {list.length === 0 && <span className="muted">Nothing.</span>}
      <ul className="uses">
        {(all ? list : list.slice(0, MOST_LINKS)).map(({ note, ...reference }) => (
          <li key={`${reference.kind} ${reference.name}`}>
            <PartLink {...reference} /> <code className="muted">{note}</code>
          </li>
        ))}
      </ul>
      {!all && list.length > MOST_LINKS && <Button label={`Show all ${list.length}`} onClick={() => setAll(true)} />}
    </Property>
  );
}

const FROM_GAME = "The game supplies it, such as by distance.";

export function ActionDetail({ action }: { action: Action }) {
  const model = useDomain().domain.models.find(({ name }) => name === action.model);
  const subject = { kind: "actions", name: action.name } as const;
  const editBehaviour = <EditButton what="behaviour" dialog={<BehaviourDialog action={action} />} />;
  return (
    <>
      <Clauses of={action} change="preconditions" list={action.preconditions} />
      <Clauses of={action} change="effects" list={action.effects} />
      <Property name="Cost">
        {action.place ? (
          <NumberField
            label="Cost"
            subject={subject}
            part={action}
            read={({ cost }) => String(cost)}
            change={(cost) => ({ change: "cost", cost })}
          />
        ) : (
          <span>{action.cost}</span>
        )}
        {model?.cases?.some(({ when }) => when.length === 0) && (
          <span className="muted">This changes nothing, as a case of its cost model always holds.</span>
        )}
      </Property>
      <Property name="Cost model">
        {model ? (
          <span>
            <PartLink kind="models" name={model.name} /> {!model.cases && <span className="muted">{FROM_GAME}</span>}
          </span>
        ) : (
          <span className="muted">None: every step costs the same.</span>
        )}
        {model?.cases && <CaseTable cases={model.cases} otherwise={String(action.cost)} />}
        {action.place && <CostModelControls action={action} />}
      </Property>
      <Property name="Behaviour" edit={action.place && editBehaviour}>
        <span className="chips">
          <strong>{action.behaviour}</strong>
          {action.arguments.map(({ name, value }) => (
            <span key={name} className="chip">
              {name}: {String(value)}
            </span>
          ))}
        </span>
      </Property>
    </>
  );
}

function fixedPriority({ priority: [first, ...rest] }: Goal): number | undefined {
  return first?.when.length === 0 && rest.length === 0 ? first.value : undefined;
}

function GoalActionDialog({ goal }: { goal: Goal }) {
  const names = useDomain()
    .domain.actions.filter(({ place }) => place)
    .map(({ name }) => name);
  const [action, setAction] = useState(goal.action ?? "");
  return (
    <EditDialog
      title={`${goal.name}: Does`}
      subject={{ kind: "goals", name: goal.name }}
      change={(now, merge) => ({
        change: "goalAction",
        action: mergeOne(merge, "Action", goal.action, action || undefined, now.action),
      })}
    >
      <Select
        label="Action"
        value={action}
        options={["", ...names]}
        words={{ "": "No action in particular" }}
        onChange={setAction}
      />
      <p className="muted">The goal's plan ends with this action, after whatever that needs.</p>
    </EditDialog>
  );
}

export function GoalDetail({ goal }: { goal: Goal }) {
  const subject = { kind: "goals", name: goal.name } as const;
  const fixed = fixedPriority(goal);
  const dialog = (
    <CasesDialog title={`${goal.name}: Priority`} subject={subject} change="priority" cases={goal.priority} />
  );
  const label = fixed === undefined ? "Edit" : "Vary";
  return (
    <>
      <Clauses of={goal} change="wants" list={goal.wants} />
      <Property name="Does" edit={goal.place && <EditButton what="action" dialog={<GoalActionDialog goal={goal} />} />}>
        {goal.action ? (
          <PartLink kind="actions" name={goal.action} />
        ) : (
          <span className="muted">No action in particular.</span>
        )}
      </Property>
      <Clauses of={goal} change="when" list={goal.when} />
      <Property name="Priority" edit={goal.place && <EditButton what="priority" label={label} dialog={dialog} />}>
        {fixed !== undefined && goal.place ? (
          <NumberField
            label="Priority"
            subject={subject}
            part={goal}
            read={(it) => String(fixedPriority(it) ?? `cases: ${it.priority.map(({ value }) => value).join(" / ")}`)}
            change={(value) => ({ change: "priority", cases: [{ when: [], value }] })}
          />
        ) : (
          <CaseTable cases={goal.priority} otherwise="0" />
        )}
      </Property>
      <Property name="Commitment">
        {goal.place ? (
          <NumberField
            label="Commitment"
            subject={subject}
            part={goal}
            read={({ commitment }) => String(commitment ?? "")}
            placeholder="the brain's"
            change={(commitment) => ({ change: "commitment", commitment })}
          />
        ) : (
          <span>{goal.commitment ?? "The brain's."}</span>
        )}
      </Property>
    </>
  );
}

export function ModelDetail({ model }: { model: Model }) {
  const { domain } = useDomain();
  const { name, cases, place } = model;
  const dialog = cases && (
    <CasesDialog title={`${name}: Cases`} subject={{ kind: "models", name }} change="model" cases={cases} />
  );
  const users = domain.actions.filter((action) => action.model === name);
  return (
    <>
      <Property name="Cases" edit={place && dialog && <EditButton what="cases" dialog={dialog} />}>
        {cases ? <CaseTable cases={cases} otherwise="the action's cost" /> : <span className="muted">{FROM_GAME}</span>}
      </Property>
      <Uses name="Used by" list={users.map((action) => ({ kind: "actions", name: action.name }))} />
    </>
  );
}

export function rangeOf({ kind, min, max, clamps, values }: Fact): string {
  if (kind === "counter") return `${clamps ? "gauge" : "counter"}, ${min} to ${max}`;
  return kind === "choice" ? `one of ${values.join(", ")}` : "flag";
}

export function FactDetail({ fact }: { fact: Fact }) {
  const { actions, goals, models } = useDomain().domain;
  const uses = <P extends Part>(kind: Kind, parts: P[], clausesOf: (part: P) => Clause[]) =>
    parts.flatMap((part) => {
      const texts = clausesOf(part).flatMap((clause) => (clause.fact === fact.name ? [textOf(clause)] : []));
      return texts.length ? [{ kind, name: part.name, note: texts.join(", ") }] : [];
    });
  const inCases = (cases: Case[] = []) => cases.flatMap((each) => each.when);
  const spent = (action: Action) => action.effects.filter(({ operator }) => operator === "-=" && !fact.clamps);
  const required = [
    ...uses("actions", actions, (it) => [...it.preconditions, ...spent(it)]),
    ...uses("goals", goals, (it) => it.when),
  ];
  const weighed = [
    ...uses("goals", goals, (it) => inCases(it.priority)),
    ...uses("models", models, (it) => inCases(it.cases)),
  ];
  return (
    <>
      <Property name="Kind" edit={fact.place && <EditButton what="fact" dialog={<FactDialog fact={fact} />} />}>
        <span>
          {rangeOf(fact)}; starts as <code>{fact.start}</code>
        </span>
      </Property>
      <Uses name="Required by" list={required} />
      <Uses name="Written by" list={uses("actions", actions, (it) => it.effects)} />
      <Uses name="Wanted by" list={uses("goals", goals, (it) => it.wants)} />
      {weighed.length > 0 && <Uses name="Weighs on" list={weighed} />}
    </>
  );
}
