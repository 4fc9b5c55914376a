import { ChevronDown, ChevronRight, Plus } from "lucide-react";
import { useState } from "react";
import { Button, Field } from "../../ui/controls";
import { ItemButtons } from "../../ui/ItemButtons";
import { numberIn, textOf } from "../clauses";
import { partsOf } from "../merge";
import type { Case } from "../types";
import { ClauseRows, type Entry, entriesOf, includedIn } from "./ClausesDialog";
import { type Change, EditDialog, type Subject } from "./editing";

type Kind = "actions" | "goals" | "models";

/** A case is known by its conditions. */
const caseParts = (cases: Case[]) =>
  partsOf(
    cases.map(({ when, value }) => ({ when: when.map(textOf), value })),
    ({ when }) => when.join(", ") || "Otherwise",
  );

interface Draft {
  id: number;
  when: Entry[];
  value: string;
}

interface CasesDialogProps {
  title: string;
  subject: Subject<Kind>;
  change: "priority" | "model" | "addModel";
  cases: Case[];
}

export function CasesDialog({ title, subject, change, cases }: CasesDialogProps) {
  const [drafts, setDrafts] = useState(
    cases.map(({ when, value }, id): Draft => ({ id, when: entriesOf(when), value: String(value) })),
  );
  const [expanded, setExpanded] = useState(change === "addModel" ? 0 : undefined);
  const [model, setModel] = useState("");
  const noun = change === "priority" ? "Priority" : "Cost";
  const put = (id: number, fields: Partial<Draft>) =>
    setDrafts(drafts.map((draft) => (draft.id === id ? { ...draft, ...fields } : draft)));
  const add = () => {
    const id = Math.max(-1, ...drafts.map((draft) => draft.id)) + 1;
    // After a case that always holds it would never be reached.
    const always = drafts.findIndex((draft) => includedIn(draft.when).length === 0);
    setDrafts(drafts.toSpliced(always < 0 ? drafts.length : always, 0, { id, when: [], value: "1" }));
    setExpanded(id);
  };
  const body: Change<Kind> = (now, merge) => {
    const mine = drafts.map(({ when, value }, place) => ({
      when: includedIn(when),
      value: numberIn(value, `The ${noun.toLowerCase()} of case ${place + 1}`),
    }));
    if (change === "addModel") {
      if (mine.some(({ when }) => when.length === 0))
        throw new Error(
          "Include a condition in each case. One that always holds would leave the action's own cost unused.",
        );
      return { change, model: model.trim(), cases: [...caseParts(mine).values()] };
    }
    const theirs = "priority" in now ? now.priority : ("cases" in now && now.cases) || [];
    return { change, cases: [...merge(caseParts(cases), caseParts(mine), caseParts(theirs)).values()] };
  };
  return (
    <EditDialog title={title} subject={subject} confirm={change === "addModel" ? "Add" : "Save"} change={body}>
      {change === "addModel" && <Field label="Name" value={model} onChange={(event) => setModel(event.target.value)} />}
      <p className="muted">
        The first case that holds gives the {noun.toLowerCase()}. If none does, it is{" "}
        {change === "priority" ? "0" : "the action's own cost"}.
      </p>
      <ol className="stack">
        {drafts.map((draft, place) => {
          const name = `case ${place + 1}`;
          const isOpen = draft.id === expanded;
          const when = includedIn(draft.when).map(textOf).join(", ");
          return (
            <li key={draft.id} className="card stack">
              <div className="row">
                <button
                  type="button"
                  className="plain row grow"
                  aria-expanded={isOpen}
                  onClick={() => setExpanded(isOpen ? undefined : draft.id)}
                >
                  {isOpen ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />}
                  <span className="visually-hidden">Conditions of {name}:</span>
                  {when ? <code>{when}</code> : place === 0 ? "Always" : "Otherwise"}
                </button>
                <input
                  className="amount"
                  inputMode="decimal"
                  aria-label={`${noun} of ${name}`}
                  value={draft.value}
                  onChange={(event) => put(draft.id, { value: event.target.value })}
                />
                <ItemButtons name={name} items={drafts} place={place} onChange={setDrafts} />
              </div>
              {isOpen && (
                <ClauseRows part="condition" entries={draft.when} onChange={(next) => put(draft.id, { when: next })} />
              )}
            </li>
          );
        })}
      </ol>
      <div>
        <Button label="Add case" icon={Plus} onClick={add} />
      </div>
    </EditDialog>
  );
}
