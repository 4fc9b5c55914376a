import { BookOpen, FilePlus, ListTree } from "lucide-react";
import { command } from "../shell/connection";
import { useStore } from "../shell/store";
import { Button } from "../ui/controls";
import { Empty } from "../ui/states";
import { documents } from "./state";

/** Asks what a file that does not exist yet is to be. */
export function NewFilePage() {
  const doc = useStore(documents)?.find(({ kind }) => kind === "new");
  if (!doc) return null;
  const start = (kind: string) => () => command(`design/create?id=${doc.id}&kind=${kind}`);
  const choices = (
    <div className="row">
      <Button label="Start a tree" icon={ListTree} onClick={start("tree")} />
      <Button label="Start a domain" icon={BookOpen} onClick={start("domain")} />
    </div>
  );
  return (
    <Empty icon={FilePlus} title={`${doc.name} does not exist yet`} action={choices}>
      A behaviour tree says what to do, step by step. A domain has facts, actions and goals, from which a character
      makes plans.
    </Empty>
  );
}
