import {
  Check,
  CircleHelp,
  Flag,
  History,
  Info,
  KeyRound,
  type LucideIcon,
  Play,
  Scale,
  ToggleRight,
  X,
  Zap,
} from "lucide-react";
import { useMemo, useState } from "react";
import { createStore, useStore } from "../../shell/store";
import { Button, matches, SearchField, type Tone } from "../../ui/controls";
import { ListBox } from "../../ui/ListBox";
import { Empty, Loading } from "../../ui/states";
import { count, number, time } from "../format";
import { WithSelection } from "../parts";
import { goBackTo, past, timeline } from "../state";
import type { Timeline, TimelineEvent } from "../types";
import { Lanes } from "./Lanes";

const GROUPS = ["Changes", "Requests", "Actions"] as const;
type Group = (typeof GROUPS)[number];

const KINDS: Record<TimelineEvent["kind"], [word: string, Group, Tone, LucideIcon]> = {
  FACT: ["fact", "Changes", "plain", ToggleRight],
  KEY: ["key", "Changes", "plain", KeyRound],
  REQUEST: ["asked", "Requests", "plain", CircleHelp],
  DECISION: ["decided", "Requests", "accent", Scale],
  STARTED: ["started", "Actions", "warn", Play],
  SUCCEEDED: ["succeeded", "Actions", "good", Check],
  FAILED: ["failed", "Actions", "bad", X],
  ABORTED: ["aborted", "Actions", "bad", Zap],
  NOTE: ["note", "Actions", "plain", Info],
};

const kindOf = (event: TimelineEvent): (typeof KINDS)["NOTE"] =>
  event.lane === "GOAL" ? ["goal", "Requests", "accent", Flag] : KINDS[event.kind];

const hidden = createStore<Group[]>([]);
const search = createStore("");

function EventRow({ event }: { event: TimelineEvent }) {
  const [word, , tone, Icon] = kindOf(event);
  return (
    <>
      <span className="event-time muted" title={`Tick ${number(event.tick)}`}>
        {time(event.seconds)}
      </span>
      <span className={`event-kind tone-${tone}`}>
        <Icon aria-hidden /> {word}
      </span>
      <span className="grow clip" title={`${event.name} ${event.detail}`}>
        <strong>{event.name}</strong> <span className="muted">{event.detail}</span>
      </span>
    </>
  );
}

function Events({ recorded: { events, dropped } }: { recorded: Timeline }) {
  const off = useStore(hidden);
  const text = useStore(search);
  const current = useStore(past)?.event;
  // While the user reads, or looks at the past, new events must not push the list along.
  const [reading, setReading] = useState(false);
  const holds = reading || Boolean(current);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the events are noted only as the list begins to hold
  const held = useMemo(() => (holds ? events : undefined), [holds]);
  const newer = (events.at(-1)?.id ?? 0) - ((held ?? events).at(-1)?.id ?? 0);
  const shown = (held ?? events)
    .filter((event) => !off.includes(kindOf(event)[1]))
    .filter((event) => matches(`${kindOf(event)[0]} ${event.name} ${event.detail}`, text))
    .reverse();
  return (
    <>
      <div className="toolbar">
        <SearchField label="Search events" value={text} onChange={search.set} />
        <span className="toggles">
          {GROUPS.map((group) => (
            <Button
              key={group}
              label={group}
              icon={off.includes(group) ? undefined : Check}
              aria-pressed={!off.includes(group)}
              onClick={() => hidden.set(off.includes(group) ? off.filter((each) => each !== group) : [...off, group])}
            />
          ))}
        </span>
        <span className="event-count muted small">
          {newer > 0 && `Held still: ${number(newer)} newer · `}
          {count(events.length, "event")} · {number(dropped)} dropped
        </span>
      </div>
      <Lanes events={events} current={current} />
      {shown.length === 0 ? (
        <Empty
          icon={History}
          title={events.length ? "No event matches" : "Nothing has happened since it was selected"}
        />
      ) : (
        <ListBox
          label="Events, newest first"
          items={shown}
          rowHeight={24}
          idOf={(event) => event.id}
          selectedId={current?.id}
          onSelect={goBackTo}
          onReading={setReading}
        >
          {(event) => <EventRow event={event} />}
        </ListBox>
      )}
    </>
  );
}

export function TimelinePage() {
  const recorded = useStore(timeline);
  return (
    <WithSelection>
      {(chosen) =>
        recorded?.number === chosen.number ? <Events key={chosen.number} recorded={recorded} /> : <Loading />
      }
    </WithSelection>
  );
}
