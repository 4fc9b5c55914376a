package dev.wits.survival;

import dev.wits.agent.Agent;
import dev.wits.agent.Plan;
import dev.wits.domain.Goal;
import dev.wits.survival.launcher.Headless;
import dev.wits.survival.world.Item;
import dev.wits.survival.world.Monster;
import dev.wits.survival.world.Thing;
import dev.wits.survival.world.Villager;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Watches every villager after every step, and notes what a player would take for stupidity. */
final class BehaviourMonitor {
    /** The longest that a villager with a need may neither move nor work, or may do chores instead. */
    static final double IDLE_SECONDS = 1;

    /**
     * Coming back this soon to a goal that was dropped, with nothing achieved between, is a flip. It is none if that goal's
     * priority has risen since, as when a hungry villager on the way to drink begins to starve.
     */
    static final double FLIP_SECONDS = 5;

    private static final Set<String> PRESSING = Set.of("Recover", "QuenchThirst", "SatisfyHunger", "Defend");

    final List<String> idlers = new ArrayList<>();
    final List<String> flips = new ArrayList<>();
    final List<String> sharedItems = new ArrayList<>();
    double longestIdle;
    int goalChanges;

    private final Game game;
    private final Map<Villager, History> histories = new HashMap<>();

    private static final class History {
        double x;
        double y;
        double progress;
        double health;
        double idleSeconds;
        Goal goal;
        boolean achieved;
        Goal dropped;
        double droppedAt;
        double droppedPriority;
    }

    BehaviourMonitor(Game game) {
        this.game = game;
    }

    BehaviourMonitor play(double seconds) {
        for (long steps = Math.round(seconds / Game.STEP); steps > 0; steps--) {
            Headless.simulate(game, Game.STEP);
            look();
        }
        return this;
    }

    void look() {
        Map<Object, Villager> fetchers = new HashMap<>();
        for (Villager villager : game.world().all(Villager.class)) {
            Agent<Villager> agent = game.minds().agentOf(villager).orElseThrow();
            Plan plan = agent.currentPlan().orElse(null);
            Object target = plan == null ? null : plan.target().orElse(null);
            History history = histories.computeIfAbsent(villager, unused -> new History());
            watchIdling(villager, plan, target, history);
            watchGoals(agent, plan, history);
            if (target instanceof Item && fetchers.put(target, villager) != null) sharedItems.add(when(villager));
        }
    }

    private void watchIdling(Villager villager, Plan plan, Object target, History history) {
        boolean needy = villager.isHungry() || villager.isThirsty() || villager.isBadlyHurt();
        boolean busy = Math.hypot(villager.x() - history.x, villager.y() - history.y) > 2 * Game.STEP
                || villager.progress() > history.progress
                || villager.health() > history.health + 2 * Game.STEP
                || (target instanceof Monster && villager.distanceTo((Thing) target) <= Villager.REACH);
        boolean attending =
                busy && plan != null && PRESSING.contains(plan.goal().name());
        double before = history.idleSeconds;
        history.idleSeconds = needy && !attending ? before + Game.STEP : 0;
        if (before <= IDLE_SECONDS && history.idleSeconds > IDLE_SECONDS) idlers.add(when(villager) + ": " + plan);
        longestIdle = Math.max(longestIdle, history.idleSeconds);
        history.x = villager.x();
        history.y = villager.y();
        history.progress = villager.progress();
        history.health = villager.health();
    }

    private void watchGoals(Agent<Villager> agent, Plan plan, History history) {
        history.achieved |= history.goal != null && history.goal.isMetIn(agent);
        if (plan == null || plan.goal().equals(history.goal)) return;
        double now = game.world().time();
        boolean escalated = plan.goal().priorityIn(agent) > history.droppedPriority;
        if (!history.achieved
                && !escalated
                && plan.goal().equals(history.dropped)
                && now - history.droppedAt < FLIP_SECONDS) {
            flips.add(when(agent.actor()) + ": " + history.dropped + ", " + history.goal + ", " + plan.goal());
        }
        history.dropped = history.achieved ? null : history.goal;
        history.droppedAt = now;
        history.droppedPriority = history.goal == null ? 0 : history.goal.priorityIn(agent);
        history.goal = plan.goal();
        history.achieved = false;
        goalChanges++;
    }

    private String when(Villager villager) {
        return "%s at %.2f s".formatted(villager, game.world().time());
    }
}
