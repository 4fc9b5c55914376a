package dev.wits.internal.agent.acting;

import dev.wits.agent.Agent;
import dev.wits.agent.Step;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.internal.definition.TargetRule;
import dev.wits.internal.runtime.ForwardingContext;
import org.jspecify.annotations.Nullable;

/**
 * A run's turn while nothing happens to it: the test of its target, and its behaviour's {@code perform}, for which this stands in for
 * the run. That is all that most of a crowd does in most ticks.
 *
 * <p>It has copies of the few things that such a turn needs, and finds its run through the list. With no reference to or from an
 * agent, the collector keeps these small objects side by side, and a tick does not wait for memory.
 */
final class RoutineTurn<A> implements Step<A>, ForwardingContext<A> {
    /** Its run's, while that is in the list. */
    int position;

    /** Its run once that has left, for a game that has kept this. */
    @Nullable
    TargetedRun<?> leaver;

    private final TurnList list;
    private final A actor;
    private boolean isValid;

    /** Null if the run only waits. */
    private @Nullable Behaviour<A> behaviour;

    private @Nullable TargetRule rule;
    private @Nullable Object target;

    RoutineTurn(TurnList list, TargetedRun<A> run) {
        this.list = list;
        position = run.position;
        actor = run.actor();
    }

    /** Serves the run as it is now, until it is invalidated. */
    void copyFrom(TargetedRun<A> run) {
        isValid = true;
        behaviour = run.performer();
        rule = run.rule;
        target = run.target;
    }

    void invalidate() {
        isValid = false;
        behaviour = null;
        rule = null;
        target = null;
    }

    boolean isValid() {
        return isValid;
    }

    int prefetch() {
        return prefetch(actor, target);
    }

    /** The tests of the classes read the objects, which the game's code will want. */
    static int prefetch(Object actor, @Nullable Object target) {
        return (actor instanceof String ? 1 : 0) + (target instanceof String ? 1 : 0);
    }

    /** Does one tick's work, and returns whether the run needs a turn in the next. Anything unusual is left to the run. */
    boolean take(double deltaSeconds) {
        boolean isLost;
        boolean isChecked;
        Status status = Status.RUNNING;
        list.inRoutineTurn = position;
        try {
            isLost = rule != null && target != null && rule.isLost(actor, target);
            // That test is the game's code, and may have written a fact.
            isChecked = isValid && !isLost;
            if (isChecked && behaviour != null) status = behaviour.perform(this, deltaSeconds);
        } catch (Throwable thrown) {
            list.inRoutineTurn = TurnList.NONE;
            return context().afterThrow(thrown);
        }
        list.inRoutineTurn = TurnList.NONE;
        if (!isChecked) return context().afterTest(isLost, deltaSeconds);
        return (status == Status.RUNNING && isValid) || context().afterPerform(status);
    }

    @Override
    @SuppressWarnings("unchecked") // It is the run that this was made for.
    public TargetedRun<A> context() {
        return (TargetedRun<A>) (leaver != null ? leaver : list.at(position));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return context().equals(other);
    }

    @Override
    public int hashCode() {
        return context().hashCode();
    }

    @Override
    public A actor() {
        return actor;
    }

    @Override
    public boolean hasTarget() {
        return target != null || context().hasTarget();
    }

    @Override
    public <T> T target(Class<T> type) {
        return type.isInstance(target) ? type.cast(target) : context().target(type);
    }

    @Override
    public double range() {
        return rule != null ? rule.range : context().range();
    }

    @Override
    public Status endAfter(double seconds, Status result) {
        return context().endAfter(seconds, result);
    }

    @Override
    public Ticket ticket() {
        return context().ticket();
    }

    @Override
    public Agent<A> agent() {
        return context().agent();
    }

    @Override
    public boolean claim(Object thing, int holders) {
        return context().claim(thing, holders);
    }

    @Override
    public boolean claimUntilPlanEnds(Object thing, int holders) {
        return context().claimUntilPlanEnds(thing, holders);
    }

    @Override
    public Status targetLost() {
        return context().targetLost();
    }
}
