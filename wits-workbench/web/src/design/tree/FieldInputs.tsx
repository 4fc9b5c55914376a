import { useId } from "react";
import { Select } from "../../ui/controls";
import type { Place, TreeFile } from "../types";
import { type FieldSpec, type Fields, fieldsIn, initialFields, listIn, MODES, textIn, type Value } from "./kinds";
import { ArgumentList, blankClause, ClauseList, type Keys, keysOfKind, Operand, ScoreInput } from "./values";
import { namesOf, parametersOf, withImported } from "./written";

/** What decides the choices that a form offers. */
export interface Scope {
  file: TreeFile;
  keys: Keys;
  place: Place;
  /** Whether a game is running, which has bound every name that may be used. */
  isBound: boolean;
}

const ABORTS = {
  none: "Nothing",
  self: "Itself, when it stops passing",
  lower_priority: "Later branches, when it comes to pass",
  both: "Itself and later branches",
};

function choicesFor({ type, options = [], of }: FieldSpec, { file, keys, place }: Scope): string[] {
  if (type === "abort") return options.filter((mode) => MODES[place].includes(mode));
  if (type === "bound") return namesOf(file, of ?? "");
  if (type === "key") return keysOfKind(keys, of);
  return type === "subtree" ? Object.keys(withImported(file, "subtrees")) : options;
}

/** The fields that something new must have. */
export function blankFields(specs: FieldSpec[], scope: Scope): Fields {
  const blank = (spec: FieldSpec) => {
    if (spec.type === "clauses" || spec.type === "effects")
      return scope.keys.size > 0 ? blankClause(spec.type, scope.keys) : "";
    return spec.type === "bound" && !scope.isBound ? "" : (choicesFor(spec, scope)[0] ?? "");
  };
  return {
    ...Object.fromEntries(specs.filter(({ required }) => required).map((spec) => [spec.name, blank(spec)])),
    ...initialFields(specs),
  };
}

interface InputProps {
  spec: FieldSpec;
  fields: Fields;
  scope: Scope;
  onChange(value: Value | undefined): void;
}

function Input({ spec, fields, scope, onChange }: InputProps) {
  const value = fields[spec.name];
  const listId = useId();
  const { type, label, required } = spec;
  const choices = choicesFor(spec, scope);
  if (type === "clauses" || type === "effects") {
    return (
      <ClauseList
        sort={type}
        texts={listIn(value).map(textIn)}
        keys={scope.keys}
        onChange={(texts) => onChange(texts.length === 1 && !Array.isArray(value) ? texts[0] : texts)}
      />
    );
  }
  if (type === "score")
    return (
      <ScoreInput
        value={value}
        keys={scope.keys}
        bound={namesOf(scope.file, "score")}
        isBound={scope.isBound}
        onChange={onChange}
      />
    );
  if (type === "parameters") {
    return parametersOf(scope.file, fields.subtree).map(({ name, kind }) => (
      <div key={name} className="row">
        <code>{name}</code>
        <Operand
          label={name}
          value={textIn(fieldsIn(value)[name])}
          keys={scope.keys}
          kind={kind}
          onChange={(next) => onChange({ ...fieldsIn(value), [name]: next })}
        />
      </div>
    ));
  }
  if (type === "arguments") {
    return (
      <ArgumentList
        given={fieldsIn(value)}
        keys={scope.keys}
        onChange={(given) => onChange(Object.keys(given).length > 0 ? given : undefined)}
      />
    );
  }
  if (type === "text" || type === "number" || type === "numbers" || (type === "bound" && !scope.isBound)) {
    const put = (typed: string) =>
      onChange(typed === "" ? undefined : type === "numbers" ? typed.split(",").map((each) => each.trim()) : typed);
    return (
      <>
        <input
          className={type === "number" ? "amount" : undefined}
          aria-label={label}
          required={required}
          list={listId}
          value={listIn(value).join(",")}
          onChange={(event) => put(event.target.value)}
        />
        <datalist id={listId}>
          {choices.map((choice) => (
            <option key={choice} value={choice} />
          ))}
        </datalist>
      </>
    );
  }
  // Leaving out a field that has a default says the same as that.
  const absent = type === "abort" || type === "oneOf" ? (choices[0] ?? "") : "";
  const shown = textIn(value) || absent;
  return (
    <Select
      label={label}
      value={shown}
      options={[...new Set([...(required ? [] : [absent]), ...choices, shown])]}
      words={type === "abort" ? ABORTS : { "": "–" }}
      onChange={(next) => onChange(next === absent && !required ? undefined : next)}
    />
  );
}

/** The inputs for those of some fields that apply. One that stops applying is dropped. */
export function FieldInputs({
  specs,
  fields,
  scope,
  onChange,
}: {
  specs: FieldSpec[];
  fields: Fields;
  scope: Scope;
  onChange(fields: Fields): void;
}) {
  const put = (name: string, value: Value | undefined) => {
    const next = { ...fields, [name]: value };
    const isKept = ([field, each]: [string, unknown]) =>
      each !== undefined && (specs.find((spec) => spec.name === field)?.applies?.(next) ?? true);
    onChange(Object.fromEntries(Object.entries(next).filter(isKept)));
  };
  const hasChoice = (spec: FieldSpec) =>
    fields[spec.name] !== undefined ||
    (spec.type === "abort" ? choicesFor(spec, scope).length > 1 : spec.type !== "parameters");
  return specs
    .filter((spec) => (spec.applies?.(fields) ?? true) && hasChoice(spec))
    .map((spec) => (
      <div key={spec.name} className="node-field">
        <span className="muted">{spec.label}</span>
        <div className="stack">
          <Input spec={spec} fields={fields} scope={scope} onChange={(value) => put(spec.name, value)} />
        </div>
      </div>
    ));
}
