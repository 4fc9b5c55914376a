import type { Fact, Warning } from "./types";

/** What facts, actions, goals and cost models have in common. */
export type Part = Pick<Fact, "name" | "place">;

export type Kind = Warning["kind"];

/** Names one part of a domain. */
export type Reference = Pick<Warning, "kind" | "name">;
