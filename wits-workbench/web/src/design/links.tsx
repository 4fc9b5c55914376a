import { classes } from "../ui/controls";
import { placed } from "../ui/placed";
import { textOf } from "./clauses";
import type { Reference } from "./parts";
import { openDefinition } from "./state";
import type { Clause } from "./types";

export function PartLink({ kind, name }: Reference) {
  return (
    <button type="button" className="link" onClick={() => openDefinition({ kind, name })}>
      {name}
    </button>
  );
}

/** Clauses, each of which leads to its fact. */
export function ClauseChips({ list, none, tone }: { list: Clause[]; none: string; tone?: "accent" | "good" }) {
  if (list.length === 0) return <span className="muted">{none}</span>;
  return (
    <span className="chips">
      {placed(list).map(({ item, place }) => (
        <button
          key={place}
          type="button"
          className={classes("chip clause", tone && `tone-${tone}`)}
          onClick={() => openDefinition({ kind: "facts", name: item.fact })}
        >
          {textOf(item)}
        </button>
      ))}
    </span>
  );
}
