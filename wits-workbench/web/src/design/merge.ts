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

function freeName(wanted: string, taken: { has(name: string): boolean }): string {
  let name = wanted;
  for (let nth = 2; taken.has(name); nth++) name = `${wanted} (${nth})`;
  return name;
}

/** Names each item, and numbers those whose name is taken. */
export function partsOf<V>(items: V[], nameOf: (item: V) => string): Parts<V> {
  const parts: Parts<V> = new Map();
  for (const item of items) parts.set(freeName(nameOf(item), parts), item);
  return parts;
}

/**
 * Names the items of a later version of a list as `partsOf` named them in `base`, though others have come or gone. One that
 * is as it was keeps its name, a changed one takes a name that is left over, and a new one is named by `newNameOf`.
 */
export function partsSince<V>(
  base: V[],
  items: V[],
  nameOf: (item: V) => string,
  newNameOf: (item: V) => string = nameOf,
): Parts<V> {
  const left = [...partsOf(base, nameOf)];
  const take = (alike: (old: V) => boolean) => {
    const place = left.findIndex(([, old]) => alike(old));
    return place < 0 ? undefined : left.splice(place, 1)[0]?.[0];
  };
  const unchanged = items.map((item) => ({ item, name: take((old) => equal(old, item)) }));
  const known = unchanged.map(({ item, name }) => ({
    item,
    name: name ?? take((old) => nameOf(old) === nameOf(item)),
  }));
  const taken = new Set(known.map(({ name }) => name));
  return new Map(
    known.map(({ item, name }) => {
      const free = name ?? freeName(newNameOf(item), taken);
      taken.add(free);
      return [free, item];
    }),
  );
}

export function inWords(value: unknown): string {
  if (value === undefined) return "(none)";
  if (Array.isArray(value)) return `[${value.map(inWords).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  return Object.entries(value)
    .map(([name, each]) => `${name}: ${inWords(each)}`)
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
    if (!equal(now, was) && !equal(now, ours)) clashes.push({ part, mine: inWords(ours), theirs: inWords(now) });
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
