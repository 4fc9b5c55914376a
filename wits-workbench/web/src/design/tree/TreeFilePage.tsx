import { Ellipsis, X } from "lucide-react";
import { useState } from "react";
import { Outline } from "../../live/tree/Outline";
import type { Moment, TreeNode } from "../../live/types";
import { get } from "../../shell/connection";
import { createStore, useStore } from "../../shell/store";
import { Banner, Button } from "../../ui/controls";
import { Menu } from "../../ui/Menu";
import { DocumentPicker, LiveBadge, ProblemList, WithDocument } from "../documents";
import { UndoButtons, WithDialogs } from "../saving";
import type { TreeFile } from "../types";
import { useLatest } from "../useLatest";
import { type Command, keysOf, useCommands } from "./commands";
import { TreeContext, useTree } from "./context";
import { Declarations } from "./Declarations";
import { Board, Events, Player } from "./DryRun";
import { nodesOf, writtenNodes } from "./written";

/** The tick on show in each file. */
const cursors = createStore<Record<string, number>>({});

type Side = "Dry run" | "Keys and subtrees";
const side = createStore<Side | undefined>(undefined);

const askForMoment = async (query: { id: string; tick: number; version: number }) => ({
  ...query,
  moment: await get<Moment>("design/moment", query),
});

function Tools({ commands }: { commands: Command[] }) {
  return (
    <span className="row tight">
      {commands.slice(0, 3).map(({ label, icon, keys, run }, place) => (
        <Button
          key={label}
          label={label}
          title={`${label} (${keys})`}
          icon={icon}
          iconOnly={place === 2}
          quiet
          onClick={run}
        />
      ))}
      <Menu
        label="More edits"
        icon={Ellipsis}
        iconOnly
        items={() => commands.slice(3).map(({ keys, ...item }) => ({ ...item, label: `${item.label} (${keys})` }))}
      />
    </span>
  );
}

function Notices({ error, dismiss }: { error?: string; dismiss(): void }) {
  const { doc, file } = useTree();
  return (
    <>
      {file.dryRunProblems.length > 0 && (
        <Banner tone="warn">
          <strong>The dry run has errors, so it cannot be played.</strong> The tree itself is sound, and a game passes
          over its dry run.
          <ProblemList list={file.dryRunProblems} doc={doc} />
        </Banner>
      )}
      {file.warnings.length > 0 && (
        <Banner tone="warn">
          <ProblemList list={file.warnings} doc={doc} />
        </Banner>
      )}
      {error && (
        <Banner tone="bad" action={<Button label="Dismiss" icon={X} iconOnly quiet onClick={dismiss} />}>
          {error}
        </Banner>
      )}
    </>
  );
}

function TreeFileView() {
  const { doc, file, view } = useTree();
  const editing = useCommands();
  const { commands } = editing;
  const plays = file.ticks > 0;
  const tick = Math.min(useStore(cursors)[doc.id] ?? 0, file.ticks - 1);
  const goTo = (next: number) => {
    cursors.set({ ...cursors.get(), [doc.id]: next });
    view.change({ follow: true });
  };
  const { value, error, fresh } = useLatest(
    plays ? { id: doc.id, tick, version: file.version } : undefined,
    askForMoment,
  );
  const moment = plays && value?.version === file.version ? value.moment : file.start;
  // A tree that is yet to be built needs keys more than it needs its dry run.
  const [firstSide] = useState<Side>(nodesOf(file).length > 2 ? "Dry run" : "Keys and subtrees");
  const chosenSide = useStore(side) ?? firstSide;
  const shownSide = plays ? chosenSide : "Keys and subtrees";
  const cutId = editing.cutKey && view.keysOf(nodesOf(file)).indexOf(editing.cutKey);
  const noteOf = ({ id }: TreeNode) => {
    if (id === cutId) return "cut: Paste moves it";
    const written = writtenNodes(file)[id];
    return written?.spec.kind === "subtree"
      ? "subtree"
      : written?.parent?.kind === "simple_parallel"
        ? written.path.at(-1)
        : undefined;
  };
  return (
    <>
      <div className="toolbar">
        <DocumentPicker doc={doc} />
        <UndoButtons doc={doc} />
        {plays ? (
          <Player file={file} tick={tick} shown={fresh} goTo={goTo} />
        ) : (
          <span className="muted grow">
            {file.dryRunProblems.length === 0 && (
              <>
                Add a <code>dry_run</code> to the file to play it here.
              </>
            )}
          </span>
        )}
        <LiveBadge doc={doc} />
      </div>
      <div className="split" aria-busy={plays && !fresh}>
        {moment.tree && (
          <Outline
            tree={moment.tree}
            now={moment.seconds}
            view={view}
            tools={<Tools commands={commands} />}
            noteOf={noteOf}
            dropping={editing.dropping}
            onOpen={() => commands.find(({ keys }) => keys === "Enter")?.run()}
            onKey={(event) => {
              const command = commands.find(({ keys }) => keys === keysOf(event));
              command?.run();
              return command !== undefined;
            }}
          />
        )}
        <div className="dry-run">
          {plays && (
            <div className="row tight sides">
              {(["Dry run", "Keys and subtrees"] as const).map((each) => (
                <Button
                  key={each}
                  label={each}
                  quiet
                  aria-pressed={each === shownSide}
                  onClick={() => side.set(each)}
                />
              ))}
            </div>
          )}
          {shownSide === "Dry run" ? (
            <>
              <Board keys={moment.board} />
              <Events file={file} tick={tick} goTo={goTo} />
            </>
          ) : (
            <Declarations editing={editing} />
          )}
        </div>
      </div>
      <Notices error={editing.error ?? (plays ? error : undefined)} dismiss={editing.dismiss} />
    </>
  );
}

export function TreeFilePage() {
  return (
    <WithDocument<TreeFile> kind="tree">
      {(doc, file) => (
        <TreeContext value={{ doc, file }}>
          <WithDialogs>
            <TreeFileView />
          </WithDialogs>
        </TreeContext>
      )}
    </WithDocument>
  );
}
