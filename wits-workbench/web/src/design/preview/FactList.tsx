import { useState } from "react";
import { createStore, useStore } from "../../shell/store";
import { Checkbox, classes, matches, SearchField, Select } from "../../ui/controls";
import { Rows } from "../../ui/Rows";
import { useDomain } from "../state";
import type { Fact } from "../types";
import { fits, useWhatIf } from "./state";

const search = createStore("");
const trueOnly = createStore(false);

/** Sets a fact's starting value for the what-if. */
export function FactControl({ fact, label }: { fact: Fact; label: string }) {
  const whatIf = useWhatIf();
  // A number that is half typed, or out of range, stays in its field and changes nothing.
  const [draft, setDraft] = useState<string>();
  const value = whatIf.startOf(fact);
  const set = (next: string) => whatIf.set({ fact: fact.name, value: next });
  if (fact.kind === "choice") return <Select label={label} value={value} options={fact.values} onChange={set} />;
  if (fact.kind === "flag") {
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={value === "true"}
        onChange={(event) => set(String(event.target.checked))}
      />
    );
  }
  return (
    <input
      type="number"
      aria-label={label}
      aria-invalid={draft !== undefined}
      title={`A whole number from ${fact.min} to ${fact.max}`}
      style={{ width: `max(66px, ${Math.max(String(fact.min).length, String(fact.max).length)}ch + 36px)` }}
      min={fact.min}
      max={fact.max}
      value={draft ?? value}
      onBlur={() => setDraft(undefined)}
      onChange={({ target }) => {
        const good = fits(fact, target.value);
        setDraft(good ? undefined : target.value);
        if (good) set(String(Number(target.value)));
      }}
    />
  );
}

export function FactList() {
  const { domain } = useDomain();
  const { startOf } = useWhatIf();
  const text = useStore(search);
  const onlyTrue = useStore(trueOnly);
  const isTrue = (fact: Fact) => (fact.kind === "flag" ? startOf(fact) === "true" : Number(startOf(fact)) > 0);
  const shown = domain.facts.filter((fact) => matches(fact.name, text) && (!onlyTrue || isTrue(fact)));
  return (
    <div className="side">
      <div className="toolbar">
        <SearchField label="Search facts" value={text} onChange={search.set} />
        <Checkbox label="True only" value={onlyTrue} onChange={trueOnly.set} />
      </div>
      <Rows label="Starting facts" items={shown} keyOf={(fact) => fact.name} none="No fact matches.">
        {(fact) => (
          // biome-ignore lint/a11y/noLabelWithoutControl: FactControl is the control
          <label className={classes("row grow what-if", startOf(fact) !== fact.start && "changed")}>
            <span className="clip mono grow" title={`${fact.name} starts as ${fact.start}`}>
              {fact.name}
            </span>
            <FactControl fact={fact} label={fact.name} />
          </label>
        )}
      </Rows>
    </div>
  );
}
