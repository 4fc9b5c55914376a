import { SearchX, Users } from "lucide-react";
import { useMemo, useRef, useState } from "react";
import { topic } from "../shell/connection";
import { createStore, useStore } from "../shell/store";
import { Badge, Checkbox, matches, SearchField } from "../ui/controls";
import { ListBox } from "../ui/ListBox";
import { Empty, Loading } from "../ui/states";
import { count, number } from "./format";
import { KindIcon } from "./parts";
import { allMarkers, directory, marker, selected, visibleRows } from "./state";
import type { Row } from "./types";

const activities = topic<Record<number, string>>("activities");
const search = createStore("");

type Line = Row & { gone?: boolean };

const tellVisible = (rows: Row[]) => visibleRows.set(rows.slice(0, 200).map((row) => row.number));

function Doing({ row }: { row: Line }) {
  const activity = useStore(activities)?.[row.number];
  return row.gone ? "gone" : (activity ?? row.type);
}

/** Newcomers go last. While the user reads, one who has left keeps a row if that is on show or above, so nothing slides. */
function useSteady(rows: Row[], reading: boolean): Line[] {
  const last = useRef<Line[]>([]);
  last.current = useMemo(() => {
    const present = new Set(rows.map((row) => row.number));
    const lowest = reading ? (visibleRows.get().at(-1) ?? 0) : 0;
    const left = last.current.filter((row) => row.number <= lowest && !present.has(row.number));
    return [...rows, ...left.map((row) => ({ ...row, gone: true }))].sort((one, other) => one.number - other.number);
  }, [rows, reading]);
  return last.current;
}

function List({ rows }: { rows: Row[] }) {
  const [reading, setReading] = useState(false);
  return (
    <ListBox
      label="Agents and trees"
      items={useSteady(rows, reading)}
      onReading={setReading}
      rowHeight={42}
      idOf={(row) => row.number}
      selectedId={useStore(selected)}
      onSelect={(row) => selected.set(row.number)}
      onVisible={tellVisible}
    >
      {(row) => (
        <>
          <KindIcon tree={row.tree} />
          <span className="grow">
            <span className="row">
              <strong className="grow clip">{row.name}</strong>
              {row.loop && <Badge tone="warn">{row.loop}</Badge>}
              <span className="muted small">#{row.number}</span>
            </span>
            <span className="muted small clip block">
              <Doing row={row} />
            </span>
          </span>
        </>
      )}
    </ListBox>
  );
}

export function AgentsPage() {
  const all = useStore(directory);
  const text = useStore(search);
  const rows = useMemo(
    () => all?.filter((row) => matches(`${row.name} ${row.type} #${row.number} ${row.loop ?? ""}`, text)),
    [all, text],
  );
  const trees = useMemo(() => all?.filter((row) => row.tree).length ?? 0, [all]);
  return (
    <>
      <div className="toolbar">
        <SearchField label="Search name or number" value={text} onChange={search.set} />
      </div>
      {!all || !rows ? (
        <Loading>Waiting for a tick…</Loading>
      ) : all.length === 0 ? (
        <Empty icon={Users} title="Nobody here yet">
          Agents and trees appear as the game starts them.
        </Empty>
      ) : rows.length === 0 ? (
        <Empty icon={SearchX} title="No match" />
      ) : (
        <List key={text} rows={rows} />
      )}
      <div className="agents-foot">
        {all && rows && (
          <p className="muted small">
            {text && `${number(rows.length)} of `}
            {count(all.length - trees, "agent")} and {count(trees, "tree")}
          </p>
        )}
        <Checkbox label="Show marker in game" value={useStore(marker)} onChange={marker.set} />
        <Checkbox label="Show all markers" value={useStore(allMarkers)} onChange={allMarkers.set} />
      </div>
    </>
  );
}
