import { createContext, use, useEffect } from "react";
import { get, hello, messageOf, topic } from "../shell/connection";
import { showPage } from "../shell/layout";
import { createStore, type Store, useStore } from "../shell/store";
import type { Reference } from "./parts";
import type { DocumentSummary, Domain } from "./types";

/** The last list stays while a restarted server's is on its way, and with it a dialog that the user is typing in. */
export const documents = createStore<DocumentSummary[] | undefined>(undefined);
const announced = topic<DocumentSummary[]>("documents");
announced.subscribe(() => documents.set(announced.get() ?? documents.get()));

export const chosenDocument = { domain: createStore(""), tree: createStore(""), new: createStore("") };

/** What Definitions shows. */
export const opened = createStore<Reference | undefined>(undefined);
chosenDocument.domain.subscribe(() => opened.set(undefined));

export function openDefinition(reference: Reference): void {
  opened.set(reference);
  showPage("definitions");
}

interface Content {
  value?: { version: number };
  error?: string;
  run?: string;
}

const contents = new Map<string, Store<Content>>();

function contentOf(id: string): Store<Content> {
  const store = contents.get(id) ?? createStore<Content>({});
  contents.set(id, store);
  return store;
}

/** Fetches what a document holds now. An answer that a newer one has overtaken is dropped. */
export async function refresh<T extends { version: number }>({ id, kind }: Pick<DocumentSummary, "id" | "kind">) {
  const store = contentOf(`${kind} ${id}`);
  const run = hello.get()?.run;
  try {
    const value = await get<T>(`design/${kind}`, { id });
    const known = store.get();
    if (known.run !== run || known.error || value.version > (known.value?.version ?? 0)) store.set({ value, run });
  } catch (error) {
    store.set({ ...store.get(), error: messageOf(error) });
  }
  return store.get().value as T | undefined;
}

/** What a document that is on show holds, as far as the page knows. */
export const latestOf = <T>({ id, kind }: DocumentSummary) => contentOf(`${kind} ${id}`).get().value as T;

/** A document's domain or tree. The last one stays while the next is on its way. */
export function useContent<T extends { version: number }>({ id, kind, version }: DocumentSummary) {
  const store = contentOf(`${kind} ${id}`);
  const run = useStore(hello)?.run;
  useEffect(() => {
    const known = store.get();
    if (version > 0 && (known.run !== run || (known.value?.version ?? 0) < version)) refresh({ id, kind });
  }, [store, run, id, kind, version]);
  return useStore(store) as { value?: T; error?: string };
}

export const DomainContext = createContext<{ doc: DocumentSummary; domain: Domain } | undefined>(undefined);

export function useDomain() {
  const open = use(DomainContext);
  if (!open) throw new Error("No domain is open.");
  return open;
}
