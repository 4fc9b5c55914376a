import { useEffect, useState } from "react";
import { hello, link, messageOf } from "../shell/connection";
import { useStore } from "../shell/store";

interface Reply<T> {
  question: string;
  value?: T;
  error?: string;
}

/**
 * Keeps one request out at a time, and makes the next about the latest question, so that typing or dragging never builds
 * a queue. The last answer stays until the next has come. `ask` must not change between renders.
 */
export function useLatest<Q extends object, T>(wanted: Q | undefined, ask: (question: Q) => Promise<T>) {
  // Another run may answer otherwise, and while there is none nothing is asked.
  const run = useStore(hello)?.run;
  const connected = useStore(link).state === "connected";
  const question = wanted && JSON.stringify({ run, wanted });
  const [reply, setReply] = useState<Reply<T>>();
  const [out, setOut] = useState(false);
  useEffect(() => {
    if (out || !connected || question === undefined || reply?.question === question) return;
    setOut(true);
    ask(JSON.parse(question).wanted)
      .then(
        (value) => setReply({ question, value }),
        (error) => setReply({ question, error: messageOf(error) }),
      )
      .finally(() => setOut(false));
  }, [ask, question, reply, out, connected]);
  useEffect(() => {
    if (connected) setReply((last) => (last?.error ? undefined : last));
  }, [connected]);
  const fresh = question !== undefined && reply?.question === question;
  return { value: reply?.value, error: reply?.error, fresh, retry: () => setReply(undefined) };
}
