import type { GameKind, Place, TreeFile } from "../types";

/** What a tree's file says. Every scalar is a string; an argument that is text has its double quotes. */
export type Value = string | Value[] | Fields;
export interface Fields {
  [field: string]: Value | undefined;
}

export const isFields = (value: Value | undefined): value is Fields =>
  typeof value === "object" && !Array.isArray(value);
export const fieldsIn = (value: Value | undefined): Fields => (isFields(value) ? value : {});
export const textIn = (value: Value | undefined) => (typeof value === "string" ? value : "");
/** A file may write a list of one without its brackets. */
export const listIn = (value: Value | undefined): Value[] => (Array.isArray(value) ? value : value ? [value] : []);

export interface FieldSpec {
  name: string;
  label: string;
  type:
    | "text"
    | "number"
    | "numbers"
    | "oneOf"
    | "bound"
    | "key"
    | "subtree"
    | "abort"
    | "clauses"
    | "effects"
    | "arguments"
    | "parameters"
    | "score";
  /** The words of a `oneOf`, of which the first is the default; an `abort`'s modes; or what a number may be instead. */
  options?: string[];
  /** What a `bound` name is of, or the kind of a `key`. */
  of?: string;
  required?: boolean;
  initial?: Value;
  /** Whether it applies, given the other fields. */
  applies?(fields: Fields): boolean;
}

/** A kind of node or of decorator. The forms, and the list to add from, are made from these. */
export interface KindSpec {
  kind: string;
  help: string;
  fields: FieldSpec[];
  /** For a composite: where its children stand, which decides their abort modes. */
  place?: Place;
}

const own = (kind: string, help: string, value: Omit<FieldSpec, "name">, ...others: FieldSpec[]): KindSpec => ({
  kind,
  help,
  fields: [{ name: kind, required: true, ...value }, ...others],
});
const bare = (kind: string, help: string): KindSpec => ({ kind, help, fields: [] });
const seconds = (initial: string, ...options: string[]) =>
  ({ label: "Seconds", type: "number", initial, options }) as const;
const rounds = { label: "Rounds", type: "number", initial: "forever", options: ["forever"] } satisfies Omit<
  FieldSpec,
  "name"
>;
const observes = ({ abort }: Fields) => Boolean(abort) && abort !== "none";
const abort = (...options: string[]): FieldSpec => ({ name: "abort", label: "Aborts", type: "abort", options });
const anyAbort = abort("none", "self", "lower_priority", "both");
const every: FieldSpec = { name: "every", label: "Test every (s)", type: "number", applies: observes };
const deviation: FieldSpec = { name: "deviation", label: "Give or take (s)", type: "number" };
const withArguments: FieldSpec = { name: "with", label: "Arguments", type: "arguments" };

const NODES: KindSpec[] = [
  { ...bare("selector", "Tries its children in order, until one succeeds"), place: "RANKED" },
  { ...bare("sequence", "Runs its children in order, until one fails"), place: "UNRANKED" },
  { ...bare("random_selector", "Tries its children in a random order"), place: "WEIGHTED" },
  {
    kind: "utility",
    help: "Tries its children by their scores, highest first",
    place: "SCORED",
    fields: [
      { name: "every", label: "Rescore every (s)", type: "number" },
      { name: "margin", label: "Margin", type: "number", applies: ({ every }) => every !== undefined },
    ],
  },
  {
    kind: "parallel",
    help: "Runs its children at once",
    place: "UNRANKED",
    fields: [{ name: "succeed", label: "Succeeds with", type: "oneOf", options: ["all", "any"] }],
  },
  {
    kind: "simple_parallel",
    help: "Runs a main task, with a branch in the background",
    place: "SIMPLE_PARALLEL",
    fields: [{ name: "finish", label: "Finish", type: "oneOf", options: ["immediate", "delayed"] }],
  },
  own("action", "Runs one of the game's actions", { label: "Action", type: "bound", of: "action" }, withArguments),
  own("wait", "Waits for a time", seconds("1", "forever"), { ...deviation, applies: ({ wait }) => wait !== "forever" }),
  own("log", "Writes a line to the log", { label: "Text", type: "text" }),
  own(
    "set",
    "Writes keys",
    { label: "Effects", type: "effects" },
    { name: "for", label: "Forget after (s)", type: "number" },
  ),
  own("unset", "Clears a key", { label: "Key", type: "key" }),
  own("subtree", "Runs a subtree", { label: "Subtree", type: "subtree" }, { ...withArguments, type: "parameters" }),
];

const DECORATORS: KindSpec[] = [
  own("when", "Only if its clauses hold", { label: "Clauses", type: "clauses" }, anyAbort, {
    name: "notify",
    label: "Notices a new",
    type: "oneOf",
    options: ["result", "value"],
    applies: observes,
  }),
  own(
    "check",
    "Only if the game's check passes",
    { label: "Check", type: "bound", of: "check" },
    anyAbort,
    every,
    withArguments,
  ),
  own(
    "cooldown",
    "Not again for a time",
    seconds("1", "forever"),
    { name: "key", label: "Shared through", type: "key", of: "flag" },
    abort("none", "lower_priority"),
  ),
  own("chance", "Only now and then", { label: "Chance, 0 to 1", type: "number", initial: "0.5" }),
  own(
    "claim",
    "Only if it can claim a thing",
    { label: "Key", type: "key", of: "object" },
    { name: "slots", label: "Holders at most", type: "number" },
    anyAbort,
  ),
  own("time_limit", "Fails after a time", seconds("5")),
  own("loop", "Again, while it succeeds", rounds),
  own("retry", "Again, while it fails", rounds),
  bare("uninterruptible", "No condition outside it aborts it"),
  bare("invert", "Swaps success and failure"),
  bare("force_success", "Always succeeds"),
  bare("force_failure", "Always fails"),
];

export const SERVICE: KindSpec = {
  kind: "run",
  help: "Runs the game's code at intervals, while the node is active",
  fields: [
    { name: "run", label: "Service", type: "bound", of: "service", required: true },
    { name: "every", label: "Every (s)", type: "number", required: true, initial: "0.5" },
    deviation,
    withArguments,
  ],
};

export const NAME: FieldSpec = { name: "name", label: "Name", type: "text" };

function gameKind({ kind, fields, placeOfChildren }: GameKind, shared: FieldSpec[]): KindSpec {
  const specs = fields.map(({ name, type, required }): FieldSpec => {
    if (type === "FLAG")
      return {
        name,
        label: name,
        required,
        type: "oneOf",
        options: required ? ["false", "true"] : ["", "false", "true"],
      };
    return {
      name,
      label: name,
      required,
      type: ({ TEXT: "text", NUMBER: "number", NUMBERS: "numbers", KEY: "key" } as const)[type],
    };
  });
  return { kind, help: "One of the game's own kinds", fields: [...specs, ...shared], place: placeOfChildren };
}

/** A game's kind hides a built-in one of its name. */
function withGames(builtIn: KindSpec[], games: KindSpec[]): KindSpec[] {
  return [...games, ...builtIn.filter(({ kind }) => !games.some((each) => each.kind === kind))];
}

export const nodeKinds = ({ vocabulary }: TreeFile) =>
  withGames(
    NODES,
    vocabulary.nodes.map((each) => gameKind(each, [])),
  );

export const decoratorKinds = ({ vocabulary }: TreeFile) =>
  withGames(
    DECORATORS,
    vocabulary.decorators.map((each) =>
      gameKind(each, each.isCondition ? [anyAbort, every, withArguments] : [withArguments]),
    ),
  );

/** The kind of a node or a decorator, which may be a bare word. */
export const kindOf = (kinds: KindSpec[], value: Value | undefined) =>
  kinds.find(({ kind }) => (typeof value === "string" ? value === kind : Object.hasOwn(fieldsIn(value), kind)));

export const MODES: Record<Place, string[]> = {
  RANKED: ["none", "self", "lower_priority", "both"],
  UNRANKED: ["none", "self"],
  SIMPLE_PARALLEL: ["none"],
  WEIGHTED: ["none", "self"],
  SCORED: ["none", "self"],
};

/** What each child of a composite says to it. */
export function childFieldsOf(parent: KindSpec | undefined): FieldSpec[] {
  if (parent?.place === "SCORED")
    return [{ name: "score", label: "Score", type: "score", required: true, initial: "1" }];
  return parent?.place === "WEIGHTED" ? [{ name: "weight", label: "Weight", type: "number" }] : [];
}

export function initialFields(specs: FieldSpec[]): Fields {
  const initial = ({ initial, type, options }: FieldSpec) => initial ?? (type === "oneOf" ? options?.[0] : undefined);
  return Object.fromEntries(
    specs.filter((spec) => spec.required && initial(spec)).map((spec) => [spec.name, initial(spec)]),
  );
}

/** A value of each kind of key, to begin with. */
export const BLANK: Record<string, string> = { flag: "true", number: "0", object: '""' };
