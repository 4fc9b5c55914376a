/** What a form edits, as named parts in their order. Two people can change different parts without a clash. */
export type Parts<V> = Map<string, V>;

/** A part that was changed both here and in the file, to different values. */
export interface Clash {
  part: string;
  mine: string;
  theirs: string;
}

/** Merges the user's version with the file's, given what both began from. */
export type Merge = <V>(base: Parts<V>, mine: Parts<V>, theirs: Parts<V>) => Parts<V>;

export const equal = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** Names each item, and numbers those whose name is taken. */
export function partsOf<V>(items: V[], nameOf: (item: V) => string): Parts<V> {
  const parts: Parts<V> = new Map();
  for (const item of items) {
    let name = nameOf(item);
    for (let nth = 2; parts.has(name); nth++) name = `${nameOf(item)} (${nth})`;
    parts.set(name, item);
  }
  return parts;
}

export function describe(value: unknown): string {
  if (value === undefined) return "(none)";
  if (Array.isArray(value)) return `[${value.map(describe).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  return Object.entries(value)
    .map(([name, each]) => `${name}: ${describe(each)}`)
    .join(", ");
}

/** A three-way merge, in which the user's version wins each clash. */
export function mergeParts<V>(
  base: Parts<V>,
  mine: Parts<V>,
  theirs: Parts<V>,
): { merged: Parts<V>; clashes: Clash[] } {
  const clashes: Clash[] = [];
  const choose = <T>(part: string, was: T, ours: T, now: T) => {
    if (equal(ours, was)) return now;
    if (!equal(now, was) && !equal(now, ours)) clashes.push({ part, mine: describe(ours), theirs: describe(now) });
    return ours;
  };
  const shared = (parts: Parts<V>) =>
    [...parts.keys()].filter((name) => base.has(name) && mine.has(name) && theirs.has(name));
  const order = [...choose("The order", shared(base), shared(mine), shared(theirs))];
  for (const side of [theirs, mine]) {
    // What one side alone has goes before the next part that it had there.
    let place = order.length;
    for (const name of [...side.keys()].reverse()) {
      if (order.includes(name)) place = order.indexOf(name);
      else order.splice(place, 0, name);
    }
  }
  const merged: Parts<V> = new Map();
  for (const name of order) {
    const value = choose(name, base.get(name), mine.get(name), theirs.get(name));
    if (value !== undefined) merged.set(name, value);
  }
  return { merged, clashes };
}
