// Generated from the Java records by PageTypesTest, which says how to update it. See the records for comments.
// biome-ignore-all format: generated

export interface Abort {
  node: number;
  by?: number;
  reason: string;
  seconds: number;
}

export interface Agent {
  activity: "gone" | "suspended" | "planning" | "acting" | "idle";
  plan?: Plan;
  facts: Fact[];
  actions: string[];
  debug: boolean;
  decision?: Decision;
  loop?: string;
  orders: string[];
  backOffs: BackOff[];
}

export interface Alternative {
  steps: string[];
  cost: number;
  difference: string;
}

export interface BackOff {
  what: string;
  cause: Cause;
  times: number;
  untilSeconds?: number;
}

export interface Blocker {
  sentence: string;
  causes: Blocker[];
}

export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

export interface Breakpoint {
  number: number;
  name: string;
  type: string;
  at: string;
  lost: boolean;
}

export interface Button {
  kind: "button";
  heading: string;
  label: string;
}

export type Cause = "FAILED" | "LOST" | "UNREACHABLE" | "NOTHING_TO_PICK" | "NO_PLAN" | "LOOP";

export interface Change {
  fact: string;
  before: string;
  after: string;
}

export interface Clock {
  tick: number;
  seconds: number;
}

export interface Condition {
  text: string;
  holds: boolean;
}

export interface Decision {
  tick: number;
  trigger: string;
  changes: Change[];
  facts: string[];
  goals: Goal[];
}

export interface Decorator {
  name: string;
  label: string;
  abort: string;
}

export interface DecoratorState {
  guarding: boolean;
  watching: boolean;
  secondsLeft?: number;
  holds?: boolean;
}

export type EventKind = "FACT" | "KEY" | "REQUEST" | "DECISION" | "STARTED" | "SUCCEEDED" | "FAILED" | "ABORTED" | "NOTE";

export interface Explanation {
  tick: number;
  summary?: string;
  alternatives: Alternative[];
  blockers: Blocker[];
  remedies: string[];
  cutShort: boolean;
}

export interface Fact {
  name: string;
  value: string;
  code: number;
}

export type GameItem = Button | Table | Text | Value;

export interface GameMap {
  bounds?: Box;
  yDown: boolean;
  shapes: Shape[];
  skipped: number;
  selected?: Point;
  error?: string;
}

export interface GamePage {
  items: GameItem[];
  error?: string;
}

export interface Goal {
  name: string;
  ordered: boolean;
  priority: number;
  ownPriority: number;
  priorityWhen: string[];
  verdict: Verdict;
  reason: string;
  wants: Condition[];
  validWhen: Condition[];
  search?: Search;
}

export interface Hit {
  number: number;
  name: string;
  at: string;
  tick: number;
}

export interface Key {
  name: string;
  editor: KeyEditor;
  value?: string;
  choices: string[];
  shared: boolean;
  secondsLeft: number;
}

export type KeyEditor = "FLAG" | "NUMBER" | "TEXT" | "CHOICE" | "OBJECT";

export type Lane = "GOAL" | "STEP" | "TASK";

export interface LastError {
  where: string;
  what: string;
  count: number;
}

export interface Moment {
  tick: number;
  seconds: number;
  gone: boolean;
  agent?: Agent;
  tree?: Tree;
  board: Key[];
}

export type NodeOutcome = "SUCCEEDED" | "FAILED" | "ABORTED" | "REFUSED";

export interface NodeState {
  active: boolean;
  secondsLeft?: number;
  score?: number;
  last?: Result;
  decorators: DecoratorState[];
  servicesRanAt: (number | null)[];
}

export type Outcome = "OPTIMAL" | "FEASIBLE" | "UNREACHABLE" | "LIMIT";

export interface Pace {
  paused: boolean;
  stalled: boolean;
  hit?: Hit;
}

export interface Performance {
  totals: Statistics;
  tick: Spread;
  planning: Spread;
  compute: Spread;
  latency: Spread;
  samples: Sample[];
}

export interface Picked {
  number: number;
  serial: number;
}

export interface Plan {
  goal: string;
  wants: Condition[];
  steps: Step[];
  position: number;
  moving: boolean;
  target?: string;
  subject?: string;
}

export interface PlanningStatistics {
  queueLength: number;
  workers: number;
  busyWorkers: number;
  budgetNanos: number;
  lastTickNanos: number;
  overruns: number;
  searches: number;
  truncated: number;
  expanded: number;
  preparingNanos: number;
  searchingNanos: number;
  latencyNanos: number;
  worstLatencyNanos: number;
  looping: number;
  loops: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Result {
  outcome: NodeOutcome;
  seconds: number;
  refusedBy?: number;
}

export interface Row {
  number: number;
  name: string;
  type: string;
  tree: boolean;
  loop?: "stuck" | "dithering";
}

export interface Sample {
  seconds: number;
  agents: number;
  trees: number;
  worstQueue: number;
  mostBusyWorkers: number;
  ticks: number;
  searches: number;
  expanded: number;
  truncated: number;
  tick: Spread;
  planning: Spread;
  compute: Spread;
  latency: Spread;
}

export interface Search {
  outcome: Outcome;
  steps: string[];
  cost?: number;
  expanded: number;
  millis: number;
  unavailable: Unavailable[];
  trace: string[];
}

export interface Selection {
  number: number;
  name: string;
  type: string;
  tree: boolean;
  breakpoints: string[];
  moment?: Moment;
}

export interface Shape {
  kind: ShapeKind;
  x: number;
  y: number;
  w: number;
  h: number;
  colour?: number;
  outline?: boolean;
  label?: string;
  number?: number;
}

export type ShapeKind = "CIRCLE" | "RECTANGLE" | "LINE" | "TEXT";

export interface Spread {
  median?: number;
  p99?: number;
  worst?: number;
}

export interface Statistics {
  agents: number;
  trees: number;
  ticks: number;
  tickNanos: number;
  lastTickNanos: number;
  worstTickNanos: number;
  planning: PlanningStatistics;
}

export interface Step {
  action: string;
  cost: number;
  requires: Condition[];
  effects: string[];
}

export interface Tab {
  id: string;
  title: string;
}

export interface Table {
  kind: "table";
  columns: string[];
  rows: string[][];
  total: number;
}

export interface Text {
  kind: "heading" | "text";
  text: string;
}

export interface Timeline {
  number: number;
  fresh: boolean;
  dropped: number;
  events: TimelineEvent[];
}

export interface TimelineEvent {
  id: number;
  tick: number;
  seconds: number;
  kind: EventKind;
  lane?: Lane;
  name: string;
  detail: string;
}

export interface Tree {
  name: string;
  running: boolean;
  nodes: TreeNode[];
  lastAbort?: Abort;
}

export interface TreeNode {
  id: number;
  parent?: number;
  kind: string;
  label: string;
  arguments: string;
  rank?: string;
  breakpoints: string[];
  decorators: Decorator[];
  services: string[];
  state: NodeState;
}

export interface Unavailable {
  action: string;
  reason: string;
}

export interface Value {
  kind: "value";
  label: string;
  value: string;
}

export type Verdict = "CHOSEN" | "NO_PLAN" | "LIMIT" | "SEARCHING" | "NO_SUBJECT" | "ERROR" | "OUTRANKED" | "WAITING" | "MET" | "INVALID" | "NO_PRIORITY" | "NOT_PURSUED";
