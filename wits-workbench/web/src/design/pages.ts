import { BookOpen, FilePlus, FlaskConical, ListTree } from "lucide-react";
import type { Page } from "../shell/page";
import { DefinitionsPage } from "./definitions/DefinitionsPage";
import { NewFilePage } from "./NewFilePage";
import { PreviewPage } from "./preview/PreviewPage";
import { TreeFilePage } from "./tree/TreeFilePage";
import "./design.css";
import "./preview/preview.css";
import "./definitions/definitions.css";
import "./tree/tree-file.css";

const region = "centre";

export const designPages: Page[] = [
  { id: "new-file", title: "New file", icon: FilePlus, feature: "new", region, component: NewFilePage },
  { id: "preview", title: "Preview", icon: FlaskConical, feature: "domain", region, component: PreviewPage },
  { id: "definitions", title: "Definitions", icon: BookOpen, feature: "domain", region, component: DefinitionsPage },
  { id: "tree-file", title: "Tree file", icon: ListTree, feature: "tree", region, component: TreeFilePage },
];
