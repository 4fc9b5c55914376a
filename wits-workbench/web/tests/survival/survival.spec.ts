import { expect, expectAccessible, pane, show, test } from "../harness";
import { button, choose, pause, rows, stepUntil, tick } from "../runtime";

const DEMO = ["dev.wits.survival.launcher.Demo", "--headless", "--fixed", "--agents=1", "--deterministic"] as const;

test("a starving villager's plan changes, with the reason, and the timeline leads back", async ({ page, launch }) => {
  await page.goto((await launch(...DEMO)).address);
  const plan = pane(page, "Plan");
  await expect(plan).toContainText("Choose a character");
  await choose(page, "Ada");
  await expect(plan.getByRole("heading", { name: /Ada #\d+ is doing/ })).toBeVisible();
  await pause(page);
  await stepUntil(page, plan.getByRole("list", { name: "Steps" }));

  await button(pane(page, "Village"), "Make starving").click();
  await stepUntil(page, plan.getByText("SatisfyHunger has priority 200 when starving"));
  await expect(plan.getByRole("list", { name: "Steps" })).toContainText(/Eat\w+Meat/);
  const decisions = pane(page, "Decisions");
  await expect(decisions.getByRole("button", { name: /SatisfyHunger.*chosen/ })).toBeVisible();
  await expect(decisions).toContainText("Priority 200 when starving");
  await expect(decisions.locator("[aria-busy=false]").first()).toContainText("Alternatives");

  const events = pane(page, "Timeline").getByRole("listbox");
  await pane(page, "Timeline").getByRole("searchbox").fill("starving");
  await expect(events.getByRole("option").first()).toContainText("false → true");
  await pane(page, "Timeline").getByRole("searchbox").clear();
  const starving = plan.locator(".facts div").filter({ hasText: "starving" });
  await events.press("End");
  await expect(starving).toContainText("false");
  await expect(page.getByText(/Showing tick \d+/)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Back to now").click();
  await expect(starving).toContainText("true");
});

test("a monster's tree aborts a branch, stops on a breakpoint and steps", async ({ page, launch }) => {
  await page.goto((await launch(...DEMO)).address);
  await pause(page);
  await choose(page, "Ada");
  // She then has no time to fight.
  await button(pane(page, "Village"), "Make starving").click();
  await button(pane(page, "Village"), "Send a monster").click();
  await pane(page, "Agents").getByRole("searchbox").fill("monster");
  await choose(page, "monster");
  const tree = pane(page, "Tree");
  await button(tree, "Breakpoint on Hunt").click();
  await expect(button(tree, "Breakpoint on Hunt")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Resume").click();
  await expect(page.getByText(/Breakpoint: .* started Hunt/)).toBeVisible();
  await expect(tree.getByRole("heading", { name: /in Hunt/ })).toBeVisible();
  await expect(tree.getByRole("textbox", { name: "prey" })).toHaveValue("Ada");

  const stoppedAt = await tick(page);
  await button(tree, "Unset prey").click();
  await expect(tree.getByRole("textbox", { name: "prey" })).toHaveValue("");
  await button(page, "Step").click();
  await expect.poll(() => tick(page)).toBe(stoppedAt + 1);
  await expect(tree).toContainText("Hunt was aborted 0.0 s ago: when prey is set stopped passing");
  await expect(tree.locator(".tree-node.active")).toContainText(["selector", "Patrol", "Roam"]);
  await expect(pane(page, "Timeline").getByRole("option", { name: /aborted.*stopped passing/ })).toBeVisible();
  await expectAccessible(page);
});

test("samples reset, a popped-out tab outlives a reload, and a restarted game is found", async ({
  page,
  launch,
  expectedInConsole,
}) => {
  const game = await launch(...DEMO);
  await page.goto(game.address);
  const performance = await show(page, "Performance");
  const searches = performance.locator(".tile").filter({ hasText: "Searches" }).locator("dd").first();
  await expect(searches).not.toHaveText("0");
  await pause(page);
  await expectAccessible(page);
  await button(performance, "Reset samples").click();
  await expect(searches).toHaveText("0");

  const opened = page.waitForEvent("popup");
  await button(page, "Arrange Performance").click();
  await page.getByRole("menuitem", { name: "Pop out" }).click();
  await expect(pane(await opened, "Performance").getByText("Tick time")).toBeVisible();
  const reopened = page.waitForEvent("popup");
  await page.reload();
  const popup = await reopened;
  await expect(pane(popup, "Performance").getByText("Tick time")).toBeVisible();
  await expect(page.getByRole("tab", { name: "Performance" })).toHaveCount(0);
  await popup.close({ runBeforeUnload: true });
  await expect(page.getByRole("tab", { name: "Performance" })).toBeVisible();

  expectedInConsole.push(/net::ERR_/);
  await expect(rows(page).first()).toContainText("Ada");
  // The game stops before it has heard of the click.
  await page.route("**/runtime/view*", (route) => route.abort());
  await choose(page, "Ada");
  await game.stop();
  await page.unrouteAll();
  await expect(page.getByText("The game has stopped.")).toBeVisible();
  await expect(rows(page).first()).toContainText("Ada");
  await game.restart();
  await expect(page.getByText("The game has stopped.")).toBeHidden();
  await expect(button(page, "Pause")).toBeEnabled();
  await expect(button(pane(page, "Village"), "Make hungry")).toBeVisible();
});

test("a switch to Defend is put down to the alarm", async ({ page, launch }) => {
  await page.goto((await launch(...DEMO)).address);
  await choose(page, "Ada");
  const plan = pane(page, "Plan");
  await plan.getByRole("combobox").selectOption("Attack");
  await button(plan, "Set breakpoint").click();
  await button(pane(page, "Village"), "Send a monster").click();
  await expect(plan).toContainText(/Defend.*alarm became true/);
});
