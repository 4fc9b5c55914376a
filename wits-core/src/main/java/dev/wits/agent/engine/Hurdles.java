package dev.wits.agent.engine;

import dev.wits.agent.Trigger;
import dev.wits.domain.Action;
import dev.wits.domain.Fact;
import dev.wits.time.queue.Alarm;
import dev.wits.time.queue.TimerQueue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an agent remembers of requests that came to nothing. An agent with nothing in its way has none. */
final class Hurdles<A> implements Alarm {
    private static final long RETRY_NANOS = 1_000_000_000;

    private final LiveAgent<A> agent;

    /** For each goal that is not to be searched again yet, the attempt that found no plan. */
    private final List<Attempt<A>> blocked = new ArrayList<>();

    private long timer;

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
        return null;
    }

    void block(Attempt<A> attempt) {
        blocked.add(attempt);
        if (attempt.restsOnGame) retrySoon();
    }

    /** Unblocks the goals that depend on a fact, and returns whether there were any. */
    boolean liftFor(Fact fact) {
        int before = blocked.size();
        for (int i = before - 1; i >= 0; i--) {
            if (blocked.get(i).aim.dependsOn(fact)) blocked.remove(i);
        }
        return blocked.size() < before;
    }

    boolean liftFor(Action action) {
        int before = blocked.size();
        for (int i = before - 1; i >= 0; i--) {
            if (blocked.get(i).aim.canUse(action)) blocked.remove(i);
        }
        return blocked.size() < before;
    }

    void liftAll() {
        blocked.clear();
    }

    /** Returns whether it holds nothing, once a request has been answered. */
    boolean isEmpty() {
        return blocked.isEmpty() && misses == 0 && !agent.crowd.host.timers().isSet(timer);
    }

    void requestAnswered() {
        missed = null;
        restarts = 0;
        reason = null;
    }

    /** Unblocks the goals that time or the game may have opened. */
    boolean liftRetries() {
        return blocked.removeIf(attempt -> attempt.restsOnGame || attempt.restsOnBackOff);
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
        boolean lifted = blocked.removeIf(attempt -> attempt.restsOnGame);
        if (lifted || agent.route == null) agent.crowd.deliberation.reopened(agent, Trigger.RETRY);
    }
}
