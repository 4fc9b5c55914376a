package dev.wits.internal.agent.deciding;

import dev.wits.agent.Trigger;
import dev.wits.domain.Fact;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.definition.BackOffPolicy;
import dev.wits.internal.runtime.TimerOwner;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.time.Timers;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The goals that an agent is not to search again yet, and what opens them.  */
final class BlockedGoals implements TimerOwner {
    private static final long RETRY_NANOS = 1_000_000_000;

    /** A goal whose search gave up is tried again after this long, doubling, and after no longer than the first if its facts change. */
    private static final BackOffPolicy AFTER_LIMIT = BackOffPolicy.of(2, 30);

    private static final Entry[] NONE = {};

    static final class Entry {
        /** The search that found no plan, until the goal is opened. */
        @Nullable
        GoalSearch refused;

        /** A long search that goes on while lower goals have their turn. Once it has a plan, it waits here for the next request. */
        @Nullable
        GoalSearch deferred;

        /** Whether the deferred search's inputs have changed since a short search last tried them, and whether the next is due. */
        boolean changed;

        boolean recheckDue;

        /** Whether it has been opened since the last answer. */
        boolean opened;

        /** When the last search gave up, and how long the goal is left alone for that: 0 if it did not. */
        long gaveUpAtNanos;

        long waitNanos;
    }

    /** How many answers in a row were out of date when they came. */
    int misses;

    /** Why a blocked goal was opened since the last answer. */
    @Nullable
    Trigger reason;

    /** The fact whose change opened one. */
    @Nullable
    Fact fact;

    private final Decider<?> decider;

    /** By the goals' indices, and empty while nothing is in the agent's way. */
    Entry[] entries = NONE;

    long timer;

    BlockedGoals(Decider<?> decider) {
        this.decider = decider;
    }

    boolean isEmpty() {
        return entries.length == 0;
    }

    Entry entry(BoundGoal goal) {
        if (isEmpty())
            entries = decider.agent.bound().goals.stream()
                    .map(each -> new Entry())
                    .toArray(Entry[]::new);
        return entries[goal.index];
    }

    /** Returns the search that stands for a goal which is not to be searched now. */
    @Nullable
    GoalSearch blocking(BoundGoal goal) {
        if (isEmpty()) return null;
        Entry entry = entry(goal);
        return entry.deferred == null || entry.deferred.hasPlan() || entry.recheckDue ? entry.refused : entry.deferred;
    }

    boolean wasOpened(BoundGoal goal) {
        return !isEmpty() && entry(goal).opened;
    }

    boolean wasLong(BoundGoal goal) {
        return !isEmpty() && (entry(goal).waitNanos > 0 || entry(goal).deferred != null);
    }

    void block(GoalSearch search) {
        Entry entry = entry(search.goal);
        // A deferred search goes on, as the facts that it started from may come back.
        entry.recheckDue = false;
        entry.refused = search;
        entry.changed = search.outdated;
        entry.gaveUpAtNanos = decider.agent.host.clock().nanos();
        entry.waitNanos = search.gaveUp() ? AFTER_LIMIT.after(entry.waitNanos) : 0;
        if (search.restsOnGame || search.gaveUp()) retrySoon();
    }

    void foundPlanFor(BoundGoal goal) {
        misses = 0;
        if (isEmpty()) return;
        cancelDeferred(entry(goal));
        entries[goal.index] = new Entry();
    }

    /** Keeps a long search going, and returns it. If its goal has one already, that goes on instead, so that changes starve nobody. */
    GoalSearch defer(GoalSearch search) {
        Entry entry = entry(search.goal);
        if (entry.deferred == null) entry.deferred = search;
        else decider.scheduler.discard(search);
        entry.recheckDue = false;
        entry.changed = search.outdated;
        if (entry.changed) retrySoon();
        return entry.deferred;
    }

    boolean isDeferred(GoalSearch search) {
        return !isEmpty() && search.equals(entry(search.goal).deferred);
    }

    /** Returns a goal's deferred search, once, if it has found a plan or has ended. */
    @Nullable
    GoalSearch takeAnswered(BoundGoal goal) {
        GoalSearch search = isEmpty() ? null : entry(goal).deferred;
        if (search == null || !(search.hasPlan() || search.hasEnded())) return null;
        entries[goal.index].deferred = null;
        return search;
    }

    boolean isSearching() {
        for (Entry entry : entries) if (entry.deferred != null && !entry.deferred.hasPlan()) return true;
        return false;
    }

    void cancelSearches() {
        for (Entry entry : entries) cancelDeferred(entry);
    }

    private void cancelDeferred(Entry entry) {
        GoalSearch search = entry.deferred;
        entry.deferred = null;
        entry.recheckDue = false;
        if (search != null) decider.scheduler.discard(search);
    }

    /** Opens the goals whose searches rest on something that has changed, and returns whether there were any. Long ones open later. */
    boolean open(Predicate<GoalSearch> restsOnChange) {
        boolean opened = false;
        for (Entry entry : entries) {
            if (entry.deferred != null && restsOnChange.test(entry.deferred)) {
                entry.deferred.outdated = true;
                entry.changed = true;
                retrySoon();
            }
            if (entry.refused == null || !restsOnChange.test(entry.refused)) continue;
            entry.changed = true;
            if (!entry.refused.gaveUp()) {
                entry.refused = null;
                opened = entry.opened = true;
            }
        }
        return opened;
    }

    void openAll() {
        for (Entry entry : entries) {
            entry.refused = null;
            entry.recheckDue = entry.deferred != null;
            if (entry.deferred != null) entry.deferred.outdated = true;
        }
    }

    /** Drops the plans that the request had no use for. */
    void requestAnswered() {
        reason = null;
        fact = null;
        boolean empty = true;
        for (Entry entry : entries) {
            if (entry.deferred != null && entry.deferred.hasPlan()) cancelDeferred(entry);
            entry.opened = false;
            empty &= entry.refused == null && entry.deferred == null && entry.waitNanos == 0;
        }
        if (empty && !isEmpty()) entries = NONE;
    }

    /** Sets a timer for the agent's own instant in each second. */
    void retrySoon() {
        if (decider.agent.host.timers().isSet(timer)) return;
        long intoSecond = (decider.agent.host.clock().nanos() + decider.agent.phaseIn(RETRY_NANOS)) % RETRY_NANOS;
        timer = decider.agent.host.timers().set(RETRY_NANOS - intoSecond, TimerQueue.ONCE, this, 0);
    }

    void clear() {
        entries = NONE;
        misses = 0;
        reason = null;
        decider.agent.host.timers().cancel(timer);
        timer = Timers.NONE;
    }

    @Override
    public void timerFired(int token) {
        timer = Timers.NONE;
        boolean opened = false;
        for (Entry entry : entries) {
            if (entry.deferred != null && entry.changed) opened = entry.opened = entry.recheckDue = true;
            if (entry.refused == null) continue;
            long wait = entry.changed ? AFTER_LIMIT.firstNanos() : entry.waitNanos;
            if (entry.refused.gaveUp()
                    ? decider.agent.host.clock().nanos() >= entry.gaveUpAtNanos + wait
                    : entry.refused.restsOnGame) {
                entry.refused = null;
                opened = entry.opened = true;
            } else if (entry.refused.gaveUp()) {
                retrySoon();
            }
        }
        if (decider.improvement != null) decider.markDirty();
        if (opened || decider.executor.plan() == null) decider.reopened(Trigger.RETRY);
    }
}
