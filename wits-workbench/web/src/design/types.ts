// Generated from the Java records by PageTypesTest, which says how to update it. See the records for comments.
// biome-ignore-all format: generated

export interface Action {
  name: string;
  place?: Location;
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
  kind: "domain" | "tree" | "new";
  name: string;
  path?: string;
  version: number;
  problems: Problem[];
  notices: string[];
  reloads?: number;
  undo?: string;
  undoMends: boolean;
  redo?: string;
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
  place?: Location;
  kind: "flag" | "counter" | "choice";
  start: string;
  min: number;
  max: number;
  clamps: boolean;
  values: string[];
}

export type FieldType = "TEXT" | "NUMBER" | "NUMBERS" | "FLAG" | "KEY";

export interface GameField {
  name: string;
  type: FieldType;
  required: boolean;
}

export interface GameKind {
  kind: string;
  fields: GameField[];
  placeOfChildren?: Place;
  isCondition: boolean;
}

export interface Goal {
  name: string;
  place?: Location;
  wants: Clause[];
  action?: string;
  commitment?: number;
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

export interface Location {
  file: string;
  line: number;
  stamp: string;
}

export interface Model {
  name: string;
  place?: Location;
  cases?: Case[];
}

export interface Need {
  clause: Clause;
  steps: number[];
  fromStart: boolean;
  implied: boolean;
}

export type Outcome = "OPTIMAL" | "FEASIBLE" | "UNREACHABLE" | "LIMIT";

export type Place = "RANKED" | "UNRANKED" | "SIMPLE_PARALLEL" | "WEIGHTED" | "SCORED";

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
  stamp: string;
  content: Record<string, unknown>;
  imported: Record<string, unknown>[];
  vocabulary: TreeVocabulary;
  start: import("../live/types").Moment;
  ticks: number;
  tickSeconds: number;
  events: Event[];
  eventCount: number;
  warnings: Problem[];
  dryRunProblems: Problem[];
}

export interface TreeVocabulary {
  names: Record<string, string[]>;
  nodes: GameKind[];
  decorators: GameKind[];
}

export type Verdict = "CHOSEN" | "UNREACHABLE" | "LIMIT" | "NOT_TRIED" | "MET" | "NOT_VALID" | "NO_PRIORITY";

export interface Warning {
  kind: "actions" | "goals" | "facts" | "models";
  name: string;
  sentence: string;
}
