import { Plus, Trash2 } from "lucide-react";
import { Button, Checkbox, Select } from "../../ui/controls";
import { placed } from "../../ui/placed";
import { BLANK, type Fields, fieldsIn, isFields, textIn, type Value } from "./kinds";

/** The keys that may be named, with their kinds. */
export type Keys = Map<string, string>;

export const keysOfKind = (keys: Keys, kind?: string) =>
  [...keys.keys()].filter((name) => !kind || keys.get(name) === kind);

const A_NUMBER = "a number";
const TEXT = "some text";

interface OperandProps {
  label: string;
  value: string;
  keys: Keys;
  /** The kind of key that it must suit. Without one it may be anything. */
  kind?: string;
  onChange(value: string): void;
}

/** A key, a flag's value, a number, or text, which is kept in its double quotes. */
export function Operand({ label, value, keys, kind, onChange }: OperandProps) {
  const words = [...(!kind || kind === "flag" ? ["true", "false"] : []), ...keysOfKind(keys, kind)];
  const typed = [...(!kind || kind === "number" ? [A_NUMBER] : []), ...(!kind || kind === "object" ? [TEXT] : [])];
  const sort = value.startsWith('"') ? TEXT : words.includes(value) || /^\p{L}/u.test(value) ? value : A_NUMBER;
  return (
    <>
      <Select
        label={`Kind of ${label}`}
        value={sort}
        options={[...new Set([...typed, ...words, sort])]}
        onChange={(next) => onChange(next === TEXT ? '""' : next === A_NUMBER ? "0" : next)}
      />
      {sort === A_NUMBER && (
        <input
          className="amount"
          type="number"
          step="any"
          required
          aria-label={label}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
      {sort === TEXT && (
        <input
          className="grow"
          aria-label={label}
          value={value.slice(1, -1)}
          onChange={(event) => onChange(`"${event.target.value}"`)}
        />
      )}
    </>
  );
}

/** Each form of a clause or an effect, with `K` for its key and `V` for its value, and how to say it. */
const FORMS = {
  clauses: {
    flag: {
      K: "is true",
      "not K": "is not true",
      "K == V": "equals",
      "K != V": "differs from",
      "K is set": "is set",
      "K is not set": "is not set",
    },
    number: {
      "K < V": "is below",
      "K <= V": "is at most",
      "K > V": "is above",
      "K >= V": "is at least",
      "K == V": "equals",
      "K != V": "differs from",
      "K is set": "is set",
      "K is not set": "is not set",
    },
    object: { "K is set": "is set", "K is not set": "is not set", "K == V": "equals", "K != V": "differs from" },
  },
  effects: {
    flag: { K: "becomes true", "not K": "becomes false", "K = V": "becomes", "unset K": "is unset" },
    number: { "K = V": "becomes", "K += V": "goes up by", "K -= V": "goes down by", "unset K": "is unset" },
    object: { "K = V": "becomes", "unset K": "is unset" },
  },
} satisfies Record<string, Record<string, Record<string, string>>>;

function parse(text: string): { key: string; form: string; value?: string } {
  const [, left, operator, value] = /^(.*?)([-+!<>=]=|[<>=])(.*)$/s.exec(text) ?? [];
  if (left !== undefined) return { key: left.trim(), form: `K ${operator} V`, value: value?.trim() };
  const [, before = "", key = "", after = ""] =
    /^(not |unset )?(\S*)(.*)$/.exec(text.trim().replace(/\s+/g, " ")) ?? [];
  return { key, form: `${before}K${after}` };
}

const write = (form: string, key: string, value: string) =>
  form.replace(/[KV]/g, (letter) => (letter === "K" ? key : value));

interface ClauseListProps {
  sort: keyof typeof FORMS;
  texts: string[];
  keys: Keys;
  onChange(texts: string[]): void;
}

const formsFor = (sort: keyof typeof FORMS, kind = "object"): Record<string, string> =>
  FORMS[sort][kind as "flag"] ?? {};

export function blankClause(sort: keyof typeof FORMS, keys: Keys, key = keysOfKind(keys)[0] ?? ""): string {
  return write(Object.keys(formsFor(sort, keys.get(key)))[0] ?? "K", key, BLANK[keys.get(key) ?? ""] ?? "");
}

/** Clauses or effects. One that the user leaves alone keeps its spelling. */
export function ClauseList({ sort, texts, keys, onChange }: ClauseListProps) {
  const noun = sort === "clauses" ? "clause" : "effect";
  if (keys.size === 0) return <p className="muted">The file has no keys yet. Add one under Keys first.</p>;
  return (
    <>
      {placed(texts).map(({ item, place }) => {
        const { key, form, value } = parse(item);
        const kind = keys.get(key);
        const forms = formsFor(sort, kind);
        const name = `${noun} ${place + 1}`;
        const put = (text: string) => onChange(texts.with(place, text));
        return (
          <div key={place} className="row">
            <Select
              label={`Key of ${name}`}
              value={key}
              options={[...new Set([...keys.keys(), key])]}
              onChange={(next) => put(blankClause(sort, keys, next))}
            />
            <Select
              label={`Form of ${name}`}
              value={form}
              options={Object.keys(forms)}
              words={forms}
              onChange={(next) => put(write(next, key, value ?? BLANK[kind ?? ""] ?? ""))}
            />
            {value !== undefined && (
              <Operand
                label={`Value of ${name}`}
                value={value}
                keys={keys}
                kind={kind}
                onChange={(next) => put(write(form, key, next))}
              />
            )}
            {texts.length > 1 && (
              <Button
                label={`Remove ${name}`}
                icon={Trash2}
                iconOnly
                quiet
                onClick={() => onChange(texts.toSpliced(place, 1))}
              />
            )}
          </div>
        );
      })}
      <div>
        <Button label={`Add ${noun}`} icon={Plus} quiet onClick={() => onChange([...texts, blankClause(sort, keys)])} />
      </div>
    </>
  );
}

interface ScoreProps {
  value: Value | undefined;
  keys: Keys /** The scores that the game's code gives. */;
  bound: string[];
  isBound: boolean;
  onChange(value: Value): void;
}

/** A number, a number key, or a score of the game's. */
export function ScoreInput({ value, keys, bound, isBound, onChange }: ScoreProps) {
  const from = textIn(fieldsIn(value).from);
  const put = (name: string) => onChange({ from: name });
  return (
    <div className="row wrap">
      {!isFields(value) ? (
        <Operand label="Score" value={textIn(value)} keys={keys} kind="number" onChange={onChange} />
      ) : isBound ? (
        <Select label="Score" value={from} options={bound} onChange={put} />
      ) : (
        <input aria-label="Score" required value={from} onChange={(event) => put(event.target.value)} />
      )}
      {(bound.length > 0 || !isBound) && (
        <Checkbox
          label="From the game's code"
          value={isFields(value)}
          onChange={(on) => (on ? put(bound[0] ?? "") : onChange("1"))}
        />
      )}
    </div>
  );
}

export function ArgumentList({ given, keys, onChange }: { given: Fields; keys: Keys; onChange(given: Fields): void }) {
  const entries = Object.entries(given);
  const put = (next: typeof entries) => onChange(Object.fromEntries(next));
  const free = (name: string): string => (Object.hasOwn(given, name) ? free(`${name}_`) : name);
  return (
    <>
      {placed(entries).map(({ item: [name, value], place }) => (
        <div key={place} className="row">
          <input
            className="argument-name"
            required
            aria-label={`Name of argument ${place + 1}`}
            placeholder="name"
            value={name}
            onChange={(event) => put(entries.with(place, [free(event.target.value), value]))}
          />
          <Operand
            label={`Value of argument ${place + 1}`}
            value={textIn(value)}
            keys={keys}
            onChange={(next) => put(entries.with(place, [name, next]))}
          />
          <Button
            label={`Remove argument ${place + 1}`}
            icon={Trash2}
            iconOnly
            quiet
            onClick={() => put(entries.toSpliced(place, 1))}
          />
        </div>
      ))}
      <div>
        <Button
          label="Add argument"
          icon={Plus}
          quiet
          disabled={Object.hasOwn(given, "")}
          onClick={() => put([...entries, ["", "0"]])}
        />
      </div>
    </>
  );
}
