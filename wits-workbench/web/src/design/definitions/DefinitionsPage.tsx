import { Lock, MousePointerClick, Plus, SearchX, TriangleAlert } from "lucide-react";
import { type ReactNode, use, useMemo, useState } from "react";
import { number } from "../../live/format";
import { createStore, useStore } from "../../shell/store";
import { Badge, Banner, Button, matches, Scroll, SearchField } from "../../ui/controls";
import { ListBox } from "../../ui/ListBox";
import { placed } from "../../ui/placed";
import { Empty } from "../../ui/states";
import { textOf } from "../clauses";
import { DocumentPicker, LiveBadge, shortName, WithDomain } from "../documents";
import type { Kind, Reference } from "../parts";
import { DialogContext, UndoButtons, WithDialogs } from "../saving";
import { opened, useDomain } from "../state";
import type { Case, Clause, Domain } from "../types";
import { AddDialog, NOUNS } from "./AddDialog";
import { ActionDetail, FactDetail, GoalDetail, ModelDetail, rangeOf } from "./details";
import { PartControls } from "./PartControls";

const TABS = { actions: "Actions", goals: "Goals", facts: "Facts", models: "Cost models", warnings: "Warnings" };
type Tab = keyof typeof TABS;

interface Line extends Reference {
  detail: string;
  amount?: string;
  /** The clauses that a search finds, besides the detail. */
  more?: string;
}

const tab = createStore<Tab>("actions");
const search = createStore("");

/** A link leads to its part's own list, whatever was being searched for. */
let isFromList = false;
opened.subscribe(() => {
  if (isFromList) return;
  tab.set(opened.get()?.kind ?? "actions");
  search.set("");
});

function openFromList({ kind, name }: Reference): void {
  isFromList = true;
  opened.set({ kind, name });
  isFromList = false;
}

function linesOf(domain: Domain): Record<Tab, Line[]> {
  const line = (kind: Kind, name: string, detail: string, amount?: string, others: Clause[] = []) => ({
    kind,
    name,
    detail,
    amount,
    more: others.map(textOf).join(", "),
  });
  const inCases = (cases: Case[] = []) => cases.flatMap(({ when }) => when);
  return {
    actions: domain.actions.map((it) =>
      line("actions", it.name, it.effects.map(textOf).join(", "), number(it.cost), it.preconditions),
    ),
    goals: domain.goals.map((it) =>
      line(
        "goals",
        it.name,
        [...it.wants.map(textOf), ...(it.action ? [`do ${it.action}`] : [])].join(", "),
        it.priority.map(({ value }) => number(value)).join(" / "),
        [...it.when, ...inCases(it.priority)],
      ),
    ),
    facts: domain.facts.map((it) => line("facts", it.name, rangeOf(it), it.start)),
    models: domain.models.map((it) =>
      line(
        "models",
        it.name,
        it.cases?.map(({ value }) => number(value)).join(" / ") ?? "from the game",
        undefined,
        inCases(it.cases),
      ),
    ),
    warnings: domain.warnings.map((it) => line(it.kind, it.name, it.sentence)),
  };
}

function bodyOf(domain: Domain, { kind, name }: Reference): ReactNode {
  const named = (part: { name: string }) => part.name === name;
  if (kind === "actions") return domain.actions.filter(named).map((it) => <ActionDetail key={name} action={it} />);
  if (kind === "goals") return domain.goals.filter(named).map((it) => <GoalDetail key={name} goal={it} />);
  if (kind === "facts") return domain.facts.filter(named).map((it) => <FactDetail key={name} fact={it} />);
  return domain.models.filter(named).map((it) => <ModelDetail key={name} model={it} />);
}

function Detail({ kind, name }: Reference) {
  const { doc, domain } = useDomain();
  const part = domain[kind].find((each) => each.name === name);
  if (!part) return <Empty icon={SearchX} title={`${doc.name} has no ${NOUNS[kind]} named ${name}`} />;
  const warnings = domain.warnings.filter((warning) => warning.kind === kind && warning.name === name);
  return (
    <Scroll className="padded definition">
      <div className="row wrap">
        <h2>{name}</h2>
        <Badge>{NOUNS[kind]}</Badge>
        {part.place && <PartControls kind={kind} name={name} />}
        <span className="grow" />
        {part.place ? (
          <code className="muted" title={part.place.file}>
            {shortName(part.place.file, doc)}:{part.place.line}
          </code>
        ) : (
          <Badge icon={Lock}>{doc.path ? "Added by the game's code" : "Read-only"}</Badge>
        )}
      </div>
      {placed(warnings).map(({ item, place }) => (
        <Banner key={place} tone="warn">
          {item.sentence}
        </Banner>
      ))}
      <div>{bodyOf(domain, { kind, name })}</div>
    </Scroll>
  );
}

function Definitions() {
  const { doc, domain } = useDomain();
  const openDialog = use(DialogContext);
  const shownTab = useStore(tab);
  const text = useStore(search);
  const all = useMemo(() => linesOf(domain), [domain]);
  const warned = useMemo(() => new Set(domain.warnings.map(({ kind, name }) => `${kind} ${name}`)), [domain]);
  const found = (each: Tab) =>
    all[each].filter(({ name, detail, more }) => matches(`${name} ${detail}\n${more}`, text));
  const lines = placed(found(shownTab));
  const current = useStore(opened) ?? all.actions[0];
  // Several warnings can be about one part, so the line that was picked counts too.
  const [picked, setPicked] = useState(-1);
  const own = lines.filter(({ item }) => item.kind === current?.kind && item.name === current.name);
  const showTab = (each: Tab) => {
    tab.set(each);
    const [first] = found(each);
    if (first) openFromList(first);
  };
  return (
    <>
      <div className="toolbar">
        <DocumentPicker doc={doc} />
        {domain.stamp && <UndoButtons doc={doc} />}
        <LiveBadge doc={doc} />
        <span className="grow" />
        {domain.stamp ? (
          (["actions", "goals", "facts"] as const).map((kind) => (
            <Button
              key={kind}
              label={`Add ${NOUNS[kind]}`}
              icon={Plus}
              onClick={() => openDialog(<AddDialog kind={kind} />)}
            />
          ))
        ) : (
          <span className="muted">Read-only: it is built in code, or the game does not watch its files.</span>
        )}
      </div>
      <div className="toolbar kinds">
        <SearchField label="Search definitions" value={text} onChange={search.set} />
        {(Object.keys(TABS) as Tab[]).map((each) => (
          <Button
            key={each}
            label={`${TABS[each]} ${number(found(each).length)}`}
            icon={each === "warnings" && domain.warnings.length > 0 ? TriangleAlert : undefined}
            quiet
            aria-pressed={each === shownTab}
            onClick={() => showTab(each)}
          />
        ))}
      </div>
      <div className="split">
        <div className="side">
          {shownTab === "warnings" && domain.warningsCutShort && (
            <Banner tone="warn">This domain is too large to check in full.</Banner>
          )}
          {lines.length === 0 ? (
            <p className="muted padded">{text ? "Nothing here matches." : `No ${TABS[shownTab].toLowerCase()}.`}</p>
          ) : (
            <ListBox
              key={shownTab}
              label={TABS[shownTab]}
              items={lines}
              rowHeight={42}
              idOf={({ place }) => place}
              selectedId={(own.find(({ place }) => place === picked) ?? own[0])?.place}
              onSelect={({ item, place }) => {
                setPicked(place);
                openFromList(item);
              }}
            >
              {({ item: { kind, name, detail, amount } }) => (
                <>
                  <span className="grow" title={`${name}: ${detail}`}>
                    <span className="clip block line-name">{name}</span>{" "}
                    <span className="clip block muted small">{detail || "–"}</span>
                  </span>
                  {warned.has(`${kind} ${name}`) && (
                    <TriangleAlert className="warned" role="img" aria-label="Has a warning" />
                  )}
                  <span className="muted">{amount}</span>
                </>
              )}
            </ListBox>
          )}
        </div>
        {current ? (
          <Detail key={`${current.kind} ${current.name}`} kind={current.kind} name={current.name} />
        ) : (
          <Empty icon={MousePointerClick} title="Choose a definition, or add one" />
        )}
      </div>
    </>
  );
}

export function DefinitionsPage() {
  return (
    <WithDomain>
      <WithDialogs>
        <Definitions />
      </WithDialogs>
    </WithDomain>
  );
}
