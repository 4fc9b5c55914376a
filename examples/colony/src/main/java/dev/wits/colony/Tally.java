package dev.wits.colony;

import dev.wits.Wits;
import dev.wits.WitsListener;
import dev.wits.agent.Agent;
import dev.wits.agent.Order;
import dev.wits.agent.StopCause;
import dev.wits.behaviour.Ending;
import dev.wits.domain.Action;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Measures how well the colonists get on. It only watches. */
final class Tally implements WitsListener {
    /** Everyone can always chat, so there is always a goal with a plan. */
    private static final int LONGEST_IDLE_SECONDS = 3;

    /** The longest step is a walk across the map and 80 seconds of sleep. */
    private static final int LONGEST_FRUITLESS_SECONDS = 150;

    private static final class Progress {
        boolean inStep;
        double lastStopSeconds;
        double lastSuccessSeconds;
    }

    private final World world;
    private final Wits wits;
    private final Map<Agent<?>, Progress> progress = new LinkedHashMap<>();
    private boolean raidSeen;

    final Map<Order.Status, Integer> orders = new EnumMap<>(Order.Status.class);

    /** Each stall, with what that colonist was thinking and its history. */
    final List<String> stalls = new ArrayList<>();

    /** How steps ended, but for those that ended in a raid or under orders. */
    final Map<Ending, Integer> steps = new EnumMap<>(Ending.class);

    int stepsAside;
    int deliveries;

    Tally(World world, Wits wits) {
        this.world = world;
        this.wits = wits;
    }

    @Override
    public void spawned(Agent<?> agent) {
        progress.put(agent, new Progress());
        agent.watch();
    }

    @Override
    public void stepStarted(Agent<?> agent, Action action) {
        progressOf(agent).inStep = true;
    }

    @Override
    public void stepStopped(Agent<?> agent, Action action, StopCause cause) {
        if (cause == StopCause.REMOVED) return;
        if (raidSeen || world.isRaided() || !agent.orders().isEmpty()) stepsAside++;
        else steps.merge(cause.ending(), 1, Integer::sum);

        Progress made = progressOf(agent);
        made.inStep = false;
        made.lastStopSeconds = wits.clock().seconds();
        if (cause != StopCause.SUCCEEDED || (action.name().equals("Chat") && isWorkWaiting())) return;
        made.lastSuccessSeconds = made.lastStopSeconds;
        if (action.name().startsWith("Store") || action.name().equals("Unpack")) deliveries++;
    }

    /** Whether there is work that needs no bench and that nobody has taken on. */
    private boolean isWorkWaiting() {
        List<Object> work = new ArrayList<>(world.all("crate"));
        for (Item item : world.items) if (item.isGathered() && world.isShortOf(item)) work.add(item);
        return world.shift() == World.Shift.WORK
                && work.stream()
                        .anyMatch(job -> wits.agents().claims().holders(job).isEmpty());
    }

    @Override
    public void tickEnded(boolean advanced) {
        raidSeen = world.isRaided();
        double now = wits.clock().seconds();
        progress.forEach((agent, made) -> {
            boolean idle = !made.inStep && now - made.lastStopSeconds > LONGEST_IDLE_SECONDS;
            if (!idle && now - made.lastSuccessSeconds <= LONGEST_FRUITLESS_SECONDS) return;
            made.lastStopSeconds = now;
            made.lastSuccessSeconds = now;
            String history = agent.history().stream().map(Object::toString).collect(Collectors.joining("\n"));
            stalls.add((idle ? "Idle: " : "No success: ") + agent.explain() + "\n" + history);
        });
    }

    void orderEnded(Order order) {
        orders.merge(order.status(), 1, Integer::sum);
    }

    private Progress progressOf(Agent<?> agent) {
        return progress.computeIfAbsent(agent, first -> new Progress());
    }

    int stepCount() {
        return steps.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** Returns the share of steps that were aborted, for whatever cause. */
    double droppedShare() {
        return steps.getOrDefault(Ending.ABORTED, 0) / (double) stepCount();
    }

    String summary() {
        return String.format(
                Locale.ROOT,
                """
                Steps       %d, and %d more in raids or under orders
                Dropped     %d (%.1f%%)
                Failed      %d
                Deliveries  %d
                Orders      %d, of which %d done
                Loops       %d
                Stalls      %d
                """,
                stepCount(),
                stepsAside,
                steps.getOrDefault(Ending.ABORTED, 0),
                100 * droppedShare(),
                steps.getOrDefault(Ending.FAILURE, 0),
                deliveries,
                orders.values().stream().mapToInt(Integer::intValue).sum(),
                orders.getOrDefault(Order.Status.DONE, 0),
                wits.statistics().planning().loops(),
                stalls.size());
    }
}
