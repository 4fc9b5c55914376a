export interface Problem {
  file: string;
  line: number;
  column: number;
  message: string;
}

/** A domain or a tree file that the workbench has open. */
export interface DocumentSummary {
  id: string;
  kind: "domain" | "tree";
  name: string;
  path?: string;
  /** Counts the good readings, and is 0 until there is one. */
  version: number;
  problems: Problem[];
  notices: string[];
  /** How many saves the game has taken up, if a game watches the files. */
  reloads?: number;
}

/** A flag's has no operator, and the value "true" or "false". */
export interface Clause {
  fact: string;
  operator: string;
  value: string;
}

export interface Case {
  when: Clause[];
  value: number;
}

export interface Part {
  name: string;
  /** What code adds has no place. */
  place?: { file: string; line: number; stamp: string };
}

export interface Fact extends Part {
  kind: "flag" | "counter" | "choice";
  start: string;
  min: number;
  max: number;
  clamps: boolean;
  values: string[];
}

export interface Argument {
  name: string;
  value: string | number | boolean;
}

export interface Action extends Part {
  cost: number;
  model?: string;
  preconditions: Clause[];
  effects: Clause[];
  behaviour: string;
  arguments: Argument[];
}

export interface Goal extends Part {
  wants: Clause[];
  when: Clause[];
  priority: Case[];
}

export interface Model extends Part {
  /** There are none if the game gives the costs. */
  cases?: Case[];
}

export type Kind = "actions" | "goals" | "facts" | "models";

export interface Reference {
  kind: Kind;
  name: string;
}

export interface Domain {
  version: number;
  /** For adding to it. A domain from code has none. */
  stamp?: string;
  facts: Fact[];
  actions: Action[];
  goals: Goal[];
  models: Model[];
  warnings: (Reference & { sentence: string })[];
  warningsCutShort: boolean;
}
