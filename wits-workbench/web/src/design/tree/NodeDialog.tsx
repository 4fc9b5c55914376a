import { useState } from "react";
import { Select } from "../../ui/controls";
import { equal, inWords, type Merge, type Parts, partsSince } from "../merge";
import type { TreeFile } from "../types";
import { TreeDialog, useScope, useTree } from "./context";
import { emptyComposite, fieldsFor, type Locator, type Slot } from "./edits";
import { blankFields } from "./FieldInputs";
import {
  childFieldsOf,
  decoratorKinds,
  type Fields,
  fieldsIn,
  type KindSpec,
  kindOf,
  listIn,
  nodeKinds,
  textIn,
  type Value,
} from "./kinds";
import { NodeForm } from "./NodeForm";
import { type Written, withParameters } from "./written";

const LISTS = { decorators: "Decorator ", services: "Service " };

/** What the form shows: the node without its children, and with a simple parallel's `finish` among its own fields. */
function formOf({ spec, fields }: Written): Fields {
  const { [spec.kind]: own, ...rest } = fields;
  return spec.place ? { ...rest, finish: fieldsIn(own).finish ?? rest.finish } : fields;
}

/** The other way round, given the children. */
function withChildren({ kind, place }: KindSpec, form: Fields, children: Value | undefined): Fields {
  if (kind !== "simple_parallel") return place ? { [kind]: children, ...form } : { [kind]: "", ...form };
  const { finish, ...rest } = form;
  return { [kind]: { ...fieldsIn(children), finish }, ...rest };
}

/** Decorators of which a node may well have several. Two new ones of any other kind clash. */
const CONDITIONS = ["when", "check"];

/** Each field is a part, and so is each decorator and each service, under the name that it had in `base`. */
function nodeParts(file: TreeFile, base: Fields, kind: string, { decorators, services, ...own }: Fields): Parts<Value> {
  const kindIn = (item: Value) => kindOf(decoratorKinds(file), item)?.kind ?? "";
  const nameOf = (item: Value) => LISTS.decorators + kindIn(item);
  const newNameOf = (item: Value) =>
    CONDITIONS.includes(kindIn(item)) ? `${nameOf(item)} ${inWords(fieldsIn(item)[kindIn(item)])}` : nameOf(item);
  return new Map([
    ["Kind", kind],
    ...Object.entries(own).flatMap(([field, value]) => (value === undefined ? [] : [[field, value] as const])),
    ...partsSince(listIn(base.decorators), listIn(decorators), nameOf, newNameOf),
    ...partsSince(listIn(base.services), listIn(services), (item) => LISTS.services + textIn(fieldsIn(item).run)),
  ]);
}

function fieldsOfParts(parts: Parts<Value>): Fields {
  const own = [...parts].filter(
    ([part]) => part !== "Kind" && !Object.values(LISTS).some((prefix) => part.startsWith(prefix)),
  );
  const lists = Object.entries(LISTS).map(
    ([field, prefix]) =>
      [field, [...parts].filter(([part]) => part.startsWith(prefix)).map(([, item]) => item)] as const,
  );
  return Object.fromEntries([...own, ...lists.filter(([, items]) => items.length > 0)]);
}

/** The kinds that could have a composite's children. */
function kindsInPlaceOf(file: TreeFile, { spec }: Written): KindSpec[] {
  const holdsList = ({ kind, place }: KindSpec) => place !== undefined && kind !== "simple_parallel";
  return holdsList(spec) ? nodeKinds(file).filter(holdsList) : [];
}

export function EditNodeDialog({ title, locate }: { title: string; locate: Locator }) {
  const { file } = useTree();
  const [base] = useState(() => locate(file));
  const [spec, setSpec] = useState(base.spec);
  const [form, setForm] = useState(formOf(base));
  const scope = useScope(base);
  const kinds = kindsInPlaceOf(file, base);
  const build = (latest: TreeFile, merge: Merge) => {
    const now = locate(latest);
    const partsOf = (kind: string, fields: Fields) => nodeParts(latest, base.fields, kind, fields);
    const theirs = partsOf(now.spec.kind, formOf(now));
    const merged = merge(partsOf(base.spec.kind, formOf(base)), partsOf(spec.kind, form), theirs);
    const [before, after] = [theirs, merged].map((parts) =>
      withChildren(now.spec, fieldsOfParts(parts), now.fields[now.spec.kind]),
    );
    const changed = Object.keys({ ...before, ...after }).filter((field) => !equal(before?.[field], after?.[field]));
    const fields = Object.fromEntries(changed.map((field) => [field, after?.[field] ?? null]));
    const newKind = merged.get("Kind");
    const childrenHave = Object.fromEntries(childFieldsOf(now.spec).map(({ name }) => [name, ""]));
    const childFields = fieldsFor(childrenHave, now.spec, spec);
    return {
      change: newKind === now.spec.kind ? "update" : "changeKind",
      path: now.path,
      kind: now.spec.kind,
      newKind,
      fields,
      childFields,
    };
  };
  const changeKind = (kind: string) => {
    const next = kinds.find((each) => each.kind === kind) ?? spec;
    const rest = Object.entries(form).filter(([field]) => !spec.fields.some(({ name }) => name === field));
    setForm({ ...blankFields(next.fields, scope), ...Object.fromEntries(rest) });
    setSpec(next);
  };
  return (
    <TreeDialog title={title} build={build}>
      {kinds.length > 1 && (
        <div className="node-field">
          <span className="muted">Kind</span>
          <Select label="Kind" value={spec.kind} options={kinds.map(({ kind }) => kind)} onChange={changeKind} />
        </div>
      )}
      <p className="muted">{spec.help}.</p>
      <NodeForm
        specs={[...spec.fields, ...childFieldsOf(base.parent)]}
        fields={form}
        scope={scope}
        onChange={setForm}
      />
    </TreeDialog>
  );
}

interface NewNodeDialogProps {
  spec: KindSpec;
  given: Fields;
  slot: Slot;
  build(file: TreeFile, node: Fields): object;
}

/** Asks for what a new node cannot do without. */
export function NewNodeDialog({ spec, given, slot, build }: NewNodeDialogProps) {
  const scope = useScope(slot);
  const [form, setForm] = useState(withParameters(scope.file, { ...blankFields(spec.fields, scope), ...given }));
  return (
    <TreeDialog
      title={`New ${spec.kind}`}
      confirm="Add"
      selectsNew
      build={(file) => build(file, withChildren(spec, form, emptyComposite(spec)[spec.kind]))}
    >
      <p className="muted">{spec.help}.</p>
      <NodeForm specs={spec.fields} fields={form} scope={scope} onChange={setForm} />
    </TreeDialog>
  );
}
