import { CircleDot, History, Hourglass, Pause, Play, StepForward } from "lucide-react";
import { command, link } from "../shell/connection";
import { showPage } from "../shell/layout";
import { useStore } from "../shell/store";
import { Badge, Button } from "../ui/controls";
import { count, number, time } from "./format";
import { kept } from "./restart";
import { clock, pace, past, selected } from "./state";

function Clock() {
  const now = useStore(clock);
  if (!now) return null;
  return (
    <span className="clock">
      {time(now.seconds)} <span className="muted">tick {number(now.tick)}</span>
    </span>
  );
}

/** Pause, step and the clock, with whatever keeps the pages from showing a moving present. */
export function Transport() {
  const state = useStore(pace);
  const then = useStore(past);
  const current = useStore(selected);
  const offline = useStore(link).state !== "connected";
  const hit = state?.hit;
  const { armed, waiting } = useStore(kept);
  const unarmed = waiting.length + armed.filter(({ lost }) => lost).length;
  return (
    <div className="transport">
      <Button
        label={state?.paused ? "Resume" : "Pause"}
        icon={state?.paused ? Play : Pause}
        primary={state?.paused}
        disabled={offline}
        onClick={() => command(state?.paused ? "runtime/resume" : "runtime/pause")}
      />
      <Button
        label="Step"
        title="Run one tick, then pause"
        icon={StepForward}
        disabled={offline}
        onClick={() => command("runtime/step")}
      />
      <Clock />
      <span role="status" className="row wrap">
        {state?.paused && !offline && (
          <Badge tone={hit ? "bad" : "warn"} icon={hit ? CircleDot : Pause}>
            {hit ? `Breakpoint: ${hit.name} #${hit.number} started ${hit.at}` : "Paused"}
          </Badge>
        )}
        {state?.stalled && !offline && (
          <Badge tone="warn" icon={Hourglass}>
            The game is not calling tick
          </Badge>
        )}
        {then && (
          <Badge tone="accent" icon={History}>
            Showing tick {number(then.event.tick)}
          </Badge>
        )}
      </span>
      {hit && hit.number !== current && <Button label="Select it" onClick={() => selected.set(hit.number)} />}
      {unarmed > 0 && (
        <Button
          label={`${count(unarmed, "breakpoint")} not armed`}
          icon={CircleDot}
          onClick={() => showPage("breakpoints")}
        />
      )}
      {then && <Button label="Back to now" onClick={() => past.set(undefined)} />}
    </div>
  );
}
