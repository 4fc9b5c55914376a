import { CircleDot, X } from "lucide-react";
import { command } from "../shell/connection";
import { useStore } from "../shell/store";
import { Badge, Button, Scroll } from "../ui/controls";
import { placed } from "../ui/placed";
import { Empty } from "../ui/states";
import { forget, kept } from "./restart";
import { selected } from "./state";
import type { Breakpoint } from "./types";

function Line({ breakpoint, waits }: { breakpoint: Breakpoint; waits: boolean }) {
  const { number, name, at, lost } = breakpoint;
  const what = at.replace(/^\w+:/, "");
  const remove = () => (waits ? forget(breakpoint) : command("runtime/breakpoint", { number, at, on: false }));
  return (
    <tr>
      <th scope="row">
        {waits ? (
          name
        ) : (
          <button type="button" className="link" onClick={() => selected.set(number)}>
            {name} #{number}
          </button>
        )}
      </th>
      <td>{what}</td>
      <td>
        {waits ? (
          <Badge tone="warn">Not armed: this run has no single character of that name</Badge>
        ) : lost ? (
          <Badge tone="warn">Not armed: it is no longer there</Badge>
        ) : (
          <Badge tone="bad" dot>
            Armed
          </Badge>
        )}
      </td>
      <td className="number">
        <Button label={`Remove the breakpoint on ${what}`} icon={X} iconOnly quiet onClick={remove} />
      </td>
    </tr>
  );
}

export function BreakpointsPage() {
  const { armed, waiting } = useStore(kept);
  if (armed.length + waiting.length === 0) {
    return (
      <Empty icon={CircleDot} title="No breakpoints">
        Click the ring beside a node or a step to pause when it starts.
      </Empty>
    );
  }
  return (
    <Scroll>
      <table className="table">
        <thead>
          <tr>
            <th>Character</th>
            <th>Pauses when it starts</th>
            <th>State</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {placed([...armed, ...waiting]).map(({ item, place }) => (
            <Line key={place} breakpoint={item} waits={place >= armed.length} />
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}
