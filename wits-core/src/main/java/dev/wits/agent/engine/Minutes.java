package dev.wits.agent.engine;

import dev.wits.agent.Trigger;
import dev.wits.agent.schedule.Backlog;
import dev.wits.domain.WorldState;
import org.jspecify.annotations.Nullable;

/**
 * What an agent keeps of its last answered request, for reports.
 *
 * <p>That is the {@link Round}, unless it was <em>plain</em>: one search of a slice at the most, which the facts alone decided. Such a round
 * goes back to the pool at once, and a few numbers are kept in its place. Equal requests give equal plans, so the round can
 * be made again from them if anyone asks. This halves the memory of an agent, and what a request has to fetch.
 */
final class Minutes<A> {

    private static final int NONE = -1;

    private @Nullable Round<A> round;

    // The plain round, if there is a chosen goal.
    private int chosenAim = NONE;
    private Mind<A> mind;
    private WorldState facts;
    private double[] ranks;
    private Trigger trigger = Trigger.STARTED;
    private long tick;
    private long preparingNanos;
    private long searchingNanos;
    private long latencyNanos;

    Minutes(Mind<A> mind) {
        this.mind = mind;
        facts = mind.start.copy();
        ranks = new double[mind.aims.size()];
    }

    /** Takes a round that has been concluded, in place of the last. */
    void record(Round<A> next) {
        if (round != null) round.recycle(next.chosen);
        round = next;
        chosenAim = NONE;
    }

    /** Lets go of a round that nobody is using any more, if it is the last and is plain. */
    void abridge(Round<A> finished) {
        Attempt<A> chosen = finished.chosen;
        if (!finished.equals(round) || chosen == null || !isPlain(finished, chosen)) return;
        if (!mind.equals(finished.mind)) {
            mind = finished.mind;
            facts = mind.start.copy();
            ranks = new double[mind.aims.size()];
        }
        facts.replaceWith(finished.facts);
        for (int i = 0; i < ranks.length; i++) ranks[i] = finished.ranks[i];
        chosenAim = chosen.aim.index;
        trigger = finished.trigger;
        tick = finished.tick;
        preparingNanos = chosen.preparingNanos;
        searchingNanos = chosen.searchingNanos;
        latencyNanos = chosen.latencyNanos;
        round = null;
        finished.recycle(null);
    }

    private static <A> boolean isPlain(Round<A> round, Attempt<A> chosen) {
        return !chosen.aim.isPriced
                && !chosen.answeredEarly
                && !chosen.restsOnGame
                && chosen.trace == null
                && chosen.unavailable.isEmpty()
                && chosen.searchWork <= Backlog.SLICE
                && round.attemptCount() == 1
                && round.facts.equals(chosen.request.start());
    }

    boolean hasChosen(Aim<A> aim) {
        if (round != null) return round.chosen != null && round.chosen.aim.equals(aim);
        return chosenAim != NONE && mind.aims.get(chosenAim).equals(aim);
    }

    /** Returns the last round, if there has been one. */
    @Nullable
    Round<A> round() {
        if (chosenAim != NONE) round = restored();
        chosenAim = NONE;
        return round;
    }

    private Round<A> restored() {
        Round<A> restored = mind.takeRound();
        restored.facts.replaceWith(facts);
        System.arraycopy(ranks, 0, restored.ranks, 0, ranks.length);
        restored.trigger = trigger;
        restored.tick = tick;
        Attempt<A> chosen = mind.takeAttempt(mind.aims.get(chosenAim));
        chosen.answerNow(facts);
        chosen.preparingNanos = preparingNanos;
        chosen.searchingNanos = searchingNanos;
        chosen.latencyNanos = latencyNanos;
        restored.chosen = chosen;
        restored.record(chosen);
        return restored;
    }

    int prefetch() {
        return chosenAim + ranks.length;
    }
}
