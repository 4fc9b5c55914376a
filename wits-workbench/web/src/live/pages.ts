import { Activity, CircleDot, Gamepad2, History, Map as MapIcon, Network, Route, Scale, Users } from "lucide-react";
import { topic } from "../shell/connection";
import type { Page } from "../shell/page";
import { AgentsPage } from "./AgentsPage";
import { BreakpointsPage } from "./BreakpointsPage";
import { DecisionsPage } from "./DecisionsPage";
import { GamePageView } from "./GamePageView";
import { MapPage } from "./map/MapPage";
import { PlanPage } from "./PlanPage";
import { PerformancePage } from "./performance/PerformancePage";
import { TimelinePage } from "./timeline/TimelinePage";
import { TreePage } from "./tree/TreePage";
import type { Tab } from "./types";
import "./live.css";
import "./plan.css";
import "./tree/tree.css";
import "./timeline/timeline.css";

const feature = "runtime";

export const runtimePages: Page[] = [
  { id: "agents", title: "Agents", icon: Users, feature, region: "left", component: AgentsPage },
  { id: "plan", title: "Plan", icon: Route, feature, region: "centre", component: PlanPage },
  { id: "tree", title: "Tree", icon: Network, feature, region: "centre", component: TreePage },
  { id: "map", title: "Map", icon: MapIcon, feature, region: "centre", component: MapPage },
  { id: "performance", title: "Performance", icon: Activity, feature, region: "centre", component: PerformancePage },
  { id: "decisions", title: "Decisions", icon: Scale, feature, region: "right", component: DecisionsPage },
  { id: "timeline", title: "Timeline", icon: History, feature, region: "bottom", component: TimelinePage },
  { id: "breakpoints", title: "Breakpoints", icon: CircleDot, feature, region: "bottom", component: BreakpointsPage },
];

export const gameTabs = topic<Tab[]>("gamePages");

export const gamePage = (tab: { id: string; title: string }): Page => ({
  ...tab,
  icon: Gamepad2,
  feature,
  region: "corner",
  component: GamePageView,
});
