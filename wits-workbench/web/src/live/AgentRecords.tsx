import { Section } from "../ui/controls";
import { placed } from "../ui/placed";
import { count, seconds } from "./format";
import type { Agent, Cause } from "./types";

const CAUSES: Record<Cause, string> = {
  FAILED: "failed",
  LOST: "lost its target",
  UNREACHABLE: "could not be reached",
  NOTHING_TO_PICK: "had nothing to pick",
  NO_PLAN: "had no plan",
  LOOP: "led nowhere",
};

export function Orders({ agent: { orders } }: { agent: Agent }) {
  if (orders.length === 0) return null;
  return (
    <Section title="Orders">
      <ol>
        {placed(orders).map(({ item, place }) => (
          <li key={place}>{item}</li>
        ))}
      </ol>
    </Section>
  );
}

export function BackOffs({ agent: { backOffs }, now }: { agent: Agent; now: number }) {
  if (backOffs.length === 0) return null;
  const state = (until = Infinity) =>
    until <= now
      ? "now behind what has not failed"
      : until === Infinity
        ? "left out"
        : `left out for ${seconds(until - now)}`;
  return (
    <Section title="Back-offs">
      <ul>
        {placed(backOffs).map(({ item: { what, cause, times, untilSeconds }, place }) => (
          <li key={place}>
            <strong>{what}</strong> {CAUSES[cause]} {count(times, "time")}{" "}
            <span className="muted">· {state(untilSeconds)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
