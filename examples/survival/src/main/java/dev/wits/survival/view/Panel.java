package dev.wits.survival.view;

import dev.wits.agent.Agent;
import dev.wits.agent.Plan;
import dev.wits.agent.Report;
import dev.wits.domain.Goal;
import dev.wits.survival.Game;
import dev.wits.survival.world.Good;
import dev.wits.survival.world.Tally;
import dev.wits.survival.world.Tally.Deed;
import dev.wits.survival.world.Villager;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The side panel, drawn from the top down: the selected villager or else everyone in view, and then the keys. */
final class Panel {
    static final int WIDTH = 300;

    private static final int BACKGROUND = 0x1d222dff;
    private static final int CARD = 0x2a3140ff;
    private static final int TEXT = 0xf0ece2ff;
    private static final int FAINT = 0x98a1b3ff;
    private static final int ROW = 22;
    private static final int FOOTER = 150;

    private final Game game;
    private final Pen pen;
    private final Type type;
    private double left;
    private double right;
    private double y;

    Panel(Game game, Pen pen, Type type) {
        this.game = game;
        this.pen = pen;
        this.type = type;
    }

    void draw(int windowWidth, int windowHeight, @Nullable Villager selected, List<Villager> inView) {
        left = windowWidth - WIDTH + 20;
        right = windowWidth - 20;
        y = windowHeight - 34;
        pen.pixels();
        pen.box(BACKGROUND, windowWidth - WIDTH, 0, WIDTH, windowHeight);
        if (selected == null) village(inView);
        else villager(selected);
        keys();
    }

    private void village(List<Villager> inView) {
        type.title.draw("The village", TEXT, left, y);
        type.body.draw("Click a villager to see its plan.", FAINT, left, y -= 26);
        heading("SO FAR");
        Tally tally = game.world().tally();
        figure("Cooked meals", tally.of(Deed.COOKED_MEALS));
        figure("Raw meals", tally.of(Deed.RAW_MEALS));
        figure("Drinks", tally.of(Deed.DRINKS));
        figure("Monsters killed", tally.of(Deed.MONSTERS_KILLED));
        figure("Retreats", tally.of(Deed.RETREATS));
        heading("VILLAGERS");
        for (Villager villager : inView) {
            Thought thought = game.minds().agentOf(villager).map(Thought::of).orElse(null);
            if (thought == null || y < FOOTER + 2 * ROW) continue;
            y -= ROW + 4;
            pen.circle(Figures.tunic(villager), left + 5, y, 5);
            type.bold.draw(villager.name(), TEXT, left + 17, y);
            type.small.draw(thought.what(), TEXT, left + 82, y);
            type.smallBold.drawRight(thought.why(), thought.colour(), right, y);
        }
    }

    private void figure(String name, int count) {
        type.body.draw(name, FAINT, left, y -= ROW);
        type.bold.drawRight(String.valueOf(count), TEXT, right, y);
    }

    private void villager(Villager villager) {
        Agent<Villager> agent = game.minds().agentOf(villager).orElse(null);
        pen.roundBox(0x4f7d4cff, left, y - 54, 70, 70, 12);
        pen.origin(left + 28, y - 43, 27, false);
        if (agent == null) Scenery.grave(pen);
        else Figures.villager(pen, villager, game.world().time());
        pen.pixels();
        type.title.draw(villager.name(), TEXT, left + 84, y);
        if (agent == null) {
            type.body.draw("Has died", FAINT, left + 84, y - 25);
            return;
        }
        Thought thought = Thought.of(agent);
        type.body.draw(thought.what(), TEXT, left + 84, y - 25);
        type.bold.draw(thought.why(), thought.colour(), left + 84, y - 44);
        y -= 56;
        need("Health", villager.health(), 0xe5605aff);
        need("Food", villager.satiety(), 0xe89a3aff);
        need("Water", villager.water(), 0x4aa5e8ff);
        inventory(villager);
        Plan plan = agent.currentPlan().orElse(null);
        goals(agent, plan);
        if (plan != null) plan(plan);
    }

    private void need(String name, double value, int colour) {
        type.body.draw(name, FAINT, left, y -= ROW);
        pen.gauge(colour, left + 56, y - 4, right - left - 90, 8, value / 100);
        type.body.drawRight(String.valueOf(Math.round(value)), TEXT, right, y);
    }

    private void inventory(Villager villager) {
        y -= 38;
        double x = left;
        for (Good good : Good.values()) {
            slot(x, villager.count(good), () -> Scenery.good(pen, good, 0, 0));
            x += 53;
        }
        slot(x, villager.hasSpear() ? 1 : 0, () -> Figures.spear(pen, -0.2, -0.2, 0.8));
        y -= 10;
    }

    private void slot(double x, int count, Runnable picture) {
        pen.roundBox(CARD, x, y - 18, 48, 36, 7);
        pen.origin(x + 18, y, x > right - 60 ? 19 : 32, false);
        picture.run();
        pen.pixels();
        type.bold.draw(String.valueOf(count), TEXT, x + 35, y - 6);
        if (count == 0) pen.roundBox(Pen.fade(BACKGROUND, 0.65), x, y - 18, 48, 36, 7);
    }

    /** Lists what it wants now, most urgent first, so that the goal in hand is seen to beat the others. */
    private void goals(Agent<Villager> agent, @Nullable Plan plan) {
        heading("GOALS");
        type.small.drawRight("priority", FAINT, right, y);
        List<Goal> wanted = agent.domain().goalsToTry(agent);
        for (int row = 0; row < 4; row++) {
            y -= ROW;
            if (row >= wanted.size()) continue;
            Goal goal = wanted.get(row);
            boolean inHand = plan != null && plan.goal().name().equals(goal.name());
            if (inHand) pen.roundBox(Thought.colourOf(goal.name()), left - 8, y - 10, right - left + 16, 21, 6);
            Type.Face face = inHand ? type.bold : type.body;
            double end = face.draw(goal.name(), inHand ? 0xffffffff : FAINT, left, y);
            if (!inHand) type.small.draw(whyNot(agent, goal), 0xd8b25aff, end + 8, y);
            face.drawRight(String.valueOf(Math.round(goal.priorityIn(agent))), inHand ? 0xffffffff : FAINT, right, y);
        }
    }

    private static String whyNot(Agent<Villager> agent, Goal goal) {
        Report.Verdict verdict = agent.lastReport().stream()
                .flatMap(report -> report.goals().stream())
                .filter(entry -> entry.goal().equals(goal))
                .map(Report.Entry::verdict)
                .findFirst()
                .orElse(Report.Verdict.OUTRANKED);
        return switch (verdict) {
            case NO_SUBJECT -> "left to others";
            case NO_PLAN -> "no plan";
            case LIMIT -> "search gave up";
            case SEARCHING -> "searching";
            default -> "";
        };
    }

    private void plan(Plan plan) {
        heading("PLAN");
        type.small.drawRight("cost " + tenths(plan.cost()), FAINT, right, y);
        int colour = Thought.colourOf(plan.goal().name());
        double row = Math.min(ROW, (y - FOOTER - 12) / plan.steps().size());
        for (int i = 0; i < plan.steps().size(); i++) {
            y -= row;
            boolean running = i == plan.position();
            boolean done = i < plan.position();
            if (running) pen.roundBox(CARD, left - 8, y - 10, right - left + 16, 21, 6);
            pen.circle(done || running ? colour : FAINT, left + 5, y, running ? 5 : 3.5);
            if (i > plan.position()) pen.circle(BACKGROUND, left + 5, y, 2.2);
            Type.Face face = running ? type.bold : type.body;
            double end = face.draw(plan.steps().get(i).name(), done ? FAINT : TEXT, left + 18, y);
            if (running && plan.moving()) type.small.draw("on the way", FAINT, end + 8, y);
            type.body.drawRight(tenths(plan.stepCosts().get(i)), FAINT, right, y);
        }
    }

    private static String tenths(double number) {
        return String.format(Locale.ROOT, "%.1f", number);
    }

    private void heading(String text) {
        type.smallBold.draw(text, FAINT, left, y -= 34);
        pen.box(CARD, left, y - 10, right - left, 1);
        y -= 2;
    }

    private void keys() {
        pen.box(0x171b24ff, left - 20, 0, WIDTH, FOOTER);
        long seconds = (long) game.world().time();
        String speed = BigDecimal.valueOf(game.speed()).stripTrailingZeros().toPlainString();
        y = FOOTER - 22;
        type.bold.draw(String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60), TEXT, left, y);
        if (game.wits().isPaused()) type.bold.drawRight("Paused", 0xffd84aff, right, y);
        else type.body.drawRight("Speed " + speed + "×", FAINT, right, y);
        keyRow("H", "Make hungry", "J", "Make starving");
        keyRow("M", "Send monster", "Space", "Pause");
        keyRow("+", "Faster", "-", "Slower");
        type.small.draw("Drag to look around, scroll to zoom.", FAINT, left, y - 26);
    }

    private void keyRow(String key, String does, String otherKey, String otherDoes) {
        y -= 27;
        key(left, key, does);
        key(left + 136, otherKey, otherDoes);
    }

    private void key(double x, String key, String does) {
        double width = Math.max(22, type.smallBold.width(key) + 12);
        pen.roundBox(0x3a4356ff, x, y - 10, width, 20, 5);
        type.smallBold.drawCentred(key, TEXT, x + width / 2, y);
        type.body.draw(does, FAINT, x + width + 7, y);
    }
}
