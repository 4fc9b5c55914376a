import { Redo2, Undo2 } from "lucide-react";
import { createContext, type ReactNode, use, useEffect, useRef, useState } from "react";
import { link, messageOf, NOT_RUNNING, notice, post, RequestError } from "../shell/connection";
import { createStore, type Store, useStore } from "../shell/store";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { type Clash, equal, type Merge, mergeParts } from "./merge";
import { latestOf, refresh } from "./state";
import type { DocumentSummary } from "./types";

const MOST_TRIES = 3;

let queue: Promise<unknown> = Promise.resolve();

/** Runs changes one after another, so that each sees what the last has done. */
export function inTurn<T>(change: () => Promise<T>): Promise<T> {
  const result = queue.then(change);
  queue = result.catch(() => {});
  return result;
}

/** Sends the edit that `build` makes for the latest version of a document, and again if the file proves to be newer. */
export async function send<C extends { version: number }>(
  doc: DocumentSummary,
  build: (content: C) => object,
): Promise<void> {
  for (let tries = 1; ; tries++) {
    const content = latestOf<C>(doc);
    try {
      await post(doc.kind === "tree" ? "design/edit-tree" : "design/edit", { [doc.kind]: doc.id, ...build(content) });
      await refresh(doc);
      return;
    } catch (error) {
      const isStale = error instanceof RequestError && error.status === 409;
      if (!isStale || tries === MOST_TRIES || (await refresh(doc)) === content) throw error;
    }
  }
}

export interface Saving {
  busy?: boolean;
  error?: string;
  /** Those that the user has been shown. Saving again overrules these, and no others. */
  clashes?: Clash[];
}

/** Saves a form, merged with what the file has come to hold. With `kept`, a refusal outlasts the component. */
export function useSaving<C extends { version: number }>(doc: DocumentSummary, kept?: Store<Saving>) {
  const [own] = useState(() => createStore<Saving>({}));
  const store = kept ?? own;
  const state = useStore(store);
  const connected = useStore(link).state === "connected";
  useEffect(() => {
    if (connected && store.get().error === NOT_RUNNING) store.set({});
  }, [connected, store]);
  return {
    ...state,
    reset: () => store.set({}),
    /** Resolves to whether it was saved. What `build` throws is shown like a refusal. */
    async save(build: (content: C, merge: Merge) => object): Promise<boolean> {
      if (store.get().busy) return false;
      store.set({ busy: true });
      let clashes: Clash[] | undefined;
      const merge: Merge = (base, mine, theirs) => {
        const result = mergeParts(base, mine, theirs);
        if (result.clashes.length === 0 || equal(result.clashes, state.clashes)) return result.merged;
        clashes = result.clashes;
        throw new Error(
          "Nothing was saved: the file has changed where you did. Save anyway keeps your values, and the file's other changes.",
        );
      };
      try {
        await inTurn(() => send<C>(doc, (content) => build(content, merge)));
        store.set({});
        return true;
      } catch (error) {
        store.set({ error: messageOf(error), clashes });
        return false;
      }
    },
  };
}

/** Why a save was refused, with both values of each clash. */
export function Refusal({ error, clashes }: Saving) {
  return (
    <>
      {error}
      {clashes && (
        <table className="table clashes">
          <thead>
            <tr>
              <td />
              <th>Yours</th>
              <th>Now in the file</th>
            </tr>
          </thead>
          <tbody>
            {clashes.map(({ part, mine, theirs }) => (
              <tr key={part}>
                <th scope="row">{part}</th>
                <td className="mono">{mine}</td>
                <td className="mono">{theirs}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

/** Opens a dialog over the page, or closes it. The page keeps it, so that it outlasts a part that leaves the files. */
export const DialogContext = createContext<(dialog?: ReactNode) => void>(() => {});

export function WithDialogs({ children }: { children: ReactNode }) {
  const [dialog, setDialog] = useState<ReactNode>();
  return (
    <DialogContext value={setDialog}>
      {children}
      {dialog}
    </DialogContext>
  );
}

export interface SavingDialogProps<C> {
  doc: DocumentSummary;
  title: string;
  confirm?: string;
  build(content: C, merge: Merge): object;
  onSaved?(): void;
  children: ReactNode;
}

/** A dialog that writes once, on confirming, and stays open with its input if that is refused. */
export function SavingDialog<C extends { version: number }>({
  doc,
  title,
  confirm = "Save",
  build,
  onSaved,
  children,
}: SavingDialogProps<C>) {
  const open = use(DialogContext);
  const { save, error, clashes } = useSaving<C>(doc);
  const [saved, setSaved] = useState(false);
  return (
    <Dialog
      title={title}
      confirm={clashes ? "Save anyway" : confirm}
      error={error && <Refusal error={error} clashes={clashes} />}
      done={saved}
      onClose={() => {
        open();
        if (saved) onSaved?.();
      }}
      onConfirm={() => save(build).then((done) => done && setSaved(true))}
    >
      {children}
    </Dialog>
  );
}

export function replay(doc: DocumentSummary, step: "undo" | "redo"): void {
  notice.set(undefined);
  inTurn(() => post(`design/${step}?id=${doc.id}`).then(() => refresh(doc))).catch((error) =>
    notice.set(messageOf(error)),
  );
}

/** Undo and Redo, whose keys work anywhere on their page but in a field. */
export function UndoButtons({ doc }: { doc: DocumentSummary }) {
  const box = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const owner = box.current?.ownerDocument;
    const onKeyDown = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      const target = event.target as HTMLElement;
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || target.closest("input, dialog")) return;
      if ((target.closest(".page") ?? owner)?.querySelector(".undo") !== box.current) return;
      event.preventDefault();
      replay(doc, key === "y" || event.shiftKey ? "redo" : "undo");
    };
    owner?.addEventListener("keydown", onKeyDown);
    return () => owner?.removeEventListener("keydown", onKeyDown);
  }, [doc]);
  return (
    <span className="row tight undo" ref={box}>
      <Button
        label="Undo"
        title={doc.undo && `Undo: ${doc.undo} (Ctrl+Z)`}
        icon={Undo2}
        iconOnly
        quiet
        disabled={!doc.undo}
        onClick={() => replay(doc, "undo")}
      />
      <Button
        label="Redo"
        title={doc.redo && `Redo: ${doc.redo} (Ctrl+Y)`}
        icon={Redo2}
        iconOnly
        quiet
        disabled={!doc.redo}
        onClick={() => replay(doc, "redo")}
      />
    </span>
  );
}
