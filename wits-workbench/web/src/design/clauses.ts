import { type Parts, partsOf } from "./merge";
import type { Clause } from "./types";

/** A clause as a file writes it. */
export function textOf({ fact, operator, value }: Clause): string {
  if (operator) return `${fact} ${operator} ${value.trim()}`;
  return value === "true" ? fact : `not ${fact}`;
}

/** Clauses as text, by their facts. */
export const clauseParts = (clauses: Clause[]): Parts<string> =>
  new Map([...partsOf(clauses, ({ fact }) => fact)].map(([name, clause]) => [name, textOf(clause)]));

/** Reads what was typed as a number, or throws what to tell the user. */
export function numberIn(typed: string, what: string): number {
  const text = typed.trim();
  if (/^[-+]?\d[\d.]*,\d/.test(text)) {
    throw new Error(`${what} has a comma. Write a fraction with a point (1.5), and thousands with nothing (1500).`);
  }
  if (!/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) || !Number.isFinite(Number(text))) {
    throw new Error(`${what} must be a number, such as 2.5.`);
  }
  return Number(text);
}

export function wholeNumberIn(typed: string, what: string): number {
  if (!/^[-+]?\d+$/.test(typed.trim()) || Math.abs(Number(typed)) >= 2 ** 31) {
    throw new Error(`${what} must be a whole number, at most 2147483647.`);
  }
  return Number(typed);
}
