import { useEffect, useState } from "react";
import { get, messageOf, notice, post } from "../../shell/connection";
import { createStore, useStore } from "../../shell/store";
import { chosenDocument, useDomain } from "../state";
import type { Answer, Fact } from "../types";
import { useLatest } from "../useLatest";

interface WhatIf {
  /** The values that differ from the files' own. A map, as a fact may well be named `constructor`. */
  facts: Map<string, string>;
  goal?: string;
  effort: number;
  /** The agent whose facts were copied. */
  copiedFrom?: string;
}

export const MOST_EFFORT = 2;

const GRACE_MILLIS = 150;
const UNTOUCHED: WhatIf = { facts: new Map(), effort: 0 };
const whatIfs = createStore<Record<string, WhatIf>>({});

function update(id: string, change: Partial<WhatIf>): void {
  whatIfs.set({ ...whatIfs.get(), [id]: { ...(whatIfs.get()[id] ?? UNTOUCHED), effort: 0, ...change } });
}

export function fits(fact: Fact, value: string): boolean {
  if (fact.kind === "counter") return /^-?\d+$/.test(value) && Number(value) >= fact.min && Number(value) <= fact.max;
  return (fact.kind === "flag" ? ["true", "false"] : fact.values).includes(value);
}

export function useWhatIf() {
  const { doc } = useDomain();
  const whatIf = useStore(whatIfs)[doc.id] ?? UNTOUCHED;
  return {
    ...whatIf,
    change: (change: Partial<WhatIf>) => update(doc.id, change),
    /** A value that a reload has made unfit gives way to the declared one, as it does on the server. */
    startOf(fact: Fact) {
      const value = whatIf.facts.get(fact.name);
      return value !== undefined && fits(fact, value) ? value : fact.start;
    },
    set(...values: { fact: string; value: string }[]) {
      const facts = new Map(whatIf.facts);
      for (const { fact, value } of values) facts.set(fact, value);
      update(doc.id, { facts });
    },
  };
}

export async function copyAgent(number: number): Promise<void> {
  try {
    const copy = await get<{ domain: string; agent: string; facts: Record<string, string> }>("design/agent", {
      number,
    });
    update(copy.domain, { facts: new Map(Object.entries(copy.facts)), copiedFrom: copy.agent, goal: undefined });
    chosenDocument.domain.set(copy.domain);
  } catch (error) {
    notice.set(messageOf(error));
  }
}

const ask = (question: object) => post<Answer>("design/preview", question);

/** Asks for the plan first and for its explanation second, so that a slow explanation holds up no plan. */
export function useAnswer() {
  const { doc, domain } = useDomain();
  const { facts, goal, effort } = useWhatIf();
  const question = { domain: doc.id, version: domain.version, goal, effort, facts: Object.fromEntries(facts) };
  const quick = useLatest(question, ask);
  const found = quick.value;
  const explicable = found?.outcome === "UNREACHABLE" || (found?.plans[0]?.steps.length ?? 0) > 0;
  const full = useLatest(quick.fresh && explicable ? { ...question, explain: true } : undefined, ask);
  const explained = full.fresh ? full.value : undefined;
  const latest = explained ?? found;
  const awaitsMore = explicable && !explained;
  // An explanation usually follows at once. Showing the bare plan in between would make the page jump.
  const [shown, setShown] = useState<{ answer?: Answer; awaitsMore: boolean }>({ awaitsMore });
  useEffect(() => {
    if (!quick.fresh) return;
    const timer = setTimeout(() => setShown({ answer: latest, awaitsMore }), awaitsMore ? GRACE_MILLIS : 0);
    return () => clearTimeout(timer);
  }, [quick.fresh, latest, awaitsMore]);
  return {
    answer: shown.answer,
    error: quick.error ?? (full.fresh ? full.error : undefined),
    searching: !quick.fresh || shown.answer !== latest,
    explaining: shown.awaitsMore,
    retry() {
      quick.retry();
      full.retry();
    },
  };
}
