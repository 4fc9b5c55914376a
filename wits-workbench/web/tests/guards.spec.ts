import { confirm, labelled, read, saveByRenaming, written } from "./design";
import { expect, expectAccessible, pane, show, test } from "./harness";
import { button, choose, pause, rows } from "./runtime";
import { addNode, node, nodeNames, pick, selectedNode } from "./tree";

const GAME = "dev.wits.workbench.GuardGame";

const GUARD = `keys: {ammo: number, health: number}
tree:
  selector:
    - action: Shoot
      decorators: [{when: ammo > 1, abort: both}, {when: ammo > 10, abort: both}, {cooldown: 600}]
    - action: Flee
      decorators: [{when: health < 30, abort: both}]
    - action: Patrol
`;

test("a guard's tree is built from nothing in the running game, broken, and put back", async ({ page, launch }) => {
  const file = written("guard.yaml", "tree: {selector: [{name: (empty), wait: 1}]}\n");
  await page.goto((await launch(GAME, file, written("names", "Ann"))).address);
  await choose(page, "Ann");
  await expect(pane(page, "Tree")).toContainText("(empty)");
  const editor = await show(page, "Tree file");
  const dialog = page.getByRole("dialog");
  await button(editor, "Add key").click();
  await labelled(dialog, "Name").fill("alarm");
  await confirm(page, "Add");

  await button(editor, "Add node").click();
  await expect(dialog.getByRole("option", { name: /^Shoot/ })).toBeAttached();
  await labelled(dialog, "Search kinds and actions").fill("Dance");
  await expect(dialog.getByRole("option")).toHaveCount(0);
  await pick(page, "Flee");
  await expect(nodeNames(editor)).toHaveText(["selector", "Flee"]);
  await editor.getByRole("tree").press("Enter");
  await button(dialog, "Add argument").click();
  await labelled(dialog, "Name of argument 1").fill("gait");
  await labelled(dialog, "Kind of Value of argument 1").selectOption("some text");
  await labelled(dialog, "Value of argument 1").fill("alarm");
  await button(dialog, "Add decorator").click();
  await page.getByRole("menuitem", { name: /^when/ }).click();
  await labelled(dialog, "Aborts").selectOption("both");
  await button(dialog, "Add service").click();
  await expectAccessible(page);
  await confirm(page);
  expect(read(file)).toContain(
    `{action: Flee, with: {gait: "alarm"}, decorators: [{when: alarm, abort: both}], services: [{run: Scan, every: 0.5}]}`,
  );

  await addNode(editor, "sequence");
  await button(editor, "Add node").click();
  await pick(page, "shout");
  await labelled(dialog, "shout").fill("Halt");
  await labelled(dialog, "times").fill("2");
  await button(dialog, "Add decorator").click();
  await page.getByRole("menuitem", { name: /^check/ }).click();
  await expect(labelled(dialog, "Aborts").getByRole("option")).toHaveCount(2);
  await confirm(page, "Add");
  await addNode(editor, "Patrol");

  const doing = rows(page).first();
  await expect(doing).toContainText("Patrol");
  await labelled(await show(page, "Tree"), "alarm").selectOption("true");
  await expect(doing).toContainText("Flee");
  await show(page, "Tree file");
  const whole = read(file);
  await node(editor, "Flee").click();
  await page.keyboard.press("Delete");
  await expect(doing).toContainText("Patrol");
  await button(editor, "Undo").click();
  await expect(doing).toContainText("Flee");
  expect(read(file)).toBe(whole);
});

test("the tree pages say only what is so", async ({ page, launch }) => {
  const file = written("guard.yaml", GUARD);
  await page.goto((await launch(GAME, file, written("names", "Ann"))).address);
  await choose(page, "Ann");
  const tree = pane(page, "Tree");
  const write = async (key: string, value: string) => {
    await tree.getByRole("textbox", { name: key }).fill(value);
    await page.keyboard.press("Enter");
  };
  await write("ammo", "20");
  await expect(node(tree, "Shoot")).toContainText("running");
  await pause(page);
  await write("ammo", "5");
  await write("health", "29.9996");
  await button(page, "Step").click();
  await expect(tree.locator(".to-blame")).toContainText("when ammo > 10");
  await expect(node(tree, "Shoot")).toContainText("aborted");
  await expect(tree.getByRole("textbox", { name: "health" })).toHaveValue("29.9996");
  await write("ammo", "20");
  await button(page, "Resume").click();
  await expect(tree).toContainText(/Shoot would come first, but its cooldown has \d+/);

  const editor = await show(page, "Tree file");
  saveByRenaming(file, `${GUARD}    - action: Shoot\ndry_run: {tick: soon}\n`);
  await expect(editor.getByText("The dry run has errors")).toBeVisible();
  await expect(editor.getByText("Reloaded in the game")).toBeVisible();
  await expect(editor).not.toContainText("last good version");
  const running = ["selector", "Shoot", "Flee", "Patrol", "Shoot"];
  await expect(nodeNames(editor)).toHaveText(running);
  saveByRenaming(file, GUARD.replace("Patrol", "Dance"));
  await expect(editor.getByRole("alert")).toContainText("bound no action 'Dance'");
  await expect(nodeNames(editor)).toHaveText(running);
  saveByRenaming(file, `${GUARD}shared: [ammo]\n`);
  await expect(editor.getByRole("alert")).toContainText("ammo");
  await expect(nodeNames(editor)).toHaveText(running);
});

test("breakpoints and the selection follow names through an edit and a restart", async ({
  page,
  launch,
  expectedInConsole,
}) => {
  expectedInConsole.push(/net::ERR_|status of 500|willReadFrequently/);
  const file = written("guard.yaml", GUARD);
  const names = written("names", "Ann\nBob\nCy");
  const game = await launch(GAME, file, names);
  await page.goto(game.address);
  const tree = pane(page, "Tree");
  for (const name of ["Cy", "Ann"]) {
    await choose(page, name);
    await expect(tree.getByRole("heading", { name })).toBeVisible();
    await button(tree, "Breakpoint on Patrol").click();
  }
  saveByRenaming(file, GUARD.replace("    - action: Patrol", "    - {wait: 1, decorators: [{when: ammo > 0}]}\n$&"));
  await expect(page.getByText(/Breakpoint: .* started Patrol/)).toBeVisible();
  await button(page, "Resume").click();

  const map = await show(page, "Map");
  const redAt = (part: number) =>
    map.locator("canvas").evaluate((canvas: HTMLCanvasElement, share) => {
      const [width, height] = [Math.ceil(canvas.width * share), Math.ceil(canvas.height * share)];
      const pixels =
        canvas.getContext("2d")?.getImageData((canvas.width - width) / 2, (canvas.height - height) / 2, width, height)
          .data ?? [];
      return [...pixels].some((value, at) => at % 4 === 0 && value === 255 && pixels[at + 1] === 0);
    }, part);
  for (let closer = 0; closer < 8; closer++) await button(map, "Zoom in").click();
  await expect.poll(() => redAt(1)).toBe(false);
  await button(map, "Follow the selection").click();
  await expect.poll(() => redAt(0.01)).toBe(true);
  await button(map, "Follow the selection").click();
  for (let away = 0; away < 8; away++) await map.locator("canvas").press("ArrowDown");

  await button(page, "Break").click();
  await expect(page.getByText("no keys")).toBeVisible();
  saveByRenaming(names, "Bob\nAnn");
  await game.restart();
  await expect(page.getByRole("option", { selected: true })).toContainText("Ann#2");
  await expect(page.locator(".app > .banner")).toHaveCount(0);
  await expect.poll(() => redAt(1)).toBe(true);
  await button(page, "1 breakpoint not armed").click();
  await expect(pane(page, "Breakpoints").getByRole("row")).toContainText([
    "Character",
    /Ann #2guard: PatrolArmed/,
    /Cyguard: PatrolNot armed/,
  ]);
});

test("lists hold still while they are read, and Back to now fits a narrow window", async ({ page, launch }) => {
  const file = written("guard.yaml", "tree: {sequence: [{wait: 0.1}, {wait: 0.2}]}");
  await page.setViewportSize({ width: 1024, height: 700 });
  await page.goto((await launch(GAME, file, written("names", "Ann\nBob"))).address);
  await choose(page, "Bob");
  await button(page, "Dismiss the first soon").press("Enter");
  await expect(rows(page)).toContainText(["gone", "Bob"]);
  const timeline = pane(page, "Timeline");
  await timeline.getByRole("option").first().hover();
  await expect(rows(page)).toHaveCount(1);
  await expect(timeline).toContainText(/Held still: \d+ newer/);
  const top = await timeline.getByRole("option").first().innerText();
  const held = await timeline.locator(".event-count").innerText();
  await expect(timeline.locator(".event-count")).not.toHaveText(held);
  expect(await timeline.getByRole("option").first().innerText()).toBe(top);
  await button(pane(page, "Tree"), "Breakpoint on wait 0.1 s").click();
  await expect(button(page, "Resume")).toBeVisible();
  await timeline.getByRole("option").first().click();
  await expect(button(page, "Back to now")).toBeInViewport({ ratio: 1 });
});

test("nothing says that the workbench is not running once it is back", async ({ page, launch, expectedInConsole }) => {
  expectedInConsole.push(/net::ERR_/);
  const server = await launch(GAME, written("guard.yaml", GUARD), written("names", "Ann"));
  await page.goto(server.address);
  const tree = await show(page, "Tree file");
  await node(tree, "Patrol").click();
  await page.keyboard.press("Delete");
  await expect(selectedNode(tree)).toContainText("Flee");
  await server.stop();
  await expect(page.getByText("Disconnected")).toBeVisible();
  await expect(tree).not.toContainText(/reach the game|Reloaded/);
  await button(tree, "Undo").click();
  await button(tree, "Delete").click();
  await button(tree, "Add key").click();
  await labelled(page.getByRole("dialog"), "Name").fill("night");
  await page.keyboard.press("Enter");
  const notices = page.getByText("The workbench is not running.");
  await expect(notices).toHaveCount(3);
  await server.restart();
  await expect(page.getByText("Connected", { exact: true })).toBeVisible();
  await expect(notices).toHaveCount(0);
  await confirm(page, "Add");
});
