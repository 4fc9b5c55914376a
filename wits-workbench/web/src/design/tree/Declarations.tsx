import { Ellipsis, Group, Pencil, PencilLine, Plus, Trash2, Variable } from "lucide-react";
import { use, useState } from "react";
import { Badge, Button, Checkbox, Field, Scroll, Section, Select } from "../../ui/controls";
import { Menu } from "../../ui/Menu";
import { placed } from "../../ui/placed";
import type { Merge } from "../merge";
import { DialogContext } from "../saving";
import type { TreeFile } from "../types";
import type { Editing } from "./commands";
import { TreeDialog, useTree } from "./context";
import { listIn, textIn, type Value } from "./kinds";
import { EditNodeDialog } from "./NodeDialog";
import { parametersOf, sectionOf, subtreeRoot } from "./written";

const KEY_KINDS = { flag: "Flag: true or false", number: "Number", object: "Object: text, or a thing of the game's" };

const keyIn = (file: TreeFile, name: string) => ({
  kind: textIn(sectionOf(file, "keys")[name]),
  shared: listIn(file.content.shared as Value).includes(name),
});

/** Without a name it adds one. */
function KeyDialog({ name }: { name?: string }) {
  const { file } = useTree();
  const [base] = useState(name === undefined ? { kind: "flag", shared: false } : keyIn(file, name));
  const [key, setKey] = useState(base);
  const [typed, setTyped] = useState(name ?? "");
  const build = (latest: TreeFile, merge: Merge) => {
    if (name === undefined) return { change: "addKey", name: typed.trim(), ...key };
    if (!keyIn(latest, name).kind) throw new Error(`Nothing was saved: the file no longer has ${name}.`);
    const parts = (each: typeof key) => new Map(Object.entries(each));
    return {
      change: "changeKey",
      name,
      newName: typed.trim(),
      ...Object.fromEntries(merge(parts(base), parts(key), parts(keyIn(latest, name)))),
    };
  };
  return (
    <TreeDialog
      title={name === undefined ? "Add key" : `Change ${name}`}
      confirm={name === undefined ? "Add" : "Save"}
      build={build}
    >
      <Field label="Name" required value={typed} onChange={(event) => setTyped(event.target.value)} />
      <Select
        label="Kind"
        value={key.kind}
        options={Object.keys(KEY_KINDS)}
        words={KEY_KINDS}
        onChange={(kind) => setKey({ ...key, kind })}
      />
      <Checkbox
        label="Shared: it lives on a board that the game gives to several characters"
        value={key.shared}
        onChange={(shared) => setKey({ ...key, shared })}
      />
      {name !== undefined && (
        <p className="muted">
          A new name goes into every use in the file. If the game's code names the key, a programmer must change that
          too.
        </p>
      )}
    </TreeDialog>
  );
}

function RenameSubtreeDialog({ name }: { name: string }) {
  const [typed, setTyped] = useState(name);
  return (
    <TreeDialog
      title={`Rename ${name}`}
      confirm="Rename"
      build={() => ({ change: "renameSubtree", name, newName: typed.trim() })}
    >
      <Field label="Name" required value={typed} onChange={(event) => setTyped(event.target.value)} />
      <p className="muted">Every use of it follows.</p>
    </TreeDialog>
  );
}

function ParametersDialog({ name }: { name: string }) {
  const { file } = useTree();
  const [base] = useState(parametersOf(file, name));
  const [list, setList] = useState(base);
  const build = (latest: TreeFile, merge: Merge) => {
    const parts = (each: typeof list) => new Map(each.map((parameter) => [parameter.name.trim(), parameter.kind]));
    if (parts(list).size < list.length) throw new Error("Two parameters have the same name.");
    return {
      change: "parameters",
      name,
      params: Object.fromEntries(merge(parts(base), parts(list), parts(parametersOf(latest, name)))),
    };
  };
  return (
    <TreeDialog title={`Parameters of ${name}`} build={build}>
      <p className="muted">Inside the subtree a parameter reads like a key. Each use gives it a key or a value.</p>
      {placed(list).map(({ item, place }) => (
        <div key={place} className="row">
          <input
            className="grow"
            required
            aria-label={`Name of parameter ${place + 1}`}
            value={item.name}
            onChange={(event) => setList(list.with(place, { ...item, name: event.target.value }))}
          />
          <Select
            label={`Kind of parameter ${place + 1}`}
            value={item.kind}
            options={Object.keys(KEY_KINDS)}
            onChange={(kind) => setList(list.with(place, { ...item, kind }))}
          />
          <Button
            label={`Remove parameter ${place + 1}`}
            icon={Trash2}
            iconOnly
            quiet
            onClick={() => setList(list.toSpliced(place, 1))}
          />
        </div>
      ))}
      <div>
        <Button label="Add parameter" icon={Plus} onClick={() => setList([...list, { name: "", kind: "object" }])} />
      </div>
    </TreeDialog>
  );
}

const importsOf = (file: TreeFile) => listIn(file.content.imports as Value).map(textIn);

function ImportDialog() {
  const [path, setPath] = useState("");
  return (
    <TreeDialog
      title="Import a file"
      confirm="Import"
      build={(file) => ({ change: "imports", files: [...importsOf(file), path.trim()] })}
    >
      <Field
        label="Its path, from this file's folder"
        required
        placeholder="common/combat.yaml"
        value={path}
        onChange={(event) => setPath(event.target.value)}
      />
      <p className="muted">Its keys and subtrees can then be used here.</p>
    </TreeDialog>
  );
}

/** The file's keys, subtrees and imports. */
export function Declarations({ editing: { edit, wrapDialog } }: { editing: Editing }) {
  const { file } = useTree();
  const open = use(DialogContext);
  const keys = Object.keys(sectionOf(file, "keys"));
  const subtrees = Object.keys(sectionOf(file, "subtrees"));
  const rootOf = (name: string) => (latest: TreeFile) => {
    const root = subtreeRoot(latest, name);
    if (!root) throw new Error(`Nothing was saved: the file no longer has ${name}.`);
    return root;
  };
  const menuOf = (name: string) => () => [
    {
      label: "Edit its root",
      icon: Pencil,
      run: () => open(<EditNodeDialog title={`The root of ${name}`} locate={rootOf(name)} />),
    },
    { label: "Wrap its root in…", icon: Group, run: () => open(wrapDialog(rootOf(name), `the root of ${name}`)) },
    { label: "Parameters", icon: Variable, run: () => open(<ParametersDialog name={name} />) },
    { label: "Rename", icon: PencilLine, run: () => open(<RenameSubtreeDialog name={name} />) },
    { label: "Delete", icon: Trash2, run: () => edit(() => ({ change: "deleteSubtree", name })) },
  ];
  return (
    <Scroll className="declarations">
      <Section title="Keys" aside={<Button label="Add key" icon={Plus} quiet onClick={() => open(<KeyDialog />)} />}>
        {keys.length === 0 && <p className="muted">None yet. Conditions and effects are about keys.</p>}
        <ul>
          {keys.map((name) => (
            <li key={name} className="row tight">
              <span className="grow clip" title={name}>
                <code>{name}</code> <span className="muted small">{keyIn(file, name).kind}</span>
              </span>
              {keyIn(file, name).shared && <Badge>shared</Badge>}
              <Button
                label={`Change key ${name}`}
                icon={Pencil}
                iconOnly
                quiet
                onClick={() => open(<KeyDialog name={name} />)}
              />
              <Button
                label={`Delete key ${name}`}
                icon={Trash2}
                iconOnly
                quiet
                onClick={() => edit(() => ({ change: "deleteKey", name }))}
              />
            </li>
          ))}
        </ul>
      </Section>
      <Section title="Subtrees">
        {subtrees.length === 0 && <p className="muted">None yet. Extract one from any node.</p>}
        <ul>
          {subtrees.map((name) => (
            <li key={name} className="row tight">
              <span className="grow clip" title={name}>
                {name}
              </span>
              <Menu label={`Change subtree ${name}`} icon={Ellipsis} iconOnly items={menuOf(name)} />
            </li>
          ))}
        </ul>
      </Section>
      <Section
        title="Imports"
        aside={<Button label="Import" icon={Plus} quiet onClick={() => open(<ImportDialog />)} />}
      >
        <ul>
          {importsOf(file).map((path) => (
            <li key={path} className="row tight">
              <code className="grow clip" title={path}>
                {path}
              </code>
              <Button
                label={`Remove the import of ${path}`}
                icon={Trash2}
                iconOnly
                quiet
                onClick={() =>
                  edit((latest) => ({ change: "imports", files: importsOf(latest).filter((other) => other !== path) }))
                }
              />
            </li>
          ))}
        </ul>
      </Section>
    </Scroll>
  );
}
