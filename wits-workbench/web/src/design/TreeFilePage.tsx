import { Pause, Play, SkipBack, StepBack, StepForward } from "lucide-react";
import { useEffect, useState } from "react";
import { number } from "../live/format";
import { TreeGraph } from "../live/tree/TreePage";
import type { Moment } from "../live/types";
import { get } from "../shell/connection";
import { createStore, useStore } from "../shell/store";
import { Badge, Banner, Button, Scroll, Section, type Tone } from "../ui/controls";
import { ListBox } from "../ui/ListBox";
import { placed } from "../ui/placed";
import { Failure, Loading } from "../ui/states";
import { DocumentPicker, LiveBadge, ProblemList, WithDocument } from "./documents";
import type { DocumentSummary, TreeFile } from "./types";
import { useLatest } from "./useLatest";

const TONES: Record<string, Tone> = { start: "accent", success: "good", failure: "bad", error: "bad", aborted: "warn" };
const SHORTEST_TICK_MILLIS = 120;
const LONGEST_TICK_MILLIS = 700;

/** The tick on show in each file. */
const cursors = createStore<Record<string, number>>({});

const askForMoment = (query: { id: string; tick: number; version: number }) => get<Moment>("design/moment", query);

interface PlayerProps {
  file: TreeFile;
  tick: number;
  /** Whether the graph has caught up with the tick. */
  shown: boolean;
  goTo(tick: number): void;
}

function Player({ file, tick, shown, goTo }: PlayerProps) {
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

function Events({ file, tick, goTo }: Omit<PlayerProps, "shown">) {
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

function TreeFileView({ doc, file }: { doc: DocumentSummary; file: TreeFile }) {
  const tick = Math.min(useStore(cursors)[doc.id] ?? 0, file.ticks - 1);
  const goTo = (next: number) => cursors.set({ ...cursors.get(), [doc.id]: next });
  const { value: moment, error, fresh, retry } = useLatest({ id: doc.id, tick, version: file.version }, askForMoment);
  return (
    <>
      {file.warnings.length > 0 && (
        <Banner tone="warn">
          <ProblemList list={file.warnings} doc={doc} />
        </Banner>
      )}
      <div className="toolbar">
        <DocumentPicker doc={doc} />
        {file.ticks > 0 ? (
          <Player file={file} tick={tick} shown={fresh} goTo={goTo} />
        ) : (
          <span className="muted grow">
            Add a <code>dry_run</code> to the file to play it here.
          </span>
        )}
        <LiveBadge doc={doc} />
      </div>
      <div className="split" aria-busy={!fresh}>
        <div className="tree">
          {moment?.tree ? (
            <TreeGraph tree={moment.tree} now={moment.seconds} />
          ) : error ? (
            <Failure title="The tree did not arrive" action={<Button label="Try again" onClick={retry} />}>
              {error}
            </Failure>
          ) : (
            <Loading />
          )}
        </div>
        {file.ticks > 0 && (
          <div className="dry-run">
            {moment && moment.board.length > 0 && (
              <Scroll className="dry-run-board">
                <Section title="Blackboard">
                  <table className="table mono">
                    <tbody>
                      {moment.board.map(({ name, value }) => (
                        <tr key={name}>
                          <th scope="row">{name}</th>
                          <td className="number">{value ?? <span className="muted">unset</span>}</td>
                        </tr>
                      ))}
                    </tbody>
                  </table>
                </Section>
              </Scroll>
            )}
            <Events file={file} tick={tick} goTo={goTo} />
          </div>
        )}
      </div>
    </>
  );
}

export function TreeFilePage() {
  return <WithDocument<TreeFile> kind="tree">{(doc, file) => <TreeFileView doc={doc} file={file} />}</WithDocument>;
}
