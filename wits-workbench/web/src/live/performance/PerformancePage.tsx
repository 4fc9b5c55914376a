import { RotateCcw } from "lucide-react";
import { command, topic } from "../../shell/connection";
import { useStore } from "../../shell/store";
import { Button, classes, Scroll } from "../../ui/controls";
import { Loading } from "../../ui/states";
import { count, millis, number } from "../format";
import type { Performance, Sample } from "../types";
import { Chart, type Line } from "./Chart";

type Timed = "tick" | "planning" | "compute" | "latency";

const performance = topic<Performance>("performance");

/** A longer budget is no limit. */
const LONGEST_BUDGET_MILLIS = 1e9;

const SPREADS: [Timed, string][] = [
  ["tick", "Tick"],
  ["planning", "Planning in a tick"],
  ["compute", "Compute time of a search"],
  ["latency", "Latency of a request"],
];

const spread = (name: Timed): Line[] => [
  { label: "median", of: (sample) => sample[name].median },
  { label: "99%", of: (sample) => sample[name].p99 },
  { label: "worst", of: (sample) => sample[name].worst },
];

type Counted = Exclude<keyof Sample, Timed>;
const line = (label: string, name: Counted): Line => ({ label, of: (sample) => sample[name] });

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 }).format;

function Tile({ label, value, note, bad }: { label: string; value: string; note: string; bad?: boolean }) {
  return (
    <div className="card tile">
      <dt className="muted small">{label}</dt>
      <dd>{value}</dd>
      <dd className={classes("small", bad ? "field-error" : "muted")}>{note}</dd>
    </div>
  );
}

function Figures({ figures }: { figures: Performance }) {
  const { totals, samples } = figures;
  const { planning } = totals;
  const budget = planning.budgetNanos / 1e6 < LONGEST_BUDGET_MILLIS ? planning.budgetNanos / 1e6 : undefined;
  const last = samples.at(-1);
  const counts = { samples, format: compact };
  const times = { samples, format: millis };
  return (
    <Scroll className="padded performance">
      <dl className="tiles">
        <Tile label="Agents" value={number(totals.agents)} note={`and ${count(totals.trees, "tree")}`} />
        <Tile
          label="Ticks a second"
          value={last ? compact(last.ticks) : "–"}
          note={`${compact(totals.ticks)} in all`}
        />
        <Tile
          label="Planning budget"
          value={budget ? millis(budget) : "none"}
          note={count(planning.overruns, "overrun")}
          bad={planning.overruns > 0}
        />
        <Tile
          label="Queue"
          value={number(planning.queueLength)}
          note={`${planning.busyWorkers}/${planning.workers} workers busy`}
        />
        <Tile
          label="Searches"
          value={compact(planning.searches)}
          note={`${compact(planning.truncated)} truncated`}
          bad={planning.truncated > 0}
        />
        <Tile
          label="Stuck or dithering"
          value={number(planning.looping)}
          note={`${count(planning.loops, "loop")} in all`}
          bad={planning.looping > 0}
        />
      </dl>
      <div className="charts">
        <Chart title="Tick time" lines={spread("tick")} {...times} />
        <Chart
          title="Planning in a tick"
          lines={[...spread("planning").filter(({ label }) => label !== "99%"), { label: "budget", of: () => budget }]}
          {...times}
        />
        <Chart title="Latency of a request" lines={spread("latency")} {...times} />
        <Chart title="Compute time of a search" lines={spread("compute")} {...times} />
        <Chart
          title="Searches a second"
          lines={[line("all", "searches"), line("truncated", "truncated")]}
          {...counts}
        />
        <Chart title="Expansions a second" lines={[line("states", "expanded")]} {...counts} />
        <Chart
          title="Queue"
          lines={[line("waiting", "worstQueue"), line("busy workers", "mostBusyWorkers")]}
          {...counts}
        />
        <Chart title="Ticks a second" lines={[line("ticks", "ticks")]} {...counts} />
        <Chart title="Population" lines={[line("agents", "agents"), line("trees", "trees")]} {...counts} />
      </div>
      <table className="table">
        <thead>
          <tr>
            <th>Since the last reset</th>
            <th className="number">Median</th>
            <th className="number">99th percentile</th>
            <th className="number">Worst</th>
          </tr>
        </thead>
        <tbody>
          {SPREADS.map(([name, title]) => (
            <tr key={name}>
              <th scope="row">{title}</th>
              <td className="number">{millis(figures[name].median)}</td>
              <td className="number">{millis(figures[name].p99)}</td>
              <td className="number">{millis(figures[name].worst)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}

export function PerformancePage() {
  const figures = useStore(performance);
  if (!figures) return <Loading />;
  return (
    <>
      <div className="toolbar">
        <span className="grow muted">The whole runtime, in real time · {count(figures.samples.length, "sample")}</span>
        <Button label="Reset samples" icon={RotateCcw} onClick={() => command("runtime/reset")} />
      </div>
      <Figures figures={figures} />
    </>
  );
}
