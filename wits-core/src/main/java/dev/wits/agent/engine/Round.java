package dev.wits.agent.engine;

import dev.wits.agent.Trigger;
import dev.wits.domain.WorldState;
import dev.wits.time.queue.Prefetch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One request of an agent: the goals as they ranked, and the attempts at them from the highest down. Pooled. */
final class Round<A> {
    final Mind<A> mind;
    final WorldState facts;

    /** By goal: see {@link Asking#rank}. */
    final double[] ranks;

    /** By goal. Those without a plan may be shared with other rounds, and are never pooled. */
    private final @Nullable Attempt<A>[] attempts;

    Trigger trigger = Trigger.STARTED;
    long tick;
    int stirrings;

    @Nullable
    Attempt<A> searching;

    @Nullable
    Attempt<A> chosen;

    @SuppressWarnings("unchecked")
    Round(Mind<A> mind) {
        this.mind = mind;
        facts = mind.start.copy();
        ranks = new double[mind.aims.size()];
        attempts = (Attempt<A>[]) new Attempt<?>[ranks.length];
    }

    /** Returns the highest goal that is still to be tried. */
    @Nullable
    Aim<A> next() {
        int best = -1;
        for (int i = 0; i < ranks.length; i++) {
            if (ranks[i] > 0 && attempts[i] == null && (best < 0 || ranks[i] > ranks[best])) best = i;
        }
        return best < 0 ? null : mind.aims.get(best);
    }

    int prefetch() {
        return stirrings + Prefetch.of(chosen) + attempts.length;
    }

    void record(Attempt<A> attempt) {
        attempts[attempt.aim.index] = attempt;
    }

    @Nullable
    Attempt<A> attemptAt(Aim<A> aim) {
        return attempts[aim.index];
    }

    int attemptCount() {
        int count = 0;
        for (Attempt<A> attempt : attempts) count += attempt == null ? 0 : 1;
        return count;
    }

    /** Goes back to the pool, with its chosen attempt unless the round that follows it has taken that over. */
    void recycle(@Nullable Attempt<A> takenOver) {
        if (chosen != null && !chosen.equals(takenOver) && !chosen.answeredEarly) mind.giveBack(chosen);
        chosen = null;
        Arrays.fill(attempts, null);
        mind.giveBack(this);
    }
}
