import { ArrowRight, Ban, Check, Hourglass, type LucideIcon, Minus } from "lucide-react";
import { number } from "../../live/format";
import { Badge, classes, Section, type Tone } from "../../ui/controls";
import { textOf } from "../clauses";
import type { Answer, Verdict } from "../types";
import { useWhatIf } from "./state";

const MOST_ROWS = 30;

const VERDICTS: Record<Verdict, [string, Tone, LucideIcon]> = {
  CHOSEN: ["Chosen", "accent", ArrowRight],
  UNREACHABLE: ["No plan", "bad", Ban],
  LIMIT: ["Cut short", "warn", Hourglass],
  NOT_TRIED: ["Unmet", "plain", Minus],
  MET: ["Met", "good", Check],
  NOT_VALID: ["Not valid", "plain", Ban],
  NO_PRIORITY: ["No priority", "plain", Minus],
};

export function Goals({ answer }: { answer: Answer }) {
  const { goal, change } = useWhatIf();
  const rows = answer.goals.filter(({ name }, place) => place < MOST_ROWS || name === answer.goal);
  return (
    <Section title="Goals">
      <table className="table goal-table" aria-label="Goals">
        <thead>
          <tr>
            <th>Goal</th>
            <th className="number">Priority</th>
            <th>State</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, priority, verdict, missing }) => {
            const [word, tone, icon] = VERDICTS[verdict];
            return (
              <tr key={name} className={classes(name === answer.goal && "shown")}>
                <th scope="row">
                  <button
                    type="button"
                    className="plain"
                    title={name === goal ? "Go back to all goals" : "Plan for this goal alone"}
                    aria-pressed={name === goal}
                    onClick={() => change({ goal: name === goal ? undefined : name })}
                  >
                    {name}
                  </button>
                  {verdict === "NOT_VALID" && (
                    <span className="muted small"> needs {missing.map(textOf).join(", ")}</span>
                  )}
                </th>
                <td className="number">{number(priority)}</td>
                <td>
                  <Badge tone={tone} icon={icon}>
                    {goal && verdict === "CHOSEN" ? "Has a plan" : word}
                  </Badge>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {rows.length < answer.goals.length && (
        <p className="muted">And {number(answer.goals.length - rows.length)} more, to pick from the list of goals.</p>
      )}
    </Section>
  );
}
