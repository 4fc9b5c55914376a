package dev.wits.agent.engine;

import dev.wits.agent.Trigger;
import dev.wits.domain.Action;
import dev.wits.domain.Fact;
import dev.wits.time.queue.Alarm;
import dev.wits.time.queue.TimerQueue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** What an agent remembers of requests that came to nothing. An agent with nothing in its way has none. */
final class Hurdles<A> implements Alarm {
    private static final long RETRY_NANOS = 1_000_000_000;

    /** A goal whose search gave up is tried again after this long, doubling, and after no longer than this if its facts change. */
    private static final BackOff AFTER_LIMIT = BackOff.of(2, 30);

    private final LiveAgent<A> agent;

    /** For each goal that is not to be searched again yet, the attempt that found no plan. */
    private final List<Attempt<A>> blocked = new ArrayList<>();

    /** The long searches that go on while lower goals have their turn. Their goals count as blocked. */
    private final List<Attempt<A>> deferred = new ArrayList<>();

    /** Those that have found a plan since the last answer. */
    private final List<Attempt<A>> arrived = new ArrayList<>();

    /** How long each goal whose last search gave up was left alone. */
    private final Map<Aim<A>, Long> limitWaits = new HashMap<>();

    private long timer;

    /** Whether a search of the pending request has found no plan, and so has cost a tick already. */
    boolean hasWaited;

    /** A round whose plan no longer worked when it came, in case facts that flicker make it work again. */
    @Nullable
    Round<A> missed;

    /** How many answers in a row were out of date when they came. */
    int misses;

    /** How often the pending request has started over for a higher goal. */
    int restarts;

    /** Why a blocked goal was opened since the last answer. */
    @Nullable
    Trigger reason;

    Hurdles(LiveAgent<A> agent) {
        this.agent = agent;
    }

    @Nullable
    Attempt<A> blocking(Aim<A> aim) {
        for (int i = 0; i < blocked.size(); i++) {
            if (blocked.get(i).aim.equals(aim)) return blocked.get(i);
        }
        for (int i = 0; i < deferred.size(); i++) {
            if (deferred.get(i).aim.equals(aim)) return deferred.get(i);
        }
        return null;
    }

    void block(Attempt<A> attempt) {
        blocked.add(attempt);
        if (attempt.gaveUp()) {
            long wait = AFTER_LIMIT.after(limitWaits.getOrDefault(attempt.aim, 0L));
            limitWaits.put(attempt.aim, wait);
            attempt.askedAtNanos = agent.crowd.host.clock().nanos();
            attempt.retryAtNanos = attempt.askedAtNanos + (attempt.outdated ? AFTER_LIMIT.firstNanos() : wait);
        } else {
            limitWaits.remove(attempt.aim);
        }
        if (attempt.restsOnGame || attempt.gaveUp()) retrySoon();
    }

    boolean hasGivenUpOn(Aim<A> aim) {
        return limitWaits.containsKey(aim);
    }

    void foundPlanFor(Aim<A> aim) {
        limitWaits.remove(aim);
    }

    void defer(Attempt<A> attempt) {
        deferred.add(attempt);
    }

    /** Returns whether a search was deferred, and if it has a plan or has ended, takes it from those. */
    boolean takeDeferred(Attempt<A> attempt) {
        return (attempt.hasEnded() || attempt.hasResult()) && deferred.remove(attempt);
    }

    void keepForNextRequest(Attempt<A> attempt) {
        arrived.add(attempt);
    }

    /** Returns the plan that a deferred search has found for a goal, once. */
    @Nullable
    Attempt<A> takeArrived(Aim<A> aim) {
        for (int i = 0; i < arrived.size(); i++) {
            if (arrived.get(i).aim.equals(aim)) return arrived.remove(i);
        }
        return null;
    }

    boolean isSearching() {
        return !deferred.isEmpty();
    }

    void cancelSearches() {
        abandon(deferred);
        abandon(arrived);
    }

    private void abandon(List<Attempt<A>> attempts) {
        while (!attempts.isEmpty()) {
            Attempt<A> attempt = attempts.remove(0);
            attempt.releaseSubject();
            agent.crowd.scheduler.abandon(attempt);
        }
    }

    /** Unblocks the goals that depend on a fact, and returns whether there were any. */
    boolean liftFor(Fact fact) {
        return lift((attempt, changed) -> attempt.aim.dependsOn(changed), fact);
    }

    boolean liftFor(Action action) {
        return lift((attempt, changed) -> attempt.aim.canUse(changed), action);
    }

    /** Unblocks the goals that time or the game may have opened. */
    boolean liftRetries() {
        return lift((attempt, unused) -> attempt.restsOnGame || attempt.restsOnBackOff, this);
    }

    private <T> boolean lift(BiPredicate<Attempt<A>, T> rests, T change) {
        for (int i = 0; i < deferred.size(); i++) deferred.get(i).outdated |= rests.test(deferred.get(i), change);
        for (int i = 0; i < arrived.size(); i++) arrived.get(i).outdated |= rests.test(arrived.get(i), change);
        int before = blocked.size();
        for (int i = before - 1; i >= 0; i--) {
            Attempt<A> attempt = blocked.get(i);
            if (!rests.test(attempt, change)) continue;
            if (attempt.gaveUp()) attempt.retryAtNanos = attempt.askedAtNanos + AFTER_LIMIT.firstNanos();
            else blocked.remove(i);
        }
        return blocked.size() < before;
    }

    void liftAll() {
        blocked.clear();
        for (Attempt<A> attempt : deferred) attempt.outdated = true;
    }

    /** Returns whether it holds nothing, once a request has been answered. */
    boolean isEmpty() {
        return blocked.isEmpty()
                && deferred.isEmpty()
                && limitWaits.isEmpty()
                && misses == 0
                && !agent.crowd.host.timers().isSet(timer);
    }

    void requestAnswered() {
        missed = null;
        restarts = 0;
        reason = null;
        hasWaited = false;
        abandon(arrived);
    }

    /** Sets a timer for the agent's own instant in each second. */
    void retrySoon() {
        TimerQueue timers = agent.crowd.host.timers();
        if (timers.isSet(timer)) return;
        long intoSecond = (agent.crowd.host.clock().nanos() + agent.phaseIn(RETRY_NANOS)) % RETRY_NANOS;
        timer = timers.set(RETRY_NANOS - intoSecond, TimerQueue.ONCE, this, 0);
    }

    void cancelRetry() {
        agent.crowd.host.timers().cancel(timer);
    }

    @Override
    public void ring(int token) {
        long now = agent.crowd.host.clock().nanos();
        boolean lifted =
                blocked.removeIf(attempt -> attempt.gaveUp() ? now >= attempt.retryAtNanos : attempt.restsOnGame);
        if (blocked.stream().anyMatch(Attempt::gaveUp)) retrySoon();
        if (agent.improving != null) agent.crowd.deliberation.stir(agent);
        if (lifted || agent.route == null) agent.crowd.deliberation.reopened(agent, Trigger.RETRY);
    }
}
