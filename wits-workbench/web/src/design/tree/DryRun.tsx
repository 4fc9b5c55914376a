import { Pause, Play, SkipBack, StepBack, StepForward } from "lucide-react";
import { useEffect, useState } from "react";
import { number } from "../../live/format";
import { TimeLeft } from "../../live/tree/status";
import type { Key } from "../../live/types";
import { Badge, Button, Scroll, Section, type Tone } from "../../ui/controls";
import { ListBox } from "../../ui/ListBox";
import { placed } from "../../ui/placed";
import type { TreeFile } from "../types";

const TONES: Record<string, Tone> = { start: "accent", success: "good", failure: "bad", error: "bad", aborted: "warn" };
const SHORTEST_TICK_MILLIS = 120;
const LONGEST_TICK_MILLIS = 700;

interface PlayerProps {
  file: TreeFile;
  tick: number;
  /** Whether the outline has caught up with the tick. */
  shown: boolean;
  goTo(tick: number): void;
}

export function Player({ file, tick, shown, goTo }: PlayerProps) {
  const [playing, setPlaying] = useState(false);
  const last = file.ticks - 1;
  useEffect(() => {
    if (tick >= last) setPlaying(false);
    if (!playing || !shown || tick >= last) return;
    const millis = Math.min(LONGEST_TICK_MILLIS, Math.max(SHORTEST_TICK_MILLIS, file.tickSeconds * 1000));
    const timer = setTimeout(() => goTo(tick + 1), millis);
    return () => clearTimeout(timer);
  });
  const play = () => {
    if (tick >= last) goTo(0);
    setPlaying(!playing);
  };
  return (
    <>
      <Button label={playing ? "Pause dry run" : "Play dry run"} icon={playing ? Pause : Play} primary onClick={play} />
      <span className="row tight">
        <Button label="First tick" icon={SkipBack} iconOnly quiet onClick={() => goTo(0)} />
        <Button label="Previous tick" icon={StepBack} iconOnly quiet onClick={() => goTo(Math.max(0, tick - 1))} />
        <Button label="Next tick" icon={StepForward} iconOnly quiet onClick={() => goTo(Math.min(last, tick + 1))} />
      </span>
      <input
        type="range"
        className="grow"
        aria-label="Tick"
        max={last}
        value={tick}
        onChange={(event) => goTo(event.target.valueAsNumber)}
      />
      <span className="tick">
        <strong>Tick {tick}</strong>{" "}
        <span className="muted">
          of {last} · {number(tick * file.tickSeconds)} s
        </span>
      </span>
    </>
  );
}

export function Events({ file, tick, goTo }: Omit<PlayerProps, "shown">) {
  const [picked, setPicked] = useState(-1);
  const latest = file.events.findLastIndex((event) => event.tick <= tick);
  return (
    <>
      <Section title="What happens">
        {file.eventCount > file.events.length && <p className="muted">The first {number(file.events.length)}.</p>}
      </Section>
      <ListBox
        label="Events"
        items={placed(file.events)}
        rowHeight={26}
        idOf={({ place }) => place}
        selectedId={file.events[picked]?.tick === tick ? picked : latest}
        onSelect={({ item, place }) => {
          setPicked(place);
          goTo(item.tick);
        }}
      >
        {({ item }) => (
          <>
            <span className="event-tick muted">{item.tick}</span>
            <Badge tone={TONES[item.event]}>{item.event}</Badge>
            <span className="clip" title={`${item.name} ${item.detail}`}>
              {item.name} {item.detail && <span className="muted">· {item.detail}</span>}
            </span>
          </>
        )}
      </ListBox>
    </>
  );
}

export function Board({ keys }: { keys: Key[] }) {
  if (keys.length === 0) return null;
  return (
    <Scroll className="dry-run-board">
      <Section title="Blackboard">
        <table className="table mono">
          <tbody>
            {keys.map((key) => (
              <tr key={key.name}>
                <th scope="row">
                  {key.name} <TimeLeft of={key} />
                </th>
                <td className="number">{key.value ?? <span className="muted">unset</span>}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Section>
    </Scroll>
  );
}
