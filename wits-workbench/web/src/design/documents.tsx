import { FileWarning, FolderOpen } from "lucide-react";
import type { ReactNode } from "react";
import { link } from "../shell/connection";
import { useStore } from "../shell/store";
import { Badge, Banner, Button, Scroll } from "../ui/controls";
import { placed } from "../ui/placed";
import { Empty, Failure, Loading } from "../ui/states";
import { replay } from "./saving";
import { chosenDocument, DomainContext, documents, refresh, useContent } from "./state";
import type { DocumentSummary, Domain, Problem } from "./types";

/** A file's name within its domain. */
export const shortName = (file: string, doc: DocumentSummary) =>
  file.startsWith(`${doc.path}/`) ? file.slice(`${doc.path}/`.length) : file.replace(/^.*[/\\]/, "");

export function ProblemList({ list, doc }: { list: Problem[]; doc: DocumentSummary }) {
  return (
    <Scroll className="problems">
      {placed(list).map(({ item: { file, line, column, message }, place }) => (
        <p key={place}>
          <code title={file}>
            {shortName(file, doc)}:{line}:{column}
          </code>{" "}
          {message}
        </p>
      ))}
    </Scroll>
  );
}

function Problems({ doc }: { doc: DocumentSummary }) {
  const meanwhile =
    doc.reloads !== undefined
      ? "The game runs on with the last good version, and may not start with this one."
      : doc.version > 0 && "This is the last good version.";
  return (
    <>
      {doc.problems.length > 0 && (
        <Banner
          tone="bad"
          action={
            doc.undo && doc.undoMends && <Button label={`Undo: ${doc.undo}`} onClick={() => replay(doc, "undo")} />
          }
        >
          <strong>{doc.name} has errors.</strong> {meanwhile}
          <ProblemList list={doc.problems} doc={doc} />
        </Banner>
      )}
      {doc.notices.length > 0 && (
        <Banner tone="warn">
          <strong>The game took up the change, and says:</strong>
          <Scroll className="problems">
            {doc.notices.map((notice) => (
              <p key={notice}>{notice}</p>
            ))}
          </Scroll>
        </Banner>
      )}
    </>
  );
}

/** A document's name and, if another has that too, as much of its path as tells them apart. */
function distinctName(doc: DocumentSummary, all: DocumentSummary[]): string {
  const rivals = all.filter((other) => other !== doc && other.name === doc.name);
  if (rivals.length === 0) return doc.name;
  const tail = ({ path, id }: DocumentSummary, steps: number) => (path ?? id).split(/[/\\]/).slice(-steps).join("/");
  let steps = 1;
  while (tail(doc, steps) !== tail(doc, steps + 1) && rivals.some((other) => tail(other, steps) === tail(doc, steps)))
    steps++;
  return `${doc.name} (${tail(doc, steps)})`;
}

/** Names the open domain or tree, and offers the others. */
export function DocumentPicker({ doc }: { doc: DocumentSummary }) {
  const others = useStore(documents)?.filter(({ kind }) => kind === doc.kind) ?? [];
  if (others.length < 2) return <strong title={doc.path}>{doc.name}</strong>;
  return (
    <select
      aria-label={doc.kind === "tree" ? "Tree file" : "Domain"}
      value={doc.id}
      onChange={(event) => chosenDocument[doc.kind].set(event.target.value)}
    >
      {others.map((other) => (
        <option key={other.id} value={other.id} title={other.path}>
          {distinctName(other, others)}
        </option>
      ))}
    </select>
  );
}

export function LiveBadge({ doc: { reloads, problems } }: { doc: DocumentSummary }) {
  const connected = useStore(link).state === "connected";
  if (!connected || reloads === undefined || problems.length > 0) return null;
  return (
    <Badge tone="good" dot>
      {reloads === 0 ? "Saves reach the game" : `Reloaded in the game${reloads > 1 ? ` ×${reloads}` : ""}`}
    </Badge>
  );
}

interface WithDocumentProps<T> {
  kind: DocumentSummary["kind"];
  children(doc: DocumentSummary, content: T): ReactNode;
}

function Loaded<T extends { version: number }>({
  doc,
  children,
}: { doc: DocumentSummary } & Omit<WithDocumentProps<T>, "kind">) {
  const { value, error } = useContent<T>(doc);
  if (value) return children(doc, value);
  return (
    <>
      <div className="toolbar">
        <DocumentPicker doc={doc} />
      </div>
      {doc.version === 0 ? (
        <Empty icon={FileWarning} title="Nothing to show yet">
          Mend the errors in a text editor and save. This page follows.
        </Empty>
      ) : error ? (
        <Failure title="It did not arrive" action={<Button label="Try again" onClick={() => refresh(doc)} />}>
          {error}
        </Failure>
      ) : (
        <Loading />
      )}
    </>
  );
}

/** Shows a page about the chosen domain or tree file, under its errors. */
export function WithDocument<T extends { version: number }>({ kind, children }: WithDocumentProps<T>) {
  const all = useStore(documents)?.filter((doc) => doc.kind === kind);
  const id = useStore(chosenDocument[kind]);
  const doc = all?.find((each) => each.id === id) ?? all?.[0];
  if (!doc) return all ? <Empty icon={FolderOpen} title={`No ${kind} is open`} /> : <Loading />;
  return (
    <>
      <Problems doc={doc} />
      <Loaded key={doc.id} doc={doc}>
        {children}
      </Loaded>
    </>
  );
}

export function WithDomain({ children }: { children: ReactNode }) {
  return (
    <WithDocument<Domain> kind="domain">
      {(doc, domain) => <DomainContext value={{ doc, domain }}>{children}</DomainContext>}
    </WithDocument>
  );
}
