import type { Position } from "../../live/tree/dragging";
import { ancestorsOf, childrenOf } from "../../live/tree/nodes";
import { type View, viewOf } from "../../live/tree/view";
import type { TreeNode } from "../../live/types";
import type { DocumentSummary, TreeFile } from "../types";
import { childFieldsOf, type Fields, initialFields, type KindSpec } from "./kinds";
import { bodyOf, isPlaceholder, nodesOf, type Path, PLACEHOLDER, slotsOf, type Written, writtenNodes } from "./written";

// An edit names its nodes by the keys of the view, and becomes paths only as it is sent. So it lands on the right node
// even if the file has changed meanwhile.

export const viewFor = (doc: DocumentSummary) => viewOf(`file ${doc.path}`);

/** Finds a node in some version of the file, or throws what to tell the user. */
export type Locator = (file: TreeFile) => Written;

export function nodeOf(file: TreeFile, view: View, key: number | undefined): TreeNode {
  const nodes = nodesOf(file);
  const node = nodes[key === undefined ? 0 : view.keysOf(nodes).indexOf(key)];
  if (!node) throw new Error("Nothing was saved: that node is no longer in the tree.");
  return node;
}

export function writtenOf(file: TreeFile, node: TreeNode): Written {
  const written = writtenNodes(file)[node.id];
  if (!written)
    throw new Error(`${node.label} comes from an imported file or from the game's code, so it cannot be changed here.`);
  return written;
}

const isInList = ({ parent }: Written) => parent !== undefined && parent.kind !== "simple_parallel";

/** Where a new node can go, as seen from one that is there. It takes a placeholder's place, whichever is asked for. */
export function positionsAt(file: TreeFile, node: TreeNode): Position[] {
  const written = writtenNodes(file)[node.id];
  if (!written) return [];
  if (isPlaceholder(written) && !isInList(written)) return ["inside"];
  const body = bodyOf(file, written);
  const holds = body?.spec.place !== undefined && body.spec.kind !== "simple_parallel";
  return [...(holds ? (["inside"] as const) : []), ...(isInList(written) ? (["after", "before"] as const) : [])];
}

/** A place for a node. */
export interface Slot {
  path: Path;
  parent?: KindSpec;
}

export function slotAt(file: TreeFile, node: TreeNode, wanted?: Position): Slot {
  const written = writtenOf(file, node);
  const allowed = positionsAt(file, node);
  const position = wanted ?? allowed[0];
  if (!position || !allowed.includes(position))
    throw new Error(`No node can go there. Wrap ${node.label} in a composite first.`);
  const body = bodyOf(file, written) ?? written;
  if (position !== "inside") {
    return {
      ...written,
      path: written.path.with(-1, String(Number(written.path.at(-1)) + Number(position === "after"))),
    };
  }
  if (isPlaceholder(written)) return written;
  return { path: [...body.path, body.spec.kind, String(slotsOf(body.spec, body.fields).length)], parent: body.spec };
}

/** What must change in a node for a new parent: it loses what it said to the old one, and says what the new one needs. */
export function fieldsFor(
  fields: Fields,
  from: KindSpec | undefined,
  to: KindSpec | undefined,
): Record<string, Fields[string] | null> {
  const wanted = childFieldsOf(to);
  const lost = childFieldsOf(from).filter(({ name }) => name in fields && !wanted.some((each) => each.name === name));
  return {
    ...Object.fromEntries(lost.map(({ name }) => [name, null])),
    ...initialFields(wanted.filter(({ name }) => !(name in fields))),
  };
}

/** A composite with no children yet. */
export function emptyComposite(spec: KindSpec): Fields {
  const child = { ...PLACEHOLDER, ...initialFields(childFieldsOf(spec)) };
  return { [spec.kind]: spec.kind === "simple_parallel" ? { main: child, background: child } : [child] };
}

export function adding({ path, parent }: Slot, fields: Fields, from?: KindSpec) {
  const node = Object.entries({ ...fields, ...fieldsFor(fields, from, parent) }).filter(([, value]) => value !== null);
  return { change: "add", path, node: Object.fromEntries(node) };
}

export function wrapping(written: Written, spec: KindSpec, composite: Fields) {
  // Only a task can be a simple parallel's main.
  const isTask = !written.spec.place && written.spec.kind !== "subtree";
  return { change: "wrap", path: written.path, node: composite, to: slotsOf(spec, composite).at(isTask ? 0 : -1) };
}

export function moving(file: TreeFile, node: TreeNode, target: TreeNode, position?: Position) {
  const written = writtenOf(file, node);
  const { path, parent } = slotAt(file, target, position);
  return { change: "move", path: written.path, to: path, fields: fieldsFor(written.fields, written.parent, parent) };
}

export function dropPositions(file: TreeFile, node: TreeNode, target: TreeNode): Position[] {
  const isWithin = [target, ...ancestorsOf(nodesOf(file), target)].some(({ id }) => id === node.id);
  return isWithin || !writtenNodes(file)[node.id] ? [] : positionsAt(file, target);
}

export type Direction = "up" | "down" | "out" | "in";

/** Where a step of the keys takes a node, unless it is at the end of the way. */
export function stepOf(file: TreeFile, node: TreeNode, direction: Direction): [TreeNode, Position] | undefined {
  const parent = nodesOf(file)[node.parent ?? -1];
  const siblings = parent ? childrenOf(nodesOf(file))(parent) : [];
  const index = siblings.findIndex(({ id }) => id === node.id);
  const [target, position] = (
    {
      up: [siblings[index - 1], "before"],
      down: [siblings[index + 1], "after"],
      out: [parent, "after"],
      in: [siblings[index - 1], "inside"],
    } as const
  )[direction];
  return target && dropPositions(file, node, target).includes(position) ? [target, position] : undefined;
}
