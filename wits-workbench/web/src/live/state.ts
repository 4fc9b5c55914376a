import { get, hello, link, messageOf, notice, post, RequestError, topic } from "../shell/connection";
import { showInsteadOf } from "../shell/layout";
import { showing } from "../shell/registry";
import { createStore, useStore } from "../shell/store";
import type { Box, Breakpoint, Clock, Moment, Pace, Picked, Row, Selection, Timeline, TimelineEvent } from "./types";

/** The number of the selected agent or tree, or 0. */
export const selected = createStore(0);
export const marker = createStore(false);
export const allMarkers = createStore(false);
export const visibleRows = createStore<number[]>([]);
export const mapView = createStore<Box | undefined>(undefined);

/** Whether the list of characters is wanted, whichever pages are on show. */
export const seeking = createStore(false);

export const directory = topic<Row[]>("directory");
export const breakpoints = topic<Breakpoint[]>("breakpoints");
export const pace = topic<Pace>("pace");
export const clock = topic<Clock>("clock");

/** The selection as it is now. For a moment after a click it is still the one before. */
export const selection = topic<Selection>("selection");

/** The event that the user has gone back to. Its moment is the one before until its own has come. */
export const past = createStore<{ event: TimelineEvent; moment?: Moment } | undefined>(undefined);

export const timeline = createStore<Timeline | undefined>(undefined);

/** The selection, with the moment that the pages show: the present one, or the one that the user has gone back to. */
export function useSelection(): (Selection & { isPast: boolean }) | undefined {
  const live = useStore(selection);
  const moment = useStore(past)?.moment;
  return live && { ...live, moment: moment ?? live.moment, isPast: Boolean(moment) };
}

export async function goBackTo(event: TimelineEvent): Promise<void> {
  past.set({ event, moment: past.get()?.moment });
  try {
    const moment = await get<Moment>("runtime/moment", { number: selected.get(), event: event.id });
    if (past.get()?.event === event) past.set({ event, moment });
  } catch (error) {
    past.set(undefined);
    notice.set(messageOf(error));
  }
}

let sending = false;
let sent = "";

/** Tells the server what this page is looking at, one request at a time so that the latest arrives last. */
async function sendViewRequest(): Promise<void> {
  const server = hello.get();
  if (sending || link.get().state !== "connected" || !server?.features.includes("runtime")) return;
  const request = {
    run: server.run,
    client: server.client,
    selected: selected.get(),
    marker: marker.get(),
    allMarkers: allMarkers.get(),
    showing: [...showing.get(), ...(seeking.get() ? ["agents"] : [])],
    rows: visibleRows.get(),
    mapView: mapView.get(),
  };
  if (JSON.stringify(request) === sent) return;
  sent = JSON.stringify(request);
  sending = true;
  await post("runtime/view", request).catch((error) => {
    // A connection that has ended is shown as such, and the next one sends the request again.
    if (!(error instanceof RequestError && [0, 404].includes(error.status))) notice.set(messageOf(error));
  });
  sending = false;
  return sendViewRequest();
}

for (const store of [hello, link, selected, marker, allMarkers, showing, seeking, visibleRows, mapView]) {
  store.subscribe(sendViewRequest);
}

selected.subscribe(() => past.set(undefined));

let shownNumber = 0;
selection.subscribe(() => {
  const now = selection.get();
  if (!now?.moment || now.number === shownNumber) return;
  shownNumber = now.number;
  if (now.tree) showInsteadOf("tree", "plan");
  else showInsteadOf("plan", "tree");
});

const timelineUpdates = topic<Timeline>("timeline");
timelineUpdates.subscribe(() => {
  const update = timelineUpdates.get();
  if (!update) past.set(undefined);
  const before = update?.fresh ? [] : (timeline.get()?.events ?? []);
  timeline.set(update && { ...update, events: [...before, ...update.events].filter(({ id }) => id > update.dropped) });
});

const pick = topic<Picked>("pick");
pick.subscribe(() => {
  // Each new connection is told the game's last pick, which must not undo a later choice.
  const picked = pick.get();
  const mark = `${hello.get()?.run} ${picked?.serial}`;
  if (!picked || sessionStorage.getItem("wits.pick") === mark) return;
  sessionStorage.setItem("wits.pick", mark);
  selected.set(picked.number);
});
