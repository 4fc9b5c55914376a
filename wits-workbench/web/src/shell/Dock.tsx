import {
  type DockviewApi,
  DockviewReact,
  type DockviewTheme,
  type IDockviewHeaderActionsProps,
  type IDockviewPanelHeaderProps,
  type IDockviewPanelProps,
} from "dockview-react";
import { Ellipsis, PanelsTopLeft } from "lucide-react";
import { useEffect, useState } from "react";
import { Menu, type MenuItem } from "../ui/Menu";
import { Boundary, Empty } from "../ui/states";
import { WindowStatus } from "./LinkStatus";
import { manageLayout } from "./layout";
import { pages, showing } from "./registry";
import { useStore } from "./store";

const theme: DockviewTheme = { name: "wits", className: "dockview-theme-light", gap: 6 };

const usePage = (id: string) => useStore(pages).find((page) => page.id === id);

function PageFrame({ api }: IDockviewPanelProps) {
  const page = usePage(api.id);
  const [visible, setVisible] = useState(api.isVisible);
  // Observers belong to one window, so a page starts anew in another.
  const [moves, setMoves] = useState(0);
  useEffect(() => {
    const watches = [
      api.onDidVisibilityChange((event) => setVisible(event.isVisible)),
      api.onDidLocationChange(() => setMoves((count) => count + 1)),
    ];
    setVisible(api.isVisible);
    return () => {
      for (const watch of watches) watch.dispose();
    };
  }, [api]);
  useEffect(() => {
    if (!visible) return;
    showing.set([...showing.get(), api.id]);
    return () => showing.set(showing.get().toSpliced(showing.get().indexOf(api.id), 1));
  }, [api, visible]);
  if (!page) return <Empty title="This page is gone">It comes back when the game registers it again.</Empty>;
  return (
    <section className="page" aria-label={page.title}>
      {api.location.type === "popout" && <WindowStatus />}
      <Boundary key={moves}>{visible && <page.component id={page.id} />}</Boundary>
    </section>
  );
}

function Tab({ api }: IDockviewPanelHeaderProps) {
  const Icon = usePage(api.id)?.icon;
  return (
    <span className="tab">
      {Icon && <Icon aria-hidden />}
      {api.title}
    </span>
  );
}

/** Everything that dragging does, for the keyboard too. */
function TabMenu({ containerApi, group, activePanel: panel }: IDockviewHeaderActionsProps) {
  if (!panel) return null;
  const items = (): MenuItem[] => {
    const docked = group.api.location.type === "grid";
    const alone = group.panels.length === 1;
    const maximised = group.api.isMaximized();
    const others = containerApi.groups.filter((other) => other !== group && other.activePanel);
    return [
      docked
        ? { label: "Pop out", run: () => containerApi.addPopoutGroup(panel) }
        : { label: "Dock", run: () => group.api.moveTo({ position: "right" }) },
      {
        label: maximised ? "Restore" : "Maximise",
        disabled: !docked,
        run: () => (maximised ? group.api.exitMaximized() : group.api.maximize()),
      },
      { label: "Split right", disabled: alone, run: () => panel.api.moveTo({ group, position: "right" }) },
      { label: "Split down", disabled: alone, run: () => panel.api.moveTo({ group, position: "bottom" }) },
      ...others.map((other) => ({
        label: `Move beside ${other.activePanel?.title}`,
        run: () => panel.api.moveTo({ group: other }),
      })),
      { label: "Close", run: () => panel.api.close() },
    ];
  };
  return <Menu label={`Arrange ${panel.title}`} icon={Ellipsis} iconOnly items={items} />;
}

const Watermark = () => (
  <Empty icon={PanelsTopLeft} title="No page is open">
    Open one from the Pages menu.
  </Empty>
);

const components = { page: PageFrame };

export function Dock({ layoutKey }: { layoutKey: string }) {
  const [api, setApi] = useState<DockviewApi>();
  useEffect(() => api && manageLayout(api, layoutKey), [api, layoutKey]);
  return (
    <DockviewReact
      theme={theme}
      components={components}
      defaultTabComponent={Tab}
      rightHeaderActionsComponent={TabMenu}
      watermarkComponent={Watermark}
      disableFloatingGroups
      popoutUrl="popout.html"
      onReady={(event) => setApi(event.api)}
    />
  );
}
