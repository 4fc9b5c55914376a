package dev.wits.internal.agent.sensing;

import dev.wits.internal.runtime.GapList;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The agents that observe in each tick. For one with {@link PlainSenses}, all that they need lies in parallel arrays, and the agent
 * itself is not touched until an answer changes.
 */
final class ObserverList extends GapList<Beliefs<?>> {
    /** No word of answers, as the top bit is never a sense's. */
    static final long UNKNOWN = -1;

    private static final int[] NO_COUNTS = {};

    private @Nullable Object[] actors = new Object[FIRST_CAPACITY];
    private @Nullable PlainSenses[] plain = new PlainSenses[FIRST_CAPACITY];
    private long[] lastAnswers = new long[FIRST_CAPACITY];
    private int[][] lastCounts = new int[FIRST_CAPACITY][];
    private long passes;

    /** Takes note of how a member observes now. */
    void update(Beliefs<?> observer) {
        PlainSenses senses = observer.plainSenses();
        plain[observer.position] = senses;
        lastAnswers[observer.position] = UNKNOWN;
        // A sense can bring this about, so the counts that it is among are kept.
        if (senses != null && lastCounts[observer.position].length < senses.counts.length)
            lastCounts[observer.position] = new int[senses.counts.length];
    }

    /** Notes the answers that a member's facts agree with. */
    void setAnswers(int position, long answers) {
        lastAnswers[position] = answers;
    }

    /** Has each present member observe. What is added meanwhile waits for the next pass. */
    void observeAll() {
        passes++;
        for (int i = 0, present = length(); i < present; i++) {
            PlainSenses senses = plain[i];
            if (senses != null && !senses.hasBegun(passes)) senses.beginPass(passes, at(i));
            if (senses != null && senses.knowsWorld()) i = senseRow(i, present, senses);
            else observeOrRemove(i);
        }
        closeGapsIfMany();
    }

    /**
     * Senses for the members in a row that have these senses, until one has news, and returns the position of the last.
     *
     * <p>The JIT compiler inlines a call that mostly meets one or two classes. With a call for each place, that holds for the senses of a
     * game's commonest brain, whereas a single call would meet them all. In variables, their classes are tested once for the row.
     */
    @SuppressWarnings("ReferenceEquality") // A brain's agents share the object.
    private int senseRow(int from, int end, PlainSenses senses) {
        Predicate<Object>[] asked = senses.tests;
        boolean counts = senses.counts.length > 0;
        boolean visitsAll = senses.hasWorldChanged || senses.polls;
        int last = asked.length - 1;
        Predicate<Object> sense0 = asked[0];
        Predicate<Object> sense1 = asked[Math.min(1, last)];
        Predicate<Object> sense2 = asked[Math.min(2, last)];
        Predicate<Object> sense3 = asked[Math.min(3, last)];
        Predicate<Object> sense4 = asked[Math.min(4, last)];
        Predicate<Object> sense5 = asked[Math.min(5, last)];
        Predicate<Object> sense6 = asked[Math.min(6, last)];
        Predicate<Object> sense7 = asked[Math.min(7, last)];
        Predicate<Object> sense8 = asked[Math.min(8, last)];
        Predicate<Object> sense9 = asked[Math.min(9, last)];
        Predicate<Object> sense10 = asked[Math.min(10, last)];
        Predicate<Object> sense11 = asked[Math.min(11, last)];
        for (int position = from; ; position++) {
            Object actor = Objects.requireNonNull(actors[position]);
            long answers = 0;
            int i = 0;
            try {
                answers |= bit(sense0.test(actor), i++);
                if (i <= last) answers |= bit(sense1.test(actor), i++);
                if (i <= last) answers |= bit(sense2.test(actor), i++);
                if (i <= last) answers |= bit(sense3.test(actor), i++);
                if (i <= last) answers |= bit(sense4.test(actor), i++);
                if (i <= last) answers |= bit(sense5.test(actor), i++);
                if (i <= last) answers |= bit(sense6.test(actor), i++);
                if (i <= last) answers |= bit(sense7.test(actor), i++);
                if (i <= last) answers |= bit(sense8.test(actor), i++);
                if (i <= last) answers |= bit(sense9.test(actor), i++);
                if (i <= last) answers |= bit(sense10.test(actor), i++);
                if (i <= last) answers |= bit(sense11.test(actor), i++);
                while (i <= last) answers |= bit(asked[i].test(actor), i++);
            } catch (Throwable thrown) {
                senseAfterThrow(position, senses, answers, i, thrown);
                return position;
            }
            long unanswered = counts ? count(position, senses, actor) : 0;
            if (answers != lastAnswers[position] || visitsAll) {
                deliver(position, senses, answers, unanswered);
                return position;
            }
            if (position + 1 == end || plain[position + 1] != senses) return position;
        }
    }

    /** Reports a flag's sense that has thrown, and asks those after it. */
    private void senseAfterThrow(int position, PlainSenses senses, long answers, int thrower, Throwable thrown) {
        Object actor = Objects.requireNonNull(actors[position]);
        long unanswered = report(position, senses, thrower, thrown);
        for (int i = thrower + 1; i < senses.flagCount; i++) {
            try {
                answers |= bit(senses.tests[i].test(actor), i);
            } catch (Throwable another) {
                unanswered |= report(position, senses, i, another);
            }
        }
        deliver(position, senses, answers, unanswered | count(position, senses, actor));
    }

    /** Asks the senses of counters, and returns the bits of those that threw. Any change makes the last answers unknown. */
    private long count(int position, PlainSenses senses, Object actor) {
        int[] counts = lastCounts[position];
        long unanswered = 0;
        for (int i = 0; i < senses.counts.length; i++) {
            try {
                int said = senses.counts[i].applyAsInt(actor);
                if (said == counts[i]) continue;
                counts[i] = said;
                lastAnswers[position] = UNKNOWN;
            } catch (Throwable thrown) {
                unanswered |= report(position, senses, senses.flagCount + i, thrown);
            }
        }
        return unanswered;
    }

    /** Reports a sense that has thrown, and returns its bit. */
    private long report(int position, PlainSenses senses, int place, Throwable thrown) {
        at(position).reportSense(senses.factAt(place), thrown);
        return 1L << place;
    }

    private void deliver(int position, PlainSenses senses, long answers, long unanswered) {
        // The game's code may have suspended the agent, here and below.
        if (plain[position] != null && (answers != lastAnswers[position] || senses.hasWorldChanged))
            at(position).takeAnswers(senses, answers, lastCounts[position], unanswered);
        if (senses.polls && at(position).observesEachTick) at(position).pollAll();
    }

    private static long bit(boolean answer, int place) {
        return (answer ? 1L : 0L) << place;
    }

    private void observeOrRemove(int position) {
        Beliefs<?> observer = find(position);
        if (observer == null) return;
        lastAnswers[position] = UNKNOWN;
        if (observer.observesEachTick) observer.observe();
        else removeAt(position);
    }

    /** Has those that no longer observe in each tick leave now, and not in the next pass. */
    void removeIdle() {
        for (int i = 0; i < length(); i++) {
            Beliefs<?> observer = find(i);
            if (observer != null && !observer.observesEachTick) removeAt(i);
        }
        closeGaps();
    }

    @Override
    protected void moved(Beliefs<?> observer, int from, int to) {
        observer.position = to;
        if (to != NONE) {
            actors[to] = observer.agent.actor();
            lastCounts[to] = from == NONE ? NO_COUNTS : lastCounts[from];
            update(observer);
        }
        if (from == NONE) return;
        if (to != NONE) lastAnswers[to] = lastAnswers[from];
        actors[from] = null;
        plain[from] = null;
        lastCounts[from] = NO_COUNTS;
    }

    @Override
    protected void grown(int capacity) {
        actors = Arrays.copyOf(actors, capacity);
        lastAnswers = Arrays.copyOf(lastAnswers, capacity);
        plain = Arrays.copyOf(plain, capacity);
        lastCounts = Arrays.copyOf(lastCounts, capacity);
    }
}
