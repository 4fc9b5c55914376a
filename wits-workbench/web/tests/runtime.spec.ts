import { expect, expectAccessible, pane, show, test } from "./harness";
import { button, choose, pause, rows, tick } from "./runtime";

const CAMP = "dev.wits.workbench.CampGame";
const MARKUP = "<img src=x onerror=alert(1)><b>Bold</b>";

test("10,000 agents scroll and search, with only the rows on show in the page", async ({ page, launch }) => {
  await page.goto((await launch(CAMP, "10000")).address);
  const agents = pane(page, "Agents");
  await expect(agents).toContainText("10,002 agents");
  await agents.getByRole("listbox").evaluate((list) => list.scrollTo(0, list.scrollHeight / 2));
  await expect(rows(page).filter({ hasText: "Extra 5002" })).toContainText("idle");
  expect(await rows(page).count()).toBeLessThan(40);
  await agents.getByRole("searchbox").fill("extra 987");
  await expect(agents).toContainText("11 of 10,002 agents");
  await agents.getByRole("listbox").press("End");
  await expect(pane(page, "Plan").getByRole("heading", { name: /Extra 9879 .* has nothing to do/ })).toBeVisible();
});

test("a search that gave up is told apart from no plan, and a run of steps is one entry", async ({ page, launch }) => {
  await page.goto((await launch("dev.wits.workbench.MillGame", "0")).address);
  await choose(page, "Miller");
  await expect(await show(page, "Plan")).toContainText("Order would come first, but its search gave up");
  const decisions = pane(page, "Decisions");
  await expect(decisions).toContainText("Why the search gave up");
  await expect(decisions).toContainText("Sew ×40");
  await expect(decisions).not.toContainText("no plan");
});

test("a goal with no plan says why, and markup stays text", async ({ page, launch, expectedInConsole }) => {
  await page.goto((await launch(CAMP, "0")).address);

  await test.step("the map selects", async () => {
    await (await show(page, "Map")).locator("canvas").click();
    await expect(rows(page).first()).toHaveAttribute("aria-selected", "true");
  });

  await test.step("why no plan, and the trace", async () => {
    await expect(await show(page, "Plan")).toContainText("Warm would come first, but could not be planned.");
    const decisions = pane(page, "Decisions");
    await expect(decisions.locator(".blockers").first()).toContainText("has_flint");
    await expect(decisions).toContainText("Beg · its check says no");
    await decisions.getByRole("checkbox", { name: "Trace searches" }).click();
    await expect(decisions.locator(".trace").last()).toContainText("Roast");
    await expectAccessible(page);
  });

  await test.step("markup", async () => {
    await choose(page, MARKUP);
    await expect(pane(page, "Plan").getByRole("heading").first()).toContainText(MARKUP);
    await expect(page.getByRole("tab", { name: MARKUP })).toBeVisible();
    await expect((await show(page, "Camp")).getByRole("cell")).toHaveText(MARKUP);
    await button(page, "Pick the guard").click();
    await expect(pane(page, "Tree").getByRole("textbox", { name: "orders" })).toHaveValue(MARKUP);
    await expect(page.locator("main").locator("img, b")).toHaveCount(0);
  });

  await test.step("the blackboard keeps a refused value on screen", async () => {
    expectedInConsole.push(/status of 400/);
    const tree = pane(page, "Tree");
    await tree.getByRole("textbox", { name: "health" }).fill("lots");
    await page.keyboard.press("Enter");
    await expect(tree.getByRole("alert")).toContainText("'health' holds a number");
    await expect(tree.getByRole("textbox", { name: "health" })).toHaveValue("lots");
    await tree.getByRole("combobox", { name: "alarm" }).selectOption("true");
    await expect(tree).toContainText(/Flee aborted Patrol .* when alarm took over/);
  });

  await test.step("the game's page", async () => {
    expectedInConsole.push(/status of 500/);
    await page.getByRole("checkbox", { name: "Show all markers" }).check();
    await expect(pane(page, "Camp")).toContainText("Marked true");
    await button(page, "Remove the spare page").click();
    await expect(page.getByRole("tab", { name: MARKUP })).toHaveCount(0);
    await button(page, "Break").click();
    await expect(page.getByRole("alert").first()).toContainText("IllegalStateException: no fire");
  });
});

test("a dragged tab and a closed one stay so after a reload", async ({ page, launch }) => {
  await page.goto((await launch(CAMP, "0")).address);
  const tab = (name: string) => page.getByRole("tab", { name, exact: true });
  const besideDecisions = page
    .getByRole("tablist")
    .filter({ has: tab("Decisions") })
    .getByRole("tab");
  await tab("Map").dragTo(pane(page, "Decisions"));
  await expect(besideDecisions).toHaveText(["Decisions", "Map"]);
  await button(page, "Arrange Timeline").press("Enter");
  await page.getByRole("menuitem", { name: "Close" }).press("Enter");
  await page.reload();
  await expect(besideDecisions).toHaveText(["Decisions", "Map"]);
  await expect(tab("Timeline")).toHaveCount(0);
  await show(page, "Reset layout");
  await expect(besideDecisions).toHaveText(["Decisions"]);
  await expect(tab("Timeline")).toBeVisible();
});

test("a character with a plan and a tree has one row, and arrow keys set no breakpoint", async ({ page, launch }) => {
  await page.goto((await launch(CAMP, "0")).address);
  await choose(page, "Cook");
  const plan = pane(page, "Plan");
  await expect(button(plan, "Show its tree")).toBeVisible();
  await expect(pane(page, "Agents")).toContainText("2 agents and 1 tree");
  await expect(rows(page).filter({ hasText: "Cook" })).toHaveCount(1);
  for (let press = 0; press < 2; press++) await plan.getByRole("combobox").press("ArrowDown");
  await button(plan, "Set breakpoint").click();
  await expect(plan.locator(".breakpoint-chip")).toHaveText(["Roast"]);
});

test("sixteen tabs work, and a pause or a game that does not answer shows in every window", async ({
  page,
  context,
  launch,
}) => {
  const game = await launch(CAMP, "0");
  await page.goto(game.address);
  await pause(page);
  const tabs = await Promise.all(Array.from({ length: 15 }, () => context.newPage()));
  for (const tab of tabs) {
    // Small windows spare the machine.
    await tab.setViewportSize({ width: 500, height: 200 });
    await tab.goto(game.address);
    await expect(tab.getByText("Connected", { exact: true })).toBeVisible();
  }

  const before = await tick(page);
  await button(tabs[14] ?? page, "Step").click();
  await expect.poll(() => tick(page)).toBe(before + 1);
  await Promise.all(tabs.map((tab) => tab.close()));

  const opened = page.waitForEvent("popup");
  await button(page, "Arrange Decisions").click();
  await page.getByRole("menuitem", { name: "Pop out" }).click();
  const popup = await opened;
  await expect(popup.getByText("Paused.")).toBeVisible();

  game.freeze(true);
  for (const window of [page, popup]) await expect(window.getByText("The game is not answering.")).toBeVisible();
  game.freeze(false);
  await expect(page.getByText("Connected", { exact: true })).toBeVisible();
});

test("who is stuck, who has claimed what, and orders are shown, and a pause is no latency", async ({
  page,
  launch,
}) => {
  await page.goto((await launch("dev.wits.workbench.OrchardGame")).address);
  await pane(page, "Agents").getByRole("searchbox").fill("stuck");
  await choose(page, "Bob");
  const plan = pane(page, "Plan");
  await expect(plan).toContainText("It was stuck on Push for Leave");
  await expect(plan).toContainText(/Push failed \d+ times · left out for/);
  await expect(pane(page, "Decisions")).toContainText("claimed, the old tree by Ann");

  await pause(page);
  const performance = await show(page, "Performance");
  const tile = (name: string) => performance.locator(".tile").filter({ hasText: name }).locator("dd").first();
  await expect(tile("Stuck or dithering")).toHaveText("1");
  await button(page, "Order a rest").click();
  await button(performance, "Reset samples").click();
  await button(page, "Step").click();
  await expect(tile("Queue")).toHaveText("1");
  await expect(performance).toContainText(/ ([5-9]|\d\d) samples/);
  await button(page, "Resume").click();
  await expect(
    performance
      .getByRole("row", { name: /^Latency/ })
      .getByRole("cell")
      .last(),
  ).toHaveText(/\d [mµ]s$/);
  await show(page, "Plan");
  await expect(plan).toContainText("The game ordered Rest.");
  await expect(plan).toContainText(/Orders.*Rest.*being carried out/);
});
