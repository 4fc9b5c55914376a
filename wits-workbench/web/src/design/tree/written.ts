import { childrenOf } from "../../live/tree/nodes";
import type { TreeNode } from "../../live/types";
import type { TreeFile } from "../types";
import {
  BLANK,
  type Fields,
  fieldsIn,
  isFields,
  type KindSpec,
  kindOf,
  listIn,
  nodeKinds,
  textIn,
  type Value,
} from "./kinds";

export type Path = string[];

/** A node as the file has it. */
export interface Written {
  path: Path;
  fields: Fields;
  spec: KindSpec;
  /** The kind of the composite that it is a child of. */
  parent?: KindSpec;
  /** Where it is a subtree's root, which may be used anywhere. */
  isSubtreeRoot?: boolean;
}

/** Stands where there is no node yet. The server's TreeEdit has it too. */
export const PLACEHOLDER: Fields = { name: "(empty)", wait: "1" };

export const isPlaceholder = ({ fields }: Written) =>
  fields.name === PLACEHOLDER.name && fields.wait === PLACEHOLDER.wait;

export const sectionOf = (file: TreeFile, name: string) => fieldsIn(file.content[name] as Value);

/** A section of the file, with what the files that it imports add. */
export const withImported = (file: TreeFile, name: string): Fields =>
  Object.fromEntries([file.content, ...file.imported].flatMap((each) => Object.entries(fieldsIn(each[name] as Value))));

/** A subtree's parameters, with their kinds. */
export const parametersOf = (file: TreeFile, subtree: Value | undefined) =>
  Object.entries(fieldsIn(fieldsIn(withImported(file, "subtrees")[textIn(subtree)]).params)).map(([name, kind]) => ({
    name,
    kind: textIn(kind),
  }));

/** Gives a use of a subtree an argument for each parameter, and no others. */
export function withParameters(file: TreeFile, fields: Fields): Fields {
  if (fields.subtree === undefined) return fields;
  const given = parametersOf(file, fields.subtree).map(({ name, kind }) => [
    name,
    fieldsIn(fields.with)[name] ?? BLANK[kind],
  ]);
  return { ...fields, with: given.length > 0 ? Object.fromEntries(given) : undefined };
}

export const nodesOf = (file: TreeFile) => file.start.tree?.nodes ?? [];

function read(file: TreeFile, path: Path, value: Value | undefined, where: Partial<Written>): Written | undefined {
  const spec = kindOf(nodeKinds(file), value);
  return spec && isFields(value) ? { path, fields: value, spec, ...where } : undefined;
}

export const subtreeRoot = (file: TreeFile, name: string) =>
  read(file, ["subtrees", name], sectionOf(file, "subtrees")[name], { isSubtreeRoot: true });

/** The node that has a node's children: itself, or the root of the subtree that it uses, if this file has that. */
export function bodyOf(file: TreeFile, node: Written | undefined): Written | undefined {
  return node?.spec.kind === "subtree"
    ? bodyOf(file, subtreeRoot(file, textIn(node.fields.subtree).normalize()))
    : node;
}

/** The paths of a composite's children, below its own. */
export function slotsOf({ kind, place }: KindSpec, fields: Fields): Path[] {
  if (kind === "simple_parallel")
    return [
      [kind, "main"],
      [kind, "background"],
    ];
  return place ? listIn(fields[kind]).map((_, index) => [kind, String(index)]) : [];
}

function childrenIn(file: TreeFile, { path, spec, fields }: Written): (Written | undefined)[] {
  return slotsOf(spec, fields).map(([kind = "", step = ""]) => {
    const holder = fields[kind];
    return read(file, [...path, kind, step], Array.isArray(holder) ? holder[Number(step)] : fieldsIn(holder)[step], {
      parent: spec,
    });
  });
}

const located = new WeakMap<TreeFile, (Written | undefined)[]>();

/** Where each node of the loaded tree is written, by its id. One that the game's code or another file makes is not. */
export function writtenNodes(file: TreeFile): (Written | undefined)[] {
  const known = located.get(file);
  if (known) return known;
  const nodes = nodesOf(file);
  const children = childrenOf(nodes);
  const found: (Written | undefined)[] = [];
  const visit = (node: TreeNode, written: Written | undefined) => {
    found[node.id] = written;
    const body = bodyOf(file, written);
    const below = body ? childrenIn(file, body) : [];
    if (below.length === children(node).length)
      for (const [index, child] of children(node).entries()) visit(child, below[index]);
  };
  if (nodes[0]) visit(nodes[0], read(file, ["tree"], file.content.tree as Value, {}));
  located.set(file, found);
  return found;
}

/** The names of one sort that can be offered: the game's, and any others that the file uses. */
export function namesOf(file: TreeFile, sort: string): string[] {
  const field = { service: "run", score: "from" }[sort] ?? sort;
  const used = (value: Value | undefined): string[] =>
    typeof value !== "object"
      ? []
      : Object.entries(value).flatMap(([name, each]) =>
          name === field && typeof each === "string" ? [each] : ["with", "params"].includes(name) ? [] : used(each),
        );
  const roots = [file.content.tree as Value, ...Object.values(withImported(file, "subtrees"))];
  return [...new Set([...(file.vocabulary.names[sort] ?? []), ...roots.flatMap(used)])].sort();
}

/** The keys that a node at a path can name, with their kinds. */
export function keysAt(file: TreeFile, path: Path): Map<string, string> {
  const params = path[0] === "subtrees" ? fieldsIn(subtreeRoot(file, path[1] ?? "")?.fields.params) : {};
  return new Map(
    [...Object.entries(withImported(file, "keys")), ...Object.entries(params)].map(([name, kind]) => [
      name,
      textIn(kind),
    ]),
  );
}
