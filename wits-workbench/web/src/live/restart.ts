import { command, hello, link } from "../shell/connection";
import { createStore } from "../shell/store";
import { breakpoints, directory, seeking, selected, selection } from "./state";
import type { Breakpoint, Row } from "./types";

// A number means nothing in the game's next run. So the selection and the breakpoints wait for a character of their name.

type Character = Pick<Row, "name" | "type">;

interface Kept {
  run?: string;
  selected?: Character & { number: number };
  armed: Breakpoint[];
  sought?: Character;
  waiting: Breakpoint[];
}

const KEY = "wits.kept";

export const kept = createStore<Kept>({ armed: [], waiting: [], ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") });

function keep(fields: Partial<Kept>): void {
  const next = { ...kept.get(), ...fields };
  if (JSON.stringify(next) !== JSON.stringify(kept.get())) {
    sessionStorage.setItem(KEY, JSON.stringify(next));
    kept.set(next);
  }
  seeking.set(next.sought !== undefined || next.waiting.length > 0);
}

export const forget = (breakpoint: Breakpoint) =>
  keep({ waiting: kept.get().waiting.filter((each) => each !== breakpoint) });

let run: string | undefined;
hello.subscribe(() => {
  if (hello.get()?.run === run) return;
  run = hello.get()?.run;
  const before = kept.get();
  if (before.run === run) {
    selected.set(before.selected?.number ?? 0);
    keep({});
    return;
  }
  selected.set(0);
  keep({
    run,
    selected: undefined,
    armed: [],
    sought: before.selected ?? before.sought,
    waiting: [...before.waiting, ...before.armed],
  });
});

/** The list has the name at once, and the game may stop before it has answered the click. */
function keepSelected(): void {
  const number = selected.get();
  const now = selection.get();
  const chosen = now?.moment && now.number === number ? now : directory.get()?.find((row) => row.number === number);
  if (chosen) keep({ selected: { number, name: chosen.name, type: chosen.type } });
}

selected.subscribe(keepSelected);
selection.subscribe(keepSelected);

selected.subscribe(() => selected.get() !== 0 && keep({ sought: undefined }));

breakpoints.subscribe(() => keep({ armed: breakpoints.get() ?? kept.get().armed }));

function numberOf({ name, type }: Character): number | undefined {
  const [first, second] = directory.get()?.filter((row) => row.name === name && row.type === type) ?? [];
  return second ? undefined : first?.number;
}

function restore(): void {
  if (link.get().state !== "connected") return;
  const { sought, waiting } = kept.get();
  selected.set((sought && numberOf(sought)) ?? selected.get());
  for (const breakpoint of waiting) {
    const number = numberOf(breakpoint);
    if (number === undefined) continue;
    command("runtime/breakpoint", { number, at: breakpoint.at, on: true });
    forget(breakpoint);
  }
}

directory.subscribe(restore);
link.subscribe(restore);
