import { X } from "lucide-react";
import { useState } from "react";
import { hello, topic } from "../shell/connection";
import { useStore } from "../shell/store";
import { Banner, Button } from "../ui/controls";
import { number } from "./format";
import type { LastError } from "./types";

const thrown = topic<LastError>("thrown");

/** The last exception of the game's code. Once dismissed, it stays away until one says something else. */
export function Thrown() {
  const last = useStore(thrown);
  const run = useStore(hello)?.run ?? "";
  const [dismissed, setDismissed] = useState<string>();
  if (!last || run + last.what === dismissed) return null;
  const dismiss = <Button label="Dismiss" icon={X} iconOnly quiet onClick={() => setDismissed(run + last.what)} />;
  return (
    <Banner tone="bad" action={dismiss}>
      <strong>The game's code threw</strong> in {last.where}: {last.what}
      {last.count > 1 && ` (the last of ${number(last.count)})`}
    </Banner>
  );
}
