import { type ChangeEvent, useState } from "react";
import { Checkbox, Field } from "../../ui/controls";
import { wholeNumberIn } from "../clauses";
import { SavingDialog } from "../saving";
import { opened, useDomain } from "../state";
import type { Domain } from "../types";

export const NOUNS = { actions: "action", goals: "goal", facts: "fact", models: "cost model" };

const HINTS = {
  actions: "It costs 1 and changes nothing, so no character uses it until you give it effects, or a goal does it.",
  goals: "Its priority is 0, so no character pursues it until you raise that.",
  facts: "Use letters, digits and _ . : - in its name. Effects and the game can then set it.",
};

const FACT_KINDS = { flag: "Flag: true or false", counter: "Counter: a whole number", choice: "Choice: one of a few" };

export function AddDialog({ kind }: { kind: keyof typeof HINTS }) {
  const [texts, setTexts] = useState({ name: "", min: "0", max: "10", start: "0", values: "" });
  const [factKind, setFactKind] = useState("flag");
  const [on, setOn] = useState(false);
  const [clamps, setClamps] = useState(false);
  const bound = (key: keyof typeof texts) => ({
    value: texts[key],
    onChange: (event: ChangeEvent<HTMLInputElement>) => setTexts({ ...texts, [key]: event.target.value }),
  });
  const name = texts.name.trim().normalize();
  const change = () => {
    if (kind !== "facts") return { change: kind === "actions" ? "addAction" : "addGoal", name };
    if (factKind === "flag") return { change: "addFlag", name, on };
    if (factKind === "choice")
      return {
        change: "addChoice",
        name,
        values: texts.values
          .split(",")
          .map((value) => value.trim())
          .filter(Boolean),
      };
    const min = wholeNumberIn(texts.min, "The lowest value");
    const max = wholeNumberIn(texts.max, "The highest value");
    return { change: "addCounter", name, min, max, start: wholeNumberIn(texts.start, "The start"), clamps };
  };
  return (
    <SavingDialog<Domain>
      doc={useDomain().doc}
      title={`Add ${NOUNS[kind]}`}
      confirm="Add"
      build={({ stamp }) => ({ stamp, ...change() })}
      onSaved={() => opened.set({ kind, name })}
    >
      <Field label="Name" {...bound("name")} />
      <p className="muted">{HINTS[kind]}</p>
      {kind === "facts" && (
        <>
          <div className="row wrap" role="radiogroup" aria-label="Kind">
            {Object.entries(FACT_KINDS).map(([value, label]) => (
              <label key={value} className="checkbox">
                <input type="radio" name="kind" checked={factKind === value} onChange={() => setFactKind(value)} />
                {label}
              </label>
            ))}
          </div>
          {factKind === "flag" && <Checkbox label="Starts true" value={on} onChange={setOn} />}
          {factKind === "choice" && (
            <Field
              label="Values, with commas between and the starting one first"
              placeholder="camp, forest"
              {...bound("values")}
            />
          )}
          {factKind === "counter" && (
            <>
              <div className="range-fields">
                <Field label="Lowest" inputMode="numeric" {...bound("min")} />
                <Field label="Highest" inputMode="numeric" {...bound("max")} />
                <Field label="Start" inputMode="numeric" {...bound("start")} />
              </div>
              <Checkbox
                label="Effects stop at its ends, and do not block the action"
                value={clamps}
                onChange={setClamps}
              />
            </>
          )}
        </>
      )}
    </SavingDialog>
  );
}
