import { Plus, Trash2 } from "lucide-react";
import { useId, useState } from "react";
import { Button, Field, Select } from "../../ui/controls";
import { placed } from "../../ui/placed";
import { numberIn } from "../clauses";
import { useDomain } from "../state";
import type { Action, Argument } from "../types";
import { EditDialog } from "./editing";

interface Draft {
  name: string;
  type: string;
  value: string;
}

const FLAG = "true or false";

const draftOf = ({ name, value }: Argument): Draft => ({
  name,
  type: typeof value === "boolean" ? FLAG : typeof value === "number" ? "number" : "text",
  value: String(value),
});

function argumentOf({ name, type, value }: Draft): Argument {
  if (type === "number") return { name, value: numberIn(value, `The argument '${name}'`) };
  return { name, value: type === FLAG ? value === "true" : value };
}

const ARGUMENT = "Argument ";

const behaviourParts = (action: Pick<Action, "behaviour" | "arguments">) =>
  new Map<string, Argument["value"]>([
    ["Behaviour", action.behaviour],
    ...action.arguments.map(({ name, value }) => [ARGUMENT + name, value] as const),
  ]);

export function BehaviourDialog({ action }: { action: Action }) {
  const { domain } = useDomain();
  const listId = useId();
  // Browsers offer only the names that match what is typed, so the default starts as an empty field.
  const [behaviour, setBehaviour] = useState(action.behaviour === action.name ? "" : action.behaviour);
  const [drafts, setDrafts] = useState(action.arguments.map(draftOf));
  const isDone = (name: string) => domain.goals.some((goal) => goal.action === name);
  const others = domain.actions.filter(
    ({ name, effects }) => name !== action.name && (effects.length > 0 || isDone(name)),
  );
  const example = others.find((other) => other.behaviour === behaviour.trim() && other.arguments.length > 0);
  const put = (place: number, draft: Draft) => setDrafts(drafts.with(place, draft));
  return (
    <EditDialog
      title={`Behaviour of ${action.name}`}
      subject={{ kind: "actions", name: action.name }}
      change={(now, merge) => {
        const mine = {
          behaviour: behaviour === action.behaviour ? behaviour : behaviour.trim() || action.name,
          arguments: drafts.map(argumentOf),
        };
        if (new Set(drafts.map(({ name }) => name)).size < drafts.length)
          throw new Error("Two arguments have the same name.");
        const merged = merge(behaviourParts(action), behaviourParts(mine), behaviourParts(now));
        const given = [...merged].filter(([part]) => part.startsWith(ARGUMENT));
        return {
          change: "behaviour",
          behaviour: merged.get("Behaviour"),
          arguments: given.map(([part, value]) => ({ name: part.slice(ARGUMENT.length), value })),
        };
      }}
    >
      <p className="muted">
        The game's code that carries this action out. Reuse the behaviour of another action, with arguments of your own.
      </p>
      <Field
        label="Behaviour"
        list={listId}
        placeholder={action.name}
        value={behaviour}
        onChange={(event) => setBehaviour(event.target.value)}
      />
      <datalist id={listId}>
        {[...new Set(others.map((other) => other.behaviour))].sort().map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {placed(drafts).map(({ item: draft, place }) => {
        const name = `argument ${place + 1}`;
        return (
          <div key={place} className="argument">
            <input
              aria-label={`Name of ${name}`}
              placeholder="name"
              value={draft.name}
              onChange={(event) => put(place, { ...draft, name: event.target.value })}
            />
            <Select
              label={`Type of ${name}`}
              value={draft.type}
              options={["text", "number", FLAG]}
              onChange={(type) => put(place, { ...draft, type, value: type === FLAG ? "true" : draft.value })}
            />
            {draft.type === FLAG ? (
              <Select
                label={`Value of ${name}`}
                value={draft.value}
                options={["true", "false"]}
                onChange={(value) => put(place, { ...draft, value })}
              />
            ) : (
              <input
                aria-label={`Value of ${name}`}
                placeholder="value"
                value={draft.value}
                onChange={(event) => put(place, { ...draft, value: event.target.value })}
              />
            )}
            <Button
              label={`Remove ${name}`}
              icon={Trash2}
              iconOnly
              quiet
              onClick={() => setDrafts(drafts.toSpliced(place, 1))}
            />
          </div>
        );
      })}
      <div className="row wrap">
        <Button
          label="Add argument"
          icon={Plus}
          onClick={() => setDrafts([...drafts, { name: "", type: "text", value: "" }])}
        />
        {example && (
          <Button
            label={`Copy the arguments of ${example.name}`}
            onClick={() => setDrafts(example.arguments.map(draftOf))}
          />
        )}
      </div>
    </EditDialog>
  );
}
