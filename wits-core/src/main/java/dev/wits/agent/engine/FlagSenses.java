package dev.wits.agent.engine;

import dev.wits.domain.Fact;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fast path for a brain whose only providers are senses of flags. Their answers fit a word, and the agents that observe
 * in each tick sit in a table of actors and last answers, so one whose answers are the same is never touched.
 */
final class FlagSenses {
    /** No word of answers, as the top bit is never a sense's. */
    private static final long UNKNOWN = -1;

    /** Whether its perception has it on the list of tables to go through. */
    boolean listed;

    private final Predicate<Object>[] senses;
    private final Fact[] flags;

    /** By seat. One that has been left is null until the next pass. */
    private final List<@Nullable LiveAgent<?>> agents = new ArrayList<>();

    private @Nullable Object[] actors = {};
    private long[] lastAnswers = {};
    private boolean hasGaps;

    private FlagSenses(Predicate<Object>[] senses, Fact[] flags) {
        this.senses = senses;
        this.flags = flags;
    }

    /** Returns the fast path, or null if it does not fit these bindings. */
    @SuppressWarnings("unchecked") // They are asked only about the brain's own actors.
    static @Nullable FlagSenses of(Bindings<?> bindings, WorldState start) {
        int count = bindings.providers.size();
        if (count != bindings.flagSenses.size() || count >= Long.SIZE || bindings.pollsGoals) return null;
        Fact[] flags = bindings.providers.stream()
                .flatMap(provider ->
                        Stream.ofNullable(Internals.find(start, provider.facts().get(0))))
                .distinct()
                .toArray(Fact[]::new);
        if (flags.length != count) return null;
        return new FlagSenses((Predicate<Object>[]) bindings.flagSenses.toArray(new Predicate<?>[0]), flags);
    }

    void seat(LiveAgent<?> agent) {
        int seat = agents.size();
        if (seat == actors.length) {
            actors = Arrays.copyOf(actors, 2 * seat + 8);
            lastAnswers = Arrays.copyOf(lastAnswers, actors.length);
        }
        agents.add(agent);
        actors[seat] = agent.actor;
        lastAnswers[seat] = UNKNOWN;
        agent.senseTable = this;
        agent.senseSeat = seat;
    }

    void unseat(LiveAgent<?> agent) {
        agents.set(agent.senseSeat, null);
        actors[agent.senseSeat] = null;
        agent.senseTable = null;
        hasGaps = true;
    }

    /** Has the next pass write an agent's answers, as its facts may no longer agree with the last. */
    void forgetAnswers(LiveAgent<?> agent) {
        lastAnswers[agent.senseSeat] = UNKNOWN;
    }

    /** Has every seated agent observe, and returns whether there are any. */
    boolean observeAll() {
        if (hasGaps) closeGaps();
        for (int seat = 0, seats = agents.size(); seat < seats; seat++) {
            Object actor = actors[seat];
            if (actor == null) continue;
            long answers = 0;
            long unanswered = 0;
            for (int i = 0; i < senses.length; i++) {
                try {
                    answers |= (senses[i].test(actor) ? 1L : 0L) << i;
                } catch (Throwable thrown) {
                    unanswered |= 1L << i;
                    report(seat, flags[i], thrown);
                }
            }
            if (answers != lastAnswers[seat] || unanswered != 0) write(seat, answers, unanswered);
        }
        listed = !agents.isEmpty();
        return listed;
    }

    private void report(int seat, Fact flag, Throwable thrown) {
        LiveAgent<?> agent = agents.get(seat);
        if (agent != null) agent.report("the provider of [" + flag + "]", thrown);
    }

    private void write(int seat, long answers, long unanswered) {
        LiveAgent<?> agent = agents.get(seat);
        if (agent == null) return;
        WorldState before = Changes.before(agent);
        for (int i = 0; i < flags.length; i++) {
            if (((unanswered >>> i) & 1) == 0) Changes.store(agent, flags[i], (int) (answers >>> i) & 1, false);
        }
        agent.owesObservation = false;
        lastAnswers[seat] = unanswered == 0 ? answers : UNKNOWN;
        Changes.announce(agent, before);
    }

    /** Fills each gap from the end, so that a few leavers do not move everybody. */
    private void closeGaps() {
        for (int seat = agents.size() - 1; seat >= 0; seat--) {
            if (actors[seat] != null) continue;
            int last = agents.size() - 1;
            LiveAgent<?> moved = agents.remove(last);
            if (moved == null) continue;
            agents.set(seat, moved);
            moved.senseSeat = seat;
            actors[seat] = actors[last];
            actors[last] = null;
            lastAnswers[seat] = lastAnswers[last];
        }
        hasGaps = false;
    }
}
