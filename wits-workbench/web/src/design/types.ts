// Generated from the Java records by PageTypesTest, which says how to update it. See the records for comments.
// biome-ignore-all format: generated

export interface Action {
  name: string;
  place?: Place;
  cost: number;
  model?: string;
  preconditions: Clause[];
  effects: Clause[];
  behaviour: string;
  arguments: Argument[];
}

export interface Answer {
  goals: GoalVerdict[];
  goal?: string;
  outcome?: Outcome;
  maxNodes: number;
  plans: Plan[];
  reasons?: Reasons;
  explanationCutShort: boolean;
}

export interface Argument {
  name: string;
  value: string | number | boolean;
}

export interface Blocker {
  sentence: string;
  action?: string;
  conditions: Clause[];
  causes: Blocker[];
}

export interface Case {
  when: Clause[];
  value: number;
}

export interface Clause {
  fact: string;
  operator: string;
  value: string;
}

export interface DocumentSummary {
  id: string;
  kind: "domain" | "tree";
  name: string;
  path?: string;
  version: number;
  problems: Problem[];
  notices: string[];
  reloads?: number;
}

export interface Domain {
  version: number;
  stamp?: string;
  facts: Fact[];
  actions: Action[];
  goals: Goal[];
  models: Model[];
  warnings: Warning[];
  warningsCutShort: boolean;
}

export interface Event {
  tick: number;
  seconds: number;
  event: string;
  name: string;
  detail: string;
}

export interface Fact {
  name: string;
  place?: Place;
  kind: "flag" | "counter" | "choice";
  start: string;
  min: number;
  max: number;
  clamps: boolean;
  values: string[];
}

export interface Goal {
  name: string;
  place?: Place;
  wants: Clause[];
  when: Clause[];
  priority: Case[];
}

export interface GoalVerdict {
  name: string;
  priority: number;
  met: boolean;
  verdict: Verdict;
  missing: Clause[];
}

export interface Model {
  name: string;
  place?: Place;
  cases?: Case[];
}

export interface Need {
  clause: Clause;
  steps: number[];
  fromStart: boolean;
  implied: boolean;
}

export type Outcome = "OPTIMAL" | "FEASIBLE" | "UNREACHABLE" | "LIMIT";

export interface Place {
  file: string;
  line: number;
  stamp: string;
}

export interface Plan {
  cost: number;
  difference?: string;
  steps: Step[];
  wants: Need[];
}

export interface Problem {
  file: string;
  line: number;
  column: number;
  message: string;
}

export interface Reasons {
  summary: string;
  blockers: Blocker[];
  remedies: Remedy[];
}

export interface Remedy {
  sentence: string;
  facts: Clause[];
}

export interface Step {
  action: string;
  cost: number;
  needs: Need[];
}

export interface TreeFile {
  version: number;
  ticks: number;
  tickSeconds: number;
  events: Event[];
  eventCount: number;
  warnings: Problem[];
}

export type Verdict = "CHOSEN" | "UNREACHABLE" | "LIMIT" | "NOT_TRIED" | "MET" | "NOT_VALID" | "NO_PRIORITY";

export interface Warning {
  kind: "actions" | "goals" | "facts" | "models";
  name: string;
  sentence: string;
}
