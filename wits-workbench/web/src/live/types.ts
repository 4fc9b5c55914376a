// What the server sends: the records named ...View in dev.wits.workbench.live. A number that is not finite is left out.

export interface Row {
  number: number;
  name: string;
  type: string;
  tree: boolean;
}

export interface Pace {
  paused: boolean;
  stalled: boolean;
  hit?: { number: number; name: string; at: string; tick: number };
}

export interface Selection extends Row {
  breakpoints: string[];
  /** Absent if the runtime has nothing of this number. */
  moment?: Moment;
}

export interface Moment {
  tick: number;
  seconds: number;
  gone: boolean;
  agent?: Agent;
  tree?: Tree;
  board: Key[];
}

export interface Condition {
  text: string;
  holds: boolean;
}

export interface Fact {
  name: string;
  value: string;
  code: number;
}

export interface Agent {
  activity: "gone" | "suspended" | "planning" | "acting" | "idle";
  plan?: Plan;
  facts: Fact[];
  actions: string[];
  debug: boolean;
  decision?: Decision;
}

export interface Plan {
  goal: string;
  wants: Condition[];
  steps: { action: string; cost: number; requires: Condition[]; effects: string[] }[];
  position: number;
  moving: boolean;
  target?: string;
  subject?: string;
}

export interface Decision {
  tick: number;
  trigger: string;
  changes: { fact: string; before: string; after: string }[];
  facts: string[];
  goals: Goal[];
}

export type Verdict =
  | "CHOSEN"
  | "NO_PLAN"
  | "LIMIT"
  | "SEARCHING"
  | "NO_SUBJECT"
  | "ERROR"
  | "OUTRANKED"
  | "MET"
  | "INVALID"
  | "NO_PRIORITY"
  | "NOT_PURSUED";

export interface Goal {
  name: string;
  priority: number;
  ownPriority: number;
  priorityWhen: string[];
  verdict: Verdict;
  reason: string;
  wants: Condition[];
  validWhen: Condition[];
  search?: Search;
}

export interface Search {
  outcome: "OPTIMAL" | "FEASIBLE" | "UNREACHABLE" | "LIMIT";
  steps: string[];
  cost?: number;
  expanded: number;
  millis: number;
  unavailable: { action: string; reason: string }[];
  trace: string[];
}

export interface Blocker {
  sentence: string;
  causes: Blocker[];
}

export interface Explanation {
  tick: number;
  summary?: string;
  alternatives: { steps: string[]; cost: number; difference: string }[];
  blockers: Blocker[];
  remedies: string[];
  cutShort: boolean;
}

export interface Tree {
  name: string;
  running: boolean;
  /** In tree order, so that a node's id is its index. */
  nodes: TreeNode[];
  lastAbort?: { node: number; by?: number; reason: string; seconds: number };
}

export type Outcome = "SUCCEEDED" | "FAILED" | "ABORTED" | "REFUSED";

export interface DecoratorState {
  guarding: boolean;
  watching: boolean;
  secondsLeft?: number;
  holds?: boolean;
}

export interface TreeNode {
  id: number;
  parent?: number;
  kind: string;
  label: string;
  arguments: string;
  breakpoint: string;
  decorators: { label: string; abort: string }[];
  services: string[];
  state: {
    active: boolean;
    secondsLeft?: number;
    last?: { outcome: Outcome; seconds: number };
    decorators: DecoratorState[];
    servicesRanAt: (number | null)[];
  };
}

export interface Key {
  name: string;
  editor: "FLAG" | "NUMBER" | "TEXT" | "CHOICE" | "OBJECT";
  value?: string;
  choices: string[];
  shared: boolean;
}

export type Lane = "GOAL" | "STEP" | "TASK";

export interface TimelineEvent {
  id: number;
  tick: number;
  seconds: number;
  kind: "FACT" | "KEY" | "REQUEST" | "DECISION" | "STARTED" | "SUCCEEDED" | "FAILED" | "ABORTED" | "NOTE";
  lane?: Lane;
  name: string;
  detail: string;
}

export interface Timeline {
  number: number;
  fresh: boolean;
  dropped: number;
  events: TimelineEvent[];
}

/** In milliseconds. */
interface Spread {
  median?: number;
  p99?: number;
  worst?: number;
}

export type Spreads = Record<"tick" | "planning" | "compute" | "latency", Spread>;

export interface Sample extends Spreads {
  seconds: number;
  agents: number;
  trees: number;
  worstQueue: number;
  mostBusyWorkers: number;
  ticks: number;
  searches: number;
  expanded: number;
  truncated: number;
}

export interface Performance extends Spreads {
  totals: {
    agents: number;
    trees: number;
    ticks: number;
    planning: Record<
      "queueLength" | "workers" | "busyWorkers" | "budgetNanos" | "overruns" | "searches" | "truncated" | "expanded",
      number
    >;
  };
  samples: Sample[];
}

export type Box = Record<"minX" | "minY" | "maxX" | "maxY", number>;

/** A circle has its radius in `w`, and a line its other end in `w` and `h`. */
export interface Shape extends Record<"x" | "y" | "w" | "h", number> {
  kind: "CIRCLE" | "RECTANGLE" | "LINE" | "TEXT";
  colour?: number;
  outline?: boolean;
  label?: string;
  number?: number;
}

export interface GameMap {
  bounds?: Box;
  yDown: boolean;
  shapes: Shape[];
  skipped: number;
  error?: string;
}

export type GameItem =
  | { kind: "heading"; text: string }
  | { kind: "text"; text: string }
  | { kind: "value"; label: string; value: string }
  | { kind: "table"; columns: string[]; rows: string[][]; total: number }
  | { kind: "button"; heading: string; label: string };

export interface GamePage {
  items: GameItem[];
  error?: string;
}
