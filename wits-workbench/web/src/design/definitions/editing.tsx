import { Pencil } from "lucide-react";
import { type ReactNode, use } from "react";
import { createStore, type Store, useStore } from "../../shell/store";
import { Button } from "../../ui/controls";
import { numberIn } from "../clauses";
import type { Merge } from "../merge";
import type { Kind, Reference } from "../parts";
import { DialogContext, Refusal, type Saving, SavingDialog, type SavingDialogProps, useSaving } from "../saving";
import { useDomain } from "../state";
import type { Domain } from "../types";

/** Names a part of one kind. */
export type Subject<K extends Kind> = Reference & { kind: K };

/** Makes an edit's own fields, given its part as the files now have it. */
export type Change<K extends Kind> = (now: Domain[K][number], merge: Merge) => object;

export function editTo<K extends Kind>({ kind, name }: Subject<K>, change: Change<K>) {
  return (domain: Domain, merge: Merge) => {
    const parts: Domain[K][number][] = domain[kind];
    const part = parts.find((each) => each.name === name);
    if (!part) throw new Error(`Nothing was saved: the files no longer have ${name}.`);
    return { stamp: part.place?.stamp, name, ...change(part, merge) };
  };
}

type EditDialogProps<K extends Kind> = Omit<SavingDialogProps<Domain>, "doc" | "build"> & {
  subject: Subject<K>;
  change: Change<K>;
};

export function EditDialog<K extends Kind>({ subject, change, ...rest }: EditDialogProps<K>) {
  return <SavingDialog doc={useDomain().doc} build={editTo(subject, change)} {...rest} />;
}

export function EditButton({ what, label = "Edit", dialog }: { what: string; label?: string; dialog: ReactNode }) {
  const open = use(DialogContext);
  return <Button label={label} aria-label={`${label} ${what}`} icon={Pencil} quiet onClick={() => open(dialog)} />;
}

/** Merges a form that has one value. */
export const mergeOne = <V,>(merge: Merge, name: string, base: V, mine: V, theirs: V) =>
  merge(new Map([[name, base]]), new Map([[name, mine]]), new Map([[name, theirs]])).get(name);

interface NumberFieldProps<K extends Kind> {
  label: string;
  subject: Subject<K>;
  part: Domain[K][number];
  /** The number that a version of the part has, or else what it has instead. */
  read(part: Domain[K][number]): string;
  /** What an empty field means, if it may be empty. */
  placeholder?: string;
  change(value: number | undefined): object;
}

/** What is typed, and what it was typed over. */
type Draft = { typed: string; base: string } | undefined;

/** By field. It stays while another tab, part or domain is on show. */
const unsaved = new Map<string, { draft: Store<Draft>; saving: Store<Saving> }>();

function unsavedIn(...field: string[]) {
  const key = JSON.stringify(field);
  const kept = unsaved.get(key) ?? { draft: createStore<Draft>(undefined), saving: createStore<Saving>({}) };
  unsaved.set(key, kept);
  return kept;
}

/** A number that is saved in place, by Enter or by its button. Escape puts it back. */
export function NumberField<K extends Kind>({ label, subject, part, read, placeholder, change }: NumberFieldProps<K>) {
  const { doc } = useDomain();
  const kept = unsavedIn(doc.id, subject.kind, subject.name, label);
  const { save, reset, error, clashes } = useSaving<Domain>(doc, kept.saving);
  const draft = useStore(kept.draft);
  const parse = (typed: string) => (placeholder && !typed.trim() ? undefined : numberIn(typed, label));
  const submit = async ({ typed, base }: NonNullable<Draft>) => {
    const saved = await save(
      editTo(subject, (now, merge) =>
        change(parse(mergeOne(merge, label, base, String(parse(typed) ?? ""), read(now)) ?? "")),
      ),
    );
    const latest = kept.draft.get();
    if (saved)
      kept.draft.set(latest && latest.typed !== typed ? { ...latest, base: String(parse(typed) ?? "") } : undefined);
  };
  return (
    <form
      className="row wrap"
      onSubmit={(event) => {
        event.preventDefault();
        if (draft) submit(draft);
      }}
    >
      <input
        className="amount"
        inputMode="decimal"
        aria-label={label}
        aria-invalid={Boolean(error)}
        placeholder={placeholder}
        value={draft?.typed ?? read(part)}
        onChange={(event) => kept.draft.set({ typed: event.target.value, base: draft?.base ?? read(part) })}
        onKeyDown={(event) => {
          if (event.key !== "Escape") return;
          reset();
          kept.draft.set(undefined);
        }}
      />
      {draft && <Button label={clashes ? "Save anyway" : "Save"} type="submit" primary />}
      {error && (
        <div className="field-error whole-line" role="alert">
          <Refusal error={error} clashes={clashes} />
        </div>
      )}
    </form>
  );
}
