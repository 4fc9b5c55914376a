package dev.wits.internal.agent.sensing;

import dev.wits.internal.runtime.GapList;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The agents that observe in each tick. For one that has only senses of flags, all that a tick needs lies in parallel arrays, and the
 * agent itself is not touched until the answers change.
 */
final class ObserverList extends GapList<Beliefs<?>> {
    /** No word of answers, as the top bit is never a sense's. */
    static final long UNKNOWN = -1;

    private @Nullable Object[] actors = new Object[FIRST_CAPACITY];
    private long[] lastAnswers = new long[FIRST_CAPACITY];

    @SuppressWarnings("unchecked") // An array of a generic type.
    private Predicate<Object>[] @Nullable [] flagSenses = (Predicate<Object>[][]) new Predicate<?>[FIRST_CAPACITY][];

    /** Takes note of how a member observes now. */
    void update(Beliefs<?> observer) {
        flagSenses[observer.position] = observer.flagSenses();
        lastAnswers[observer.position] = UNKNOWN;
    }

    /** Notes the answers that a member's facts agree with. */
    void setAnswers(int position, long answers) {
        lastAnswers[position] = answers;
    }

    /** Has each present member observe. What is added meanwhile waits for the next pass. */
    void observeAll() {
        for (int i = 0, present = length(); i < present; i++) {
            Predicate<Object>[] asked = flagSenses[i];
            if (asked != null) i = senseFlags(i, present, asked);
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
    @SuppressWarnings("ReferenceEquality") // A brain's agents share the array.
    private int senseFlags(int from, int end, Predicate<Object>[] asked) {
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
                senseAfterThrow(position, asked, answers, i, thrown);
                return position;
            }
            if (answers != lastAnswers[position]) {
                deliver(position, answers, 0);
                return position;
            }
            if (position + 1 == end || flagSenses[position + 1] != asked) return position;
        }
    }

    /** Reports a sense that has thrown, and asks those after it. */
    private void senseAfterThrow(int position, Predicate<Object>[] asked, long answers, int thrower, Throwable thrown) {
        Object actor = Objects.requireNonNull(actors[position]);
        long unanswered = 1L << thrower;
        at(position).reportSense(thrower, thrown);
        for (int i = thrower + 1; i < asked.length; i++) {
            try {
                answers |= bit(asked[i].test(actor), i);
            } catch (Throwable another) {
                unanswered |= 1L << i;
                at(position).reportSense(i, another);
            }
        }
        deliver(position, answers, unanswered);
    }

    private void deliver(int position, long answers, long unanswered) {
        // A sense may have suspended its agent.
        if (flagSenses[position] != null) at(position).takeAnswers(answers, unanswered);
    }

    private static long bit(boolean answer, int place) {
        return (answer ? 1L : 0L) << place;
    }

    private void observeOrRemove(int position) {
        Beliefs<?> observer = find(position);
        if (observer == null) return;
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
            update(observer);
        }
        if (from == NONE) return;
        if (to != NONE) lastAnswers[to] = lastAnswers[from];
        actors[from] = null;
        flagSenses[from] = null;
    }

    @Override
    protected void grown(int capacity) {
        actors = Arrays.copyOf(actors, capacity);
        lastAnswers = Arrays.copyOf(lastAnswers, capacity);
        flagSenses = Arrays.copyOf(flagSenses, capacity);
    }
}
