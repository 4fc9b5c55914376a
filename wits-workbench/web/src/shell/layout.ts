import type { AddPanelPositionOptions, DockviewApi } from "dockview-react";
import type { Page, Region } from "./page";
import { pages } from "./registry";

interface Saved {
  layout: ReturnType<DockviewApi["toJSON"]>;
  /** The pages that have had a tab. One of these with none was closed on purpose. */
  seen: string[];
}

const BUILDING_ORDER: Region[] = ["centre", "left", "right", "bottom", "corner"];

let dock: DockviewApi | undefined;
let seen = new Set<string>();

function tabIn(region: Region) {
  return pages
    .get()
    .filter((page) => page.region === region)
    .map((page) => dock?.getPanel(page.id))
    .find((panel) => panel?.api.location.type === "grid");
}

function positionFor(region: Region): AddPanelPositionOptions | undefined {
  const neighbour = tabIn(region);
  if (neighbour) return { referencePanel: neighbour, direction: "within" };
  if (region === "centre") return undefined;
  if (region === "left" || region === "right") return { direction: region };
  const above = tabIn(region === "bottom" ? "centre" : "left");
  return above ? { referencePanel: above, direction: "below" } : { direction: "below" };
}

function addTab(page: Page): void {
  const first = !tabIn(page.region);
  seen.add(page.id);
  dock?.addPanel({
    id: page.id,
    title: page.title,
    component: "page",
    position: positionFor(page.region),
    inactive: !first,
    initialHeight: first ? innerHeight * (page.region === "corner" ? 0.38 : 0.32) : undefined,
  });
  if (first && (page.region === "left" || page.region === "right")) {
    tabIn("left")?.group.api.setSize({ width: Math.max(250, innerWidth * 0.17) });
    tabIn("right")?.group.api.setSize({ width: Math.max(330, innerWidth * 0.24) });
  }
}

function addNewPages(): void {
  for (const region of BUILDING_ORDER) {
    for (const page of pages.get()) {
      if (page.region === region && !seen.has(page.id) && !dock?.getPanel(page.id)) addTab(page);
    }
  }
}

/** Brings a page's tab to the front, opening it if it was closed. */
export function showPage(id: string): void {
  const page = pages.get().find((each) => each.id === id);
  if (page && !dock?.getPanel(id)) addTab(page);
  dock?.getPanel(id)?.api.setActive();
}

/** Brings one page to the front if it is hidden by another in particular, and leaves the keyboard where it is. */
export function showInsteadOf(id: string, other: string): void {
  const panel = dock?.getPanel(id);
  if (panel?.group.activePanel?.id === other) panel.group.model.openPanel(panel, { skipSetGroupActive: true });
}

function drop(id: string): void {
  seen.delete(id);
  dock?.getPanel(id)?.api.close();
}

export function resetLayout(): void {
  dock?.clear();
  seen = new Set();
  addNewPages();
}

/** Fills the dock from the layout saved under a key, or the default one, and keeps it saved. Returns how to stop. */
export function manageLayout(api: DockviewApi, key: string): () => void {
  dock = api;
  try {
    const saved: Saved = JSON.parse(localStorage.getItem(key) ?? "");
    seen = new Set(saved.seen);
    api.fromJSON(saved.layout);
    // The last program on this port may have had other pages. A game's own are named a little later.
    for (const { id } of api.panels)
      if (!id.startsWith("game:") && !pages.get().some((page) => page.id === id)) drop(id);
    addNewPages();
  } catch {
    resetLayout();
  }
  let leaving = false;
  const save = () => {
    if (!leaving) localStorage.setItem(key, JSON.stringify({ layout: api.toJSON(), seen: [...seen] } satisfies Saved));
  };
  // Leaving closes the popped-out windows, which is no change of layout.
  const leave = () => {
    save();
    leaving = true;
  };
  addEventListener("beforeunload", leave, { capture: true });
  let before = pages.get();
  const unsubscribe = pages.subscribe(() => {
    for (const { id } of before.filter((old) => !pages.get().some((page) => page.id === old.id))) drop(id);
    before = pages.get();
    addNewPages();
  });
  const saving = api.onDidLayoutChange(save);
  return () => {
    removeEventListener("beforeunload", leave, { capture: true });
    unsubscribe();
    saving.dispose();
  };
}
