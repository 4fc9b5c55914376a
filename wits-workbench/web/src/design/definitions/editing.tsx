import { Pencil } from "lucide-react";
import { createContext, type ReactNode, use, useState } from "react";
import { messageOf, post, RequestError } from "../../shell/connection";
import { createStore, type Store, useStore } from "../../shell/store";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { numberIn } from "../clauses";
import type { Reference } from "../parts";
import { refresh, useDomain } from "../state";
import type { Domain } from "../types";

/** Opens a dialog over the page, or closes it. The page keeps it, so that it outlasts a part that leaves the files. */
export const DialogContext = createContext<(dialog?: ReactNode) => void>(() => {});

function stampIn(domain: Domain | undefined, subject?: Reference) {
  return subject ? domain?.[subject.kind].find(({ name }) => name === subject.name)?.place?.stamp : domain?.stamp;
}

interface Saving {
  /** The version of the file that the user's input was made against. */
  seen?: ReturnType<typeof stampIn>;
  busy?: boolean;
  error?: string;
  overtaken?: boolean;
}

/**
 * Saves changes to a part, or with none adds to the domain. From `begin` on it remembers which version of the file the
 * user has seen, so that a change on disk since then is refused once. With `kept`, that outlasts the component.
 */
export function useSaving(subject?: Reference, begun = false, kept?: Store<Saving>) {
  const { doc, domain } = useDomain();
  const [own] = useState(() => createStore<Saving>({ seen: begun ? stampIn(domain, subject) : undefined }));
  const store = kept ?? own;
  const { seen, ...state } = useStore(store);
  const reset = () => store.set({});
  return {
    ...state,
    reset,
    begin: () => store.set({ ...state, seen: seen ?? stampIn(domain, subject) }),
    /** Resolves to whether it was saved. What `change` throws is shown like a refusal. */
    async save(change: () => object): Promise<boolean> {
      if (state.busy) return false;
      const stamp = seen ?? stampIn(domain, subject);
      store.set({ seen, busy: true });
      try {
        await post("design/edit", { domain: doc.id, stamp, name: subject?.name, ...change() });
        await refresh(doc);
        reset();
        return true;
      } catch (error) {
        const isStale = error instanceof RequestError && error.status === 409;
        const now = isStale ? (stampIn(await refresh<Domain>(doc), subject) ?? stamp) : stamp;
        const overtaken = now !== stamp;
        store.set({
          seen: now,
          overtaken,
          error: messageOf(error) + (overtaken ? " Save anyway to put your input over it." : ""),
        });
        return false;
      }
    },
  };
}

interface EditDialogProps {
  title: string;
  subject?: Reference;
  confirm?: string;
  change(): object;
  onSaved?(): void;
  children: ReactNode;
}

/** A dialog that writes once, on confirming, and stays open with its input if that is refused. */
export function EditDialog({ title, subject, confirm = "Save", change, onSaved, children }: EditDialogProps) {
  const open = use(DialogContext);
  const { save, error, overtaken } = useSaving(subject, true);
  const [saved, setSaved] = useState(false);
  return (
    <Dialog
      title={title}
      confirm={overtaken ? "Save anyway" : confirm}
      error={error}
      done={saved}
      onClose={() => {
        open();
        if (saved) onSaved?.();
      }}
      onConfirm={() => save(change).then((done) => done && setSaved(true))}
    >
      {children}
    </Dialog>
  );
}

export function EditButton({ what, label = "Edit", dialog }: { what: string; label?: string; dialog: ReactNode }) {
  const open = use(DialogContext);
  return <Button label={label} aria-label={`${label} ${what}`} icon={Pencil} quiet onClick={() => open(dialog)} />;
}

interface NumberFieldProps {
  label: string;
  subject: Reference;
  value: number;
  change(value: number): object;
}

/** What is typed and not yet saved, by field. It stays while another tab, part or domain is on show. */
const unsaved = new Map<string, { typed: Store<string | undefined>; saving: Store<Saving> }>();

function unsavedIn(...field: string[]) {
  const key = JSON.stringify(field);
  const kept = unsaved.get(key) ?? {
    typed: createStore<string | undefined>(undefined),
    saving: createStore<Saving>({}),
  };
  unsaved.set(key, kept);
  return kept;
}

/** A number that is saved in place, by Enter or by its button. Escape puts it back. */
export function NumberField({ label, subject, value, change }: NumberFieldProps) {
  const { typed, saving } = unsavedIn(useDomain().doc.id, subject.kind, subject.name, label);
  const { save, begin, reset, error, overtaken } = useSaving(subject, false, saving);
  const draft = useStore(typed);
  return (
    <form
      className="row wrap"
      onSubmit={async (event) => {
        event.preventDefault();
        if (draft !== undefined && (await save(() => change(numberIn(draft, label))))) {
          if (typed.get() === draft) typed.set(undefined);
        }
      }}
    >
      <input
        className="amount"
        inputMode="decimal"
        aria-label={label}
        aria-invalid={Boolean(error)}
        value={draft ?? String(value)}
        onChange={(event) => {
          begin();
          typed.set(event.target.value);
        }}
        onKeyDown={(event) => {
          if (event.key !== "Escape") return;
          reset();
          typed.set(undefined);
        }}
      />
      {draft !== undefined && <Button label={overtaken ? "Save anyway" : "Save"} type="submit" primary />}
      {error && (
        <p className="field-error whole-line" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}
