import { Copy, RotateCcw } from "lucide-react";
import { selection } from "../../live/state";
import { command, hello } from "../../shell/connection";
import { useStore } from "../../shell/store";
import { Banner, Button, Scroll } from "../../ui/controls";
import { Loading } from "../../ui/states";
import { DocumentPicker, WithDomain } from "../documents";
import { useDomain } from "../state";
import { FactList } from "./FactList";
import { Result } from "./Result";
import { copyAgent, useAnswer, useWhatIf } from "./state";

function CopyButton() {
  const chosen = useStore(selection);
  const agent = chosen?.moment?.agent && !chosen.moment.gone ? chosen : undefined;
  return (
    <Button
      label={agent ? `Copy facts of ${agent.name}` : "Copy an agent's facts"}
      title={agent ? undefined : "Select an agent first"}
      icon={Copy}
      disabled={!agent}
      onClick={() => agent && copyAgent(agent.number)}
    />
  );
}

function Preview() {
  const { doc, domain } = useDomain();
  const { goal, copiedFrom, change } = useWhatIf();
  const { answer, error, searching, explaining, retry } = useAnswer();
  const hasGame = useStore(hello)?.features.includes("runtime");
  const reload = () => {
    change({ facts: new Map(), copiedFrom: undefined });
    command(`design/reload?id=${doc.id}`);
  };
  return (
    <>
      <div className="toolbar">
        <DocumentPicker doc={doc} />
        <select
          aria-label="Goal"
          value={domain.goals.some(({ name }) => name === goal) ? goal : ""}
          onChange={(event) => change({ goal: event.target.value || undefined })}
        >
          <option value="">All goals</option>
          {domain.goals.map(({ name }) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
        <span className="muted grow clip" role="status">
          {searching ? <span className="after-a-moment">Searching…</span> : copiedFrom && `From ${copiedFrom}'s facts`}
        </span>
        {hasGame && <CopyButton />}
        <Button label="Reload" icon={RotateCcw} title="Rereads the files and resets the facts" onClick={reload} />
      </div>
      <div className="split">
        <FactList />
        <Scroll className="padded result" aria-busy={searching || (explaining && !error)}>
          {error && (
            <Banner tone="bad" action={<Button label="Try again" onClick={retry} />}>
              {error}
            </Banner>
          )}
          {answer ? <Result answer={answer} explaining={explaining && !error} /> : !error && <Loading />}
        </Scroll>
      </div>
    </>
  );
}

export function PreviewPage() {
  return (
    <WithDomain>
      <Preview />
    </WithDomain>
  );
}
