import { Plus } from "lucide-react";
import { useState } from "react";
import { Button, Checkbox, matches, SearchField, Select } from "../../ui/controls";
import { Rows } from "../../ui/Rows";
import { clauseParts, textOf } from "../clauses";

import { useDomain } from "../state";
import type { Clause, Fact } from "../types";
import { EditDialog, type Subject } from "./editing";

type Role = "condition" | "effect" | "want";

/** A clause in the making. One that is no longer included keeps its value, in case it is included again. */
export interface Entry extends Clause {
  included: boolean;
}

const OPERATORS = {
  condition: { flag: [""], counter: [">=", "<=", "==", "!=", ">", "<"], choice: ["==", "!="] },
  effect: { flag: [""], counter: ["+=", "-=", "="], choice: ["="] },
  want: { flag: [""], counter: [">=", "<=", "==", "!=", ">", "<", "+=", "-="], choice: ["==", "!="] },
};

const WORDS = {
  ">=": "at least",
  "<=": "at most",
  "==": "equal to",
  "!=": "other than",
  ">": "above",
  "<": "below",
  "+=": "up by",
  "-=": "down by",
  "=": "set to",
};

export const entriesOf = (clauses: Clause[]): Entry[] => clauses.map((clause) => ({ ...clause, included: true }));

export const includedIn = (entries: Entry[]) => entries.filter((entry) => entry.included);

function blankFor(fact: Fact, role: Role): Entry {
  const value = { flag: "true", counter: "1", choice: fact.values[0] ?? "" }[fact.kind];
  return { fact: fact.name, operator: OPERATORS[role][fact.kind][0] ?? "", value, included: false };
}

/** A row for each fact, and another for each further condition on it. Entries keep their order, and new ones go last. */
export function ClauseRows(props: { part: Role; entries: Entry[]; onChange(entries: Entry[]): void }) {
  const { part, entries, onChange } = props;
  const { domain } = useDomain();
  const [search, setSearch] = useState("");
  const [includedOnly, setIncludedOnly] = useState(false);
  const rows = domain.facts
    .filter((fact) => matches(fact.name, search))
    .flatMap((fact) => {
      const own = entries.filter((entry) => entry.fact === fact.name);
      return (own.length ? own : [blankFor(fact, part)]).map((entry, nth) => ({ fact, entry, nth }));
    })
    .filter(({ entry }) => entry.included || !includedOnly);
  const put = (old: Entry, change: Partial<Entry>) => {
    const next = { ...old, ...change };
    onChange(entries.includes(old) ? entries.map((entry) => (entry === old ? next : entry)) : [...entries, next]);
  };
  return (
    <>
      <div className="row">
        <SearchField label="Search facts" value={search} onChange={setSearch} />
        <Checkbox label="Included only" value={includedOnly} onChange={setIncludedOnly} />
      </div>
      <div className="clause-rows" style={{ height: Math.min(400, 32 * (domain.facts.length + 1) + 30) }}>
        <div className="row muted small clause-head" aria-hidden>
          <span>Include</span>
          <span className="grow">Fact</span>
          <span>{part === "effect" ? "Change" : "Must be"}</span>
        </div>
        <Rows label="Facts" items={rows} keyOf={({ fact, nth }) => `${nth} ${fact.name}`} none="No fact matches.">
          {({ fact, entry, nth }) => {
            const name = nth === 0 ? fact.name : `${fact.name} (${nth + 1})`;
            const operators = OPERATORS[part][fact.kind];
            const disabled = !entry.included;
            return (
              <>
                <label className="row grow">
                  <input
                    type="checkbox"
                    aria-label={`Include ${name}`}
                    checked={entry.included}
                    onChange={(event) => put(entry, { included: event.target.checked })}
                  />
                  <span className="clip mono" title={fact.name}>
                    {nth > 0 && <span className="muted">and </span>}
                    {fact.name}
                  </span>
                </label>
                {part !== "effect" && fact.kind !== "flag" && entry.included && nth === 0 && (
                  <Button
                    label={`Another condition on ${fact.name}`}
                    icon={Plus}
                    iconOnly
                    quiet
                    onClick={() => onChange([...entries, { ...blankFor(fact, part), included: true }])}
                  />
                )}
                {operators.length > 1 && (
                  <Select
                    label={`Operator of ${name}`}
                    value={entry.operator}
                    options={operators}
                    words={WORDS}
                    disabled={disabled}
                    onChange={(operator) => put(entry, { operator })}
                  />
                )}
                {fact.kind === "counter" ? (
                  <input
                    type="number"
                    required
                    aria-label={`Value of ${name}`}
                    value={entry.value}
                    disabled={disabled}
                    onChange={(event) => put(entry, { value: event.target.value })}
                  />
                ) : (
                  <Select
                    label={`Value of ${name}`}
                    value={entry.value}
                    options={fact.kind === "flag" ? ["true", "false"] : fact.values}
                    disabled={disabled}
                    onChange={(value) => put(entry, { value })}
                  />
                )}
              </>
            );
          }}
        </Rows>
      </div>
      <p className="mono summary">[{includedIn(entries).map(textOf).join(", ")}]</p>
    </>
  );
}

interface ClausesDialogProps {
  title: string;
  subject: Subject<"actions" | "goals">;
  change: "preconditions" | "effects" | "wants" | "when";
  clauses: Clause[];
}

export function ClausesDialog({ title, subject, change, clauses }: ClausesDialogProps) {
  const [entries, setEntries] = useState(entriesOf(clauses));
  return (
    <EditDialog
      title={title}
      subject={subject}
      change={(now, merge) => {
        const theirs = (now as Partial<Record<typeof change, Clause[]>>)[change] ?? [];
        return {
          change,
          clauses: [...merge(clauseParts(clauses), clauseParts(includedIn(entries)), clauseParts(theirs)).values()],
        };
      }}
    >
      <ClauseRows
        part={change === "effects" ? "effect" : change === "wants" ? "want" : "condition"}
        entries={entries}
        onChange={setEntries}
      />
    </EditDialog>
  );
}
