import type { Locator, Page } from "@playwright/test";
import { labelled } from "./design";
import { expect } from "./harness";
import { button } from "./runtime";

export const nodeNames = (within: Locator) => within.getByRole("treeitem").locator(".node-parts > strong");

export const node = (within: Locator, name: string) =>
  within
    .getByRole("treeitem")
    .filter({ has: within.page().getByText(name, { exact: true }) })
    .first();

export const selectedNode = (within: Locator) => within.getByRole("treeitem", { selected: true });

/** Picks from the list that "Add node" or "Wrap in" has opened. */
export async function pick(page: Page, name: string): Promise<void> {
  await labelled(page.getByRole("dialog"), "Search kinds and actions").fill(name);
  await page.keyboard.press("Enter");
}

/** Adds a node that needs no form, at the selected one. */
export async function addNode(tree: Locator, name: string): Promise<void> {
  await button(tree, "Add node").click();
  await pick(tree.page(), name);
  await expect(selectedNode(tree)).toContainText(name);
}
