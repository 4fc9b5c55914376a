import { confirm, EDIT, labelled, read, saveByRenaming, written } from "../design";
import { expect, pane, test } from "../harness";
import { button } from "../runtime";
import { node, nodeNames } from "../tree";

const GUARD = `keys: {alarm: flag, ammo: number, health: number}
tree:
  selector:
    - action: Shoot
      decorators:
        - {when: ammo > 1}
        - {when: health > 30}
    - action: Patrol
`;

test("Delete with no node selected leaves the tree", async ({ page, launch }) => {
  const file = written("guard.yaml", GUARD);
  await page.goto((await launch(...EDIT, file)).address);
  const tree = pane(page, "Tree file");
  await button(tree, "Delete").click();
  await expect(tree.getByRole("alert")).toContainText("Select a node first");
  expect(read(file)).toBe(GUARD);
});

test("a form's decorators merge with others of their kind in the file", async ({ page, launch, expectedInConsole }) => {
  expectedInConsole.push(/status of 409/);
  const file = written("guard.yaml", GUARD);
  await page.goto((await launch(...EDIT, file)).address);
  const tree = pane(page, "Tree file");
  const dialog = page.getByRole("dialog");
  await node(tree, "Shoot").dblclick();
  await button(dialog, "Add decorator").click();
  await page.getByRole("menuitem", { name: /^when/ }).click();
  saveByRenaming(file, GUARD.replace("    - action: Patrol", "        - {when: ammo < 9}\n$&"));
  await confirm(page);
  expect(
    read(file)
      .match(/when: [^,}]*/g)
      ?.sort(),
  ).toEqual(["alarm", "ammo < 9", "ammo > 1", "health > 30"].map((clause) => `when: ${clause}`));

  await node(tree, "Shoot").dblclick();
  await labelled(dialog.getByRole("group", { name: "decorator 2" }), "Value of clause 1").fill("50");
  const byHand = read(file).replace("        - {when: ammo > 1}\n", "");
  saveByRenaming(file, byHand);
  await confirm(page);
  expect(read(file)).toBe(byHand.replace("health > 30", "health > 50"));
});

test("Undo is not offered for what a text editor broke", async ({ page, launch }) => {
  const file = written("guard.yaml", GUARD);
  await page.goto((await launch(...EDIT, file)).address);
  const tree = pane(page, "Tree file");
  await node(tree, "Patrol").click();
  await page.keyboard.press("Delete");
  await expect(nodeNames(tree)).toHaveText(["selector", "Shoot"]);
  saveByRenaming(file, read(file).replace("ammo > 1", "amo > 1"));
  await expect(tree.getByRole("alert")).toContainText("did you mean 'ammo'?");
  await expect(tree.getByRole("alert").getByRole("button")).toHaveCount(0);
});

test("a form is not saved onto another action when its own has left the file", async ({
  page,
  launch,
  expectedInConsole,
}) => {
  expectedInConsole.push(/status of 409/);
  const file = written("guard.yaml", GUARD);
  await page.goto((await launch(...EDIT, file)).address);
  const dialog = page.getByRole("dialog");
  await node(pane(page, "Tree file"), "Patrol").dblclick();
  await labelled(dialog, "Name").fill("Rounds");
  const byHand = GUARD.replace("    - action: Patrol\n", "").replace("    - action: Shoot", "    - action: Flee\n$&");
  saveByRenaming(file, byHand);
  await button(dialog, "Save").click();
  await expect(dialog.getByRole("alert")).toContainText("no longer in the tree");
  expect(read(file)).toBe(byHand);
});
