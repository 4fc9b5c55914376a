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
            if (asked != null) senseFlags(i, asked);
            else observeOrRemove(i);
        }
        closeGapsIfMany();
    }

    private void senseFlags(int position, Predicate<Object>[] asked) {
        Object actor = Objects.requireNonNull(actors[position]);
        long answers = 0;
        long unanswered = 0;
        for (int i = 0; i < asked.length; ) {
            // The JIT compiler inlines a call that mostly meets one or two classes. With a call for each place, that
            // holds for the senses of a game's commonest brain, whereas a single call would meet them all.
            try {
                answers |= bit(asked[i].test(actor), i++);
                if (i < asked.length) answers |= bit(asked[i].test(actor), i++);
                if (i < asked.length) answers |= bit(asked[i].test(actor), i++);
                if (i < asked.length) answers |= bit(asked[i].test(actor), i++);
                if (i < asked.length) answers |= bit(asked[i].test(actor), i++);
                if (i < asked.length) answers |= bit(asked[i].test(actor), i++);
                if (i < asked.length) answers |= bit(asked[i].test(actor), i++);
                if (i < asked.length) answers |= bit(asked[i].test(actor), i++);
                if (i < asked.length) answers |= bit(asked[i].test(actor), i++);
                if (i < asked.length) answers |= bit(asked[i].test(actor), i++);
                if (i < asked.length) answers |= bit(asked[i].test(actor), i++);
                while (i < asked.length) answers |= bit(asked[i].test(actor), i++);
            } catch (Throwable thrown) {
                unanswered |= 1L << i;
                at(position).reportSense(i++, thrown);
            }
        }
        // A sense may have suspended its agent.
        if ((answers != lastAnswers[position] || unanswered != 0) && flagSenses[position] != null)
            at(position).takeAnswers(answers, unanswered);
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
