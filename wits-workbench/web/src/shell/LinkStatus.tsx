import { Hourglass, Pause, Unplug } from "lucide-react";
import { pace } from "../live/state";
import { Badge, Banner } from "../ui/controls";
import { hello, link } from "./connection";
import { useStore } from "./store";

const WORDS = {
  connecting: "Connecting",
  connected: "Connected",
  silent: "Not answering",
  lost: "Disconnected",
  refused: "Disconnected",
};

export function LinkBadge() {
  const { state } = useStore(link);
  return (
    <span role="status">
      <Badge tone={state === "connected" ? "good" : "warn"} dot>
        {WORDS[state]}
      </Badge>
    </span>
  );
}

/** Says why what is on show is not the present, if the connection is to blame. */
export function LinkBanner() {
  const server = useStore(hello);
  const connection = useStore(link);
  if (!server) return null;
  if (connection.state === "refused") return <Banner tone="bad">{connection.reason}</Banner>;
  if (connection.state !== "lost" && connection.state !== "silent") return null;
  const who = server.features.includes("runtime") ? "The game" : "The workbench";
  return (
    <Banner tone="warn" icon={Unplug}>
      <strong>{`${who} ${connection.state === "lost" ? "has stopped" : "is not answering"}.`}</strong> This is what it
      last showed. The page reconnects when it is back.
    </Banner>
  );
}

/** What the app's bar says, for a window that has none. */
export function WindowStatus() {
  const connected = useStore(link).state === "connected";
  const state = useStore(pace);
  if (!connected) return <LinkBanner />;
  if (state?.stalled)
    return (
      <Banner tone="warn" icon={Hourglass}>
        The game is not calling tick.
      </Banner>
    );
  return state?.paused ? (
    <Banner tone="warn" icon={Pause}>
      Paused.
    </Banner>
  ) : null;
}
