import { Lightbulb } from "lucide-react";
import { useEffect, useState } from "react";
import { get, messageOf } from "../shell/connection";
import { number } from "./format";
import type { Blocker, Explanation, Search } from "./types";

const LONGEST_REST_MILLIS = 2000;

interface Answer {
  tick: number;
  /** A search that goes on gives one decision several plans. */
  cost: number | undefined;
  explanation?: Explanation;
  error?: string;
}

/** An agent may decide many times a second, so questions go one at a time, with a rest that spares the game's machine. */
function useExplanation(subject: number, tick: number, goal: string, cost: number | undefined): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  const [busy, setBusy] = useState(false);
  useEffect(() => {
    if (busy || (answer?.tick === tick && answer.cost === cost)) return;
    setBusy(true);
    const began = performance.now();
    get<Explanation | null>("runtime/explanation", { number: subject, tick, goal })
      .then(
        (explanation) =>
          setAnswer(
            explanation ? { tick, cost, explanation } : { tick, cost, error: "This decision is no longer kept." },
          ),
        (error) => setAnswer({ tick, cost, error: messageOf(error) }),
      )
      .then(() => setTimeout(() => setBusy(false), Math.min(LONGEST_REST_MILLIS, 2 * (performance.now() - began))));
  }, [subject, tick, goal, cost, busy, answer]);
  return answer;
}

function Blockers({ list }: { list: Blocker[] }) {
  return (
    <ul className="blockers">
      {[...new Map(list.map((each) => [each.sentence, each.causes]))].map(([sentence, causes]) => (
        <li key={sentence}>
          {sentence}
          {causes.length > 0 && <Blockers list={causes} />}
        </li>
      ))}
    </ul>
  );
}

function Explained({ explanation }: { explanation: Explanation }) {
  const { summary, alternatives, blockers, remedies, cutShort } = explanation;
  return (
    <>
      {blockers.length > 0 ? <Blockers list={blockers} /> : summary && <p>{summary}</p>}
      {remedies.map((remedy) => (
        <p key={remedy} className="remedy">
          <Lightbulb role="img" aria-label="Remedy" /> {remedy}
        </p>
      ))}
      {alternatives.map(({ steps, cost, difference }) => (
        <p key={steps.join()} className="priced" title={steps.join(" → ")}>
          <span>{difference}</span> <span className="muted">{number(cost)}</span>
        </p>
      ))}
      {!summary && !cutShort && alternatives.length === 0 && <p className="muted">There is no other way.</p>}
      {cutShort && (
        <p className="muted">
          {summary ? "The search for reasons" : "The search for other plans"} was cut short, so there may be more.
        </p>
      )}
    </>
  );
}

interface ReasonsProps {
  subject: number;
  tick: number;
  goal: string;
  search: Search;
}

/** A goal's plan and the next best ones, or why it has none. */
export function Reasons({ subject, tick, goal, search }: ReasonsProps) {
  const answer = useExplanation(subject, tick, goal, search.cost);
  const hasPlan = search.cost !== undefined;
  // The last answer stays while the next is on its way, unless it is about the other question.
  const fits = answer && (answer.tick === tick || hasPlan === !answer.explanation?.summary);
  return (
    <>
      {search.cost !== undefined && (
        <p className="priced best">
          <span>{search.steps.join(" → ")}</span> <strong title="Cost">{number(search.cost)}</strong>
        </p>
      )}
      <div aria-busy={answer?.tick !== tick}>
        <h4>
          {hasPlan ? "Alternatives" : search.outcome === "LIMIT" ? "Why the search gave up" : "Why there is no plan"}
          {fits && answer.tick !== tick && ` (as of tick ${number(answer.tick)})`}
        </h4>
        {!fits ? (
          <p className="muted">Working it out…</p>
        ) : answer.explanation ? (
          <Explained explanation={answer.explanation} />
        ) : (
          <p className="field-error">{answer.error}</p>
        )}
      </div>
    </>
  );
}
