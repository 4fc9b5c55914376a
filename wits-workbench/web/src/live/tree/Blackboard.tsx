import { Eraser } from "lucide-react";
import { useId, useState } from "react";
import { messageOf, post } from "../../shell/connection";
import { useError } from "../../shell/useError";
import { Badge, Button, Scroll, Section } from "../../ui/controls";
import type { Chosen } from "../parts";
import type { Key } from "../types";
import { TimeLeft } from "./status";

function KeyRow({ entry, chosen }: { entry: Key; chosen: Chosen }) {
  const { name, editor, value, shared } = entry;
  const id = useId();
  // What is being typed is not overwritten by the live value, and stays if it is refused.
  const [draft, setDraft] = useState<string>();
  const [error, setError] = useError();
  const locked = chosen.isPast || chosen.moment.gone;
  const forget = () => {
    setDraft(undefined);
    setError(undefined);
  };
  const write = (text: string | undefined) =>
    post("runtime/key", { number: chosen.number, key: name, value: text }).then(forget, (thrown) =>
      setError(messageOf(thrown)),
    );
  const choices = editor === "FLAG" ? ["true", "false"] : entry.choices;
  return (
    <div className="key">
      <label htmlFor={id} className="mono key-name" title={name}>
        {name} {shared && <Badge>shared</Badge>} <TimeLeft of={entry} />
      </label>
      {choices.length > 0 ? (
        <select
          id={id}
          value={value ?? ""}
          disabled={locked}
          onChange={(event) => write(event.target.value || undefined)}
        >
          <option value="">unset</option>
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          value={draft ?? value ?? ""}
          placeholder={value === undefined ? "unset" : undefined}
          readOnly={locked || editor === "OBJECT"}
          title={editor === "OBJECT" ? "An object of the game's can only be unset" : "Enter writes, Escape cancels"}
          aria-invalid={Boolean(error)}
          onChange={(event) => setDraft(event.target.value)}
          onBlur={() => !error && forget()}
          onKeyDown={(event) => {
            if (event.key === "Escape") forget();
            if (event.key === "Enter" && draft !== undefined) write(draft);
          }}
        />
      )}
      <Button
        label={`Unset ${name}`}
        icon={Eraser}
        iconOnly
        quiet
        disabled={locked || value === undefined}
        onClick={() => write(undefined)}
      />
      {error && (
        <p className="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

export function Blackboard({ chosen }: { chosen: Chosen }) {
  if (chosen.moment.board.length === 0) return null;
  return (
    <Scroll className="blackboard">
      <Section title="Blackboard">
        <div className="keys">
          {chosen.moment.board.map((entry) => (
            <KeyRow key={`${chosen.number} ${entry.name}`} entry={entry} chosen={chosen} />
          ))}
        </div>
      </Section>
    </Scroll>
  );
}
