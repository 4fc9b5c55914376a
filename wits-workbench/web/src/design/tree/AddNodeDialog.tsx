import { type KeyboardEvent, use, useState } from "react";
import type { Position } from "../../live/tree/dragging";
import { iconOf } from "../../live/tree/NodeRow";
import { matches } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { ListBox } from "../../ui/ListBox";
import { placed } from "../../ui/placed";
import { DialogContext } from "../saving";
import type { TreeFile } from "../types";
import { useTree } from "./context";
import { emptyComposite, type Slot } from "./edits";
import { type Fields, type KindSpec, nodeKinds } from "./kinds";
import { NewNodeDialog } from "./NodeDialog";
import { namesOf, parametersOf, withImported } from "./written";

interface Offer {
  title: string;
  help: string;
  spec: KindSpec;
  given: Fields;
}

function offersFor(file: TreeFile, search: string, isBound: boolean): Offer[] {
  const named = (spec: KindSpec, title: string, help: string) => ({ title, help, spec, given: { [spec.kind]: title } });
  const typed = search.trim();
  const all = nodeKinds(file).flatMap((spec): Offer[] => {
    if (spec.kind === "action") return namesOf(file, "action").map((name) => named(spec, name, "action"));
    if (spec.kind === "subtree")
      return Object.keys(withImported(file, "subtrees")).map((name) => named(spec, name, "subtree"));
    return [{ title: spec.kind, help: spec.help, spec, given: {} }];
  });
  const rank = ({ title }: Offer) => (title === typed ? 0 : matches(title, search) ? 1 : 2);
  const found = all
    .filter(({ title, help }) => matches(`${title} ${help}`, search))
    .sort((one, other) => rank(one) - rank(other));
  const action = nodeKinds(file).find(({ kind }) => kind === "action");
  if (isBound || !typed || !action || found[0]?.title === typed) return found;
  // With no game to ask, any name may be an action's.
  return found.toSpliced(
    found.filter((offer) => rank(offer) < 2).length,
    0,
    named(action, typed, "a new action, which the game must bind"),
  );
}

interface AddNodeDialogProps {
  title: string;
  /** Where it may go, the usual place first. With none, it wraps a node, and only composites are offered. */
  positions: Position[];
  slot(file: TreeFile, position?: Position): Slot;
  build(file: TreeFile, node: Fields, spec: KindSpec, position?: Position): object;
  /** Sends an edit that needs no more of the user. */
  run(build: (file: TreeFile) => object): void;
}

/** A searchable list of what a node can be. */
export function AddNodeDialog({ title, positions, slot, build, run }: AddNodeDialogProps) {
  const { doc, file } = useTree();
  const open = use(DialogContext);
  const [search, setSearch] = useState("");
  const [index, setIndex] = useState(0);
  const [position, setPosition] = useState(positions[0]);
  const [chosen, setChosen] = useState<Offer>();
  const offers = offersFor(file, search, doc.reloads !== undefined).filter(
    ({ spec }) => positions.length > 0 || spec.place,
  );
  const finish = () => {
    open();
    if (!chosen) return;
    const { spec, given } = chosen;
    const edit = (latest: TreeFile, node: Fields) => build(latest, node, spec, position);
    const needsForm =
      spec.fields.some(({ name, required }) => required && !(name in given)) ||
      parametersOf(file, given.subtree).length > 0;
    if (needsForm) open(<NewNodeDialog spec={spec} given={given} slot={slot(file, position)} build={edit} />);
    else run((latest) => edit(latest, spec.place ? emptyComposite(spec) : { [spec.kind]: "", ...given }));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    setIndex(Math.max(0, Math.min(offers.length - 1, index + step)));
  };
  return (
    <Dialog
      title={title}
      confirm={positions.length > 0 ? "Add" : "Wrap"}
      done={Boolean(chosen)}
      onConfirm={() => setChosen(offers[index])}
      onClose={finish}
    >
      <input
        type="text"
        aria-label="Search kinds and actions"
        placeholder="Search kinds and actions"
        value={search}
        onKeyDown={onKeyDown}
        onChange={(event) => {
          setSearch(event.target.value);
          setIndex(0);
        }}
      />
      <div className="offers">
        {offers.length === 0 && <p className="muted padded">The game has nothing of that name.</p>}
        <ListBox
          label="Kinds and actions"
          items={placed(offers)}
          rowHeight={30}
          idOf={({ place }) => place}
          selectedId={index}
          onSelect={({ place }) => setIndex(place)}
          onOpen={({ item }) => setChosen(item)}
        >
          {({ item }) => {
            const Icon = iconOf(item.spec.kind);
            return (
              <>
                <Icon aria-hidden />
                <strong className="clip">{item.title}</strong>{" "}
                <span className="muted small clip grow">{item.help}</span>
              </>
            );
          }}
        </ListBox>
      </div>
      {positions.length > 1 && (
        <div className="row wrap" role="radiogroup" aria-label="Place">
          {positions.map((each) => (
            <label key={each} className="checkbox">
              <input type="radio" name="position" checked={each === position} onChange={() => setPosition(each)} />
              {{ inside: "Inside it, last", after: "After it", before: "Before it" }[each]}
            </label>
          ))}
        </div>
      )}
    </Dialog>
  );
}
