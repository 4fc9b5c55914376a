import { Link, Plus, Unlink } from "lucide-react";
import { use, useState } from "react";
import { Button, Select } from "../../ui/controls";
import { DialogContext, useSaving } from "../saving";
import { useDomain } from "../state";
import type { Action, Domain } from "../types";
import { CasesDialog } from "./CasesDialog";
import { EditDialog, editTo, mergeOne } from "./editing";

function AttachDialog({ action }: { action: Action }) {
  const names = useDomain().domain.models.map(({ name }) => name);
  const [model, setModel] = useState(action.model ?? names[0] ?? "");
  return (
    <EditDialog
      title={`Attach a cost model to ${action.name}`}
      subject={{ kind: "actions", name: action.name }}
      confirm="Attach"
      change={(now, merge) => ({
        change: "attachModel",
        model: mergeOne(merge, "Cost model", action.model, model, now.model) ?? model,
      })}
    >
      <Select label="Cost model" value={model} options={names} onChange={setModel} />
      <p className="muted">A model gives a step's whole cost. Many actions can share one.</p>
    </EditDialog>
  );
}

export function CostModelControls({ action }: { action: Action }) {
  const { doc, domain } = useDomain();
  const open = use(DialogContext);
  const subject = { kind: "actions", name: action.name } as const;
  const { save, reset, error } = useSaving<Domain>(doc);
  const first = [{ when: [], value: action.cost }];
  const adding = (
    <CasesDialog title={`New cost model for ${action.name}`} subject={subject} change="addModel" cases={first} />
  );
  return (
    <div className="row wrap">
      <Button
        label="Attach existing"
        icon={Link}
        disabled={domain.models.length === 0}
        onClick={() => open(<AttachDialog action={action} />)}
      />
      <Button label="Add new" icon={Plus} onClick={() => open(adding)} />
      {action.model && (
        <Button
          label="Detach"
          icon={Unlink}
          title="The model itself stays"
          onBlur={() => error && reset()}
          onClick={() => save(editTo(subject, () => ({ change: "detachModel" })))}
        />
      )}
      {error && (
        <p className="field-error whole-line" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
