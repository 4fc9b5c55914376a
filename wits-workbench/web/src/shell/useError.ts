import { useEffect, useState } from "react";
import { link, NOT_RUNNING } from "./connection";
import { useStore } from "./store";

/** Holds why a request failed. That the workbench is not running is forgotten once it is back. */
export function useError() {
  const [error, setError] = useState<string>();
  const connected = useStore(link).state === "connected";
  useEffect(() => {
    if (connected) setError((last) => (last === NOT_RUNNING ? undefined : last));
  }, [connected]);
  return [error, setError] as const;
}
