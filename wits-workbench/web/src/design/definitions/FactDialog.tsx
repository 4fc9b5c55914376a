import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { Button, Checkbox, Field } from "../../ui/controls";
import { placed } from "../../ui/placed";
import { wholeNumberIn } from "../clauses";
import type { Fact } from "../types";
import { type Change, EditDialog } from "./editing";

/** One of a choice's values, with the name that the files have for it. */
interface Value {
  was?: string;
  name: string;
}

const factParts = (fact: Pick<Fact, "kind" | "min" | "max" | "start" | "clamps" | "values">) =>
  new Map<string, unknown>([
    ["Kind", fact.kind],
    ["Start", fact.start],
    ...(fact.kind === "counter" ? Object.entries({ Lowest: fact.min, Highest: fact.max, Clamps: fact.clamps }) : []),
    ...fact.values.map((value) => [`Value ${value}`, value] as const),
  ]);

function Values(props: { values: Value[]; start: number; onChange(values: Value[], start: number): void }) {
  const { values, start, onChange } = props;
  return (
    <>
      {placed(values).map(({ item, place }) => (
        <div key={place} className="row">
          <input
            className="grow"
            aria-label={`Value ${place + 1}`}
            value={item.name}
            onChange={(event) => onChange(values.with(place, { ...item, name: event.target.value }), start)}
          />
          <label className="checkbox">
            <input
              type="radio"
              name="start"
              aria-label={`Starts as value ${place + 1}`}
              checked={place === start}
              onChange={() => onChange(values, place)}
            />
            Start
          </label>
          <Button
            label={`Remove value ${place + 1}`}
            icon={Trash2}
            iconOnly
            quiet
            disabled={place === start}
            onClick={() => onChange(values.toSpliced(place, 1), place < start ? start - 1 : start)}
          />
        </div>
      ))}
      <div>
        <Button label="Add value" icon={Plus} onClick={() => onChange([...values, { name: "" }], start)} />
      </div>
      <p className="muted">A value that you rename is renamed in every clause.</p>
    </>
  );
}

export function FactDialog({ fact }: { fact: Fact }) {
  const [draft, setDraft] = useState({
    min: String(fact.min),
    max: String(fact.max),
    start: fact.start,
    clamps: fact.clamps,
  });
  const [choice, setChoice] = useState({
    values: fact.values.map((name): Value => ({ was: name, name })),
    start: fact.values.indexOf(fact.start),
  });
  const change: Change<"facts"> = (now, merge) => {
    if (now.kind !== fact.kind) throw new Error(`Nothing was saved: ${fact.name} is now a ${now.kind}.`);
    const values = choice.values.map(({ name }) => name.trim().normalize());
    if (new Set(values).size < values.length) throw new Error("Two values have the same name.");
    const range = {
      min: wholeNumberIn(draft.min, "The lowest value"),
      max: wholeNumberIn(draft.max, "The highest value"),
    };
    const merged = merge(
      factParts(fact),
      factParts({ ...draft, ...range, kind: fact.kind, values, start: values[choice.start] ?? draft.start }),
      factParts(now),
    );
    const start = String(merged.get("Start"));
    if (fact.kind === "flag") return { change: "flag", on: start === "true" };
    if (fact.kind === "counter") {
      return {
        change: "counter",
        min: merged.get("Lowest"),
        max: merged.get("Highest"),
        clamps: merged.get("Clamps"),
        start: wholeNumberIn(start, "The start"),
      };
    }
    const renamed = choice.values.flatMap(({ was }, place) =>
      was && was !== values[place] ? [[was, values[place]]] : [],
    );
    return {
      change: "choice",
      first: start,
      renamed: Object.fromEntries(renamed),
      values: [...merged].flatMap(([part, value]) => (part.startsWith("Value ") ? [value] : [])),
    };
  };
  const field = (label: string, key: "min" | "max" | "start") => (
    <Field
      label={label}
      inputMode="numeric"
      value={draft[key]}
      onChange={(event) => setDraft({ ...draft, [key]: event.target.value })}
    />
  );
  return (
    <EditDialog title={`Change ${fact.name}`} subject={{ kind: "facts", name: fact.name }} change={change}>
      {fact.kind === "flag" && (
        <Checkbox
          label="Starts true"
          value={draft.start === "true"}
          onChange={(on) => setDraft({ ...draft, start: String(on) })}
        />
      )}
      {fact.kind === "choice" && <Values {...choice} onChange={(values, start) => setChoice({ values, start })} />}
      {fact.kind === "counter" && (
        <>
          <div className="range-fields">
            {field("Lowest", "min")}
            {field("Highest", "max")}
            {field("Start", "start")}
          </div>
          <Checkbox
            label="Effects stop at its ends, and do not block the action"
            value={draft.clamps}
            onChange={(clamps) => setDraft({ ...draft, clamps })}
          />
        </>
      )}
    </EditDialog>
  );
}
