import { Bot, Check, History, MousePointerClick, Network, SearchX, X } from "lucide-react";
import type { ReactNode } from "react";
import { command } from "../shell/connection";
import { useStore } from "../shell/store";
import { Badge, classes } from "../ui/controls";
import { Empty, Loading } from "../ui/states";
import { time } from "./format";
import { kept } from "./restart";
import { selected, selection, useSelection } from "./state";
import type { Condition, Moment, Selection } from "./types";

export type Chosen = Selection & { moment: Moment; isPast: boolean };

/** Shows a page about the selected character, or why there is none. */
export function WithSelection({ children }: { children(chosen: Chosen): ReactNode }) {
  const number = useStore(selected);
  const chosen = useSelection();
  const { sought } = useStore(kept);
  if (!number) {
    return (
      <Empty icon={MousePointerClick} title="Choose a character">
        {sought && `The game has restarted, and has no single character named ${sought.name}. `}
        Pick one in Agents or on the Map, to see what it is doing and why.
      </Empty>
    );
  }
  if (chosen?.number !== number) return <Loading />;
  if (!chosen.moment) {
    return (
      <Empty icon={SearchX} title={`#${number} is not in the runtime`}>
        Pick another in Agents.
      </Empty>
    );
  }
  return children({ ...chosen, moment: chosen.moment });
}

export function KindIcon({ tree }: { tree: boolean }) {
  const Icon = tree ? Network : Bot;
  return (
    <span className={classes("kind-icon", tree && "of-tree")}>
      <Icon role="img" aria-label={tree ? "Tree" : "Agent"} />
    </span>
  );
}

/** Who it is, what it is doing, and under that, why. */
export function Headline({ chosen, doing, children }: { chosen: Chosen; doing: ReactNode; children?: ReactNode }) {
  return (
    <div className={classes("headline", chosen.isPast && "past")}>
      <KindIcon tree={chosen.tree} />
      <div className="grow">
        <div className="row wrap">
          <h2>
            {chosen.name} <span className="muted">#{chosen.number}</span> {doing}
          </h2>
          {chosen.isPast && (
            <Badge tone="accent" icon={History}>
              at {time(chosen.moment.seconds)}
            </Badge>
          )}
        </div>
        {children}
      </div>
    </div>
  );
}

/** Conditions, each ticked or crossed. Only where `needed` is one that does not hold a fault. */
export function Conditions({ list, needed }: { list: Condition[]; needed?: boolean }) {
  return [...new Map(list.map((each) => [each.text, each.holds]))].map(([text, holds]) => {
    const Icon = holds ? Check : X;
    return (
      <span key={text} className={classes("chip condition", holds ? "tone-good" : needed ? "tone-bad" : "tone-plain")}>
        <Icon role="img" aria-label={holds ? "holds:" : "does not hold:"} />
        {text}
      </span>
    );
  });
}

export const setBreakpoint = (at: string, on: boolean) =>
  command("runtime/breakpoint", { number: selection.get()?.number, at, on });

export function BreakpointButton({
  at,
  name,
  on,
  tabIndex,
}: {
  at: string;
  name: string;
  on: boolean;
  tabIndex?: number;
}) {
  return (
    <button
      type="button"
      className="breakpoint"
      tabIndex={tabIndex}
      aria-pressed={on}
      aria-label={`Breakpoint on ${name}`}
      title={on ? "Remove the breakpoint" : `Pause when ${name} starts`}
      onClick={() => setBreakpoint(at, !on)}
    />
  );
}
