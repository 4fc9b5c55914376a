import { PencilLine, Trash2 } from "lucide-react";
import { use, useState } from "react";
import { Button, Field } from "../../ui/controls";
import type { Kind, Reference } from "../parts";
import { DialogContext } from "../saving";
import { opened, useDomain } from "../state";
import type { Domain } from "../types";
import { EditDialog } from "./editing";

const RENAMING: Record<Kind, string> = {
  actions: "Every use in the files follows, and it keeps its behaviour.",
  goals: "Nothing else in the files names a goal.",
  facts: "Every clause about it follows.",
  models: "Every action that has it follows.",
};

function RenameDialog({ kind, name }: Reference) {
  const [typed, setTyped] = useState(name);
  const newName = typed.trim().normalize();
  return (
    <EditDialog
      title={`Rename ${name}`}
      subject={{ kind, name }}
      confirm="Rename"
      change={() => ({ change: "rename", kind, newName })}
      onSaved={() => opened.set({ kind, name: newName })}
    >
      <Field label="Name" value={typed} onChange={(event) => setTyped(event.target.value)} />
      <p className="muted">{RENAMING[kind]} If the game's code names it, a programmer must change that too.</p>
    </EditDialog>
  );
}

function usersOf({ actions, goals, models }: Domain, { kind, name }: Reference): string[] {
  const about = (clauses: { fact: string }[]) => kind === "facts" && clauses.some(({ fact }) => fact === name);
  return [
    ...actions.filter((it) => about([...it.preconditions, ...it.effects]) || (kind === "models" && it.model === name)),
    ...goals.filter(
      (it) =>
        about([...it.wants, ...it.when, ...it.priority.flatMap(({ when }) => when)]) ||
        (kind === "actions" && it.action === name),
    ),
    ...models.filter((it) => about(it.cases?.flatMap(({ when }) => when) ?? [])),
  ].map((part) => part.name);
}

function DeleteDialog({ kind, name }: Reference) {
  const { domain } = useDomain();
  const users = usersOf(domain, { kind, name }).join(", ");
  const change = () => {
    if (users && kind !== "models") throw new Error(`Take ${name} out of these first: ${users}.`);
    return { change: "delete", kind };
  };
  const showAnother = () => {
    const [first] = domain[kind];
    opened.set(first && { kind, name: first.name });
  };
  return (
    <EditDialog
      title={`Delete ${name}`}
      subject={{ kind, name }}
      confirm="Delete"
      change={change}
      onSaved={showAnother}
    >
      <p>
        {!users
          ? "Nothing else in the domain names it."
          : kind === "models"
            ? `It is detached from ${users}.`
            : `It is used by ${users}.`}
      </p>
      <p className="muted">Its comments go with it. Undo brings it all back.</p>
    </EditDialog>
  );
}

export function PartControls({ kind, name }: Reference) {
  const open = use(DialogContext);
  return (
    <span className="row tight">
      <Button label="Rename" icon={PencilLine} quiet onClick={() => open(<RenameDialog kind={kind} name={name} />)} />
      <Button label="Delete" icon={Trash2} quiet onClick={() => open(<DeleteDialog kind={kind} name={name} />)} />
    </span>
  );
}
