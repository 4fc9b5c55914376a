package dev.wits.domain;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the planner, the agents and the file readers need from this package, and a game does not. It is public only because
 * they lie in other packages, and may change in any release.
 */
public final class Internals {
    private Internals() {}

    /** Returns a state's own handle for a fact of its domain or of one that it was moved from, else null. */
    public static @Nullable Fact find(WorldState state, Fact fact) {
        return state.find(fact);
    }

    /** Returns what {@link #find} does, or throws {@link IllegalArgumentException}. */
    public static Fact require(WorldState state, Fact fact) {
        return state.require(fact);
    }

    /**
     * Returns the code that a fact has for a value of its namesake in another domain: a counter's nearest number, or the
     * position of a choice's value of that name, which is -1 if it has none.
     */
    public static int codeFrom(Fact fact, Fact namesake, int code) {
        return fact.codeFrom(namesake, code);
    }

    /**
     * Returns a copy of {@code start} in which each fact has the value of its namesake of the same kind in {@code state},
     * as nearly as it can. Handles that work with either work with the result.
     */
    public static WorldState moved(WorldState state, WorldState start) {
        return state.movedTo(start);
    }

    /** Returns another domain's starting facts, which also take the handles that work with a state. */
    public static WorldState startAfter(WorldState state, Domain next) {
        return state.startOf(next);
    }

    /** Returns a sentence for each handle that the game may hold and that would stop working in another domain. */
    public static List<String> handlesLost(WorldState state, Domain next) {
        return state.handlesLostIn(next);
    }

    /**
     * Says that nobody keeps the handles that a builder has given out so far, as a file's reader does not. A reload may
     * then remove their facts, unless the game has since asked for one by its kind and name.
     */
    public static void releaseHandles(Domain.Builder builder) {
        builder.releaseHandles();
    }

    /** Returns the first fact, or the first after a given one, that differs in another state of the same domain. */
    public static @Nullable Fact nextDifference(WorldState state, WorldState other, @Nullable Fact after) {
        return state.nextDifference(other, after);
    }

    /** Returns the one object that lives as long as a domain does, which is made on first use. */
    public static <T> T attachment(Domain domain, Class<T> type, Function<Domain, T> maker) {
        if (domain.attachment.get() == null) domain.attachment.compareAndSet(null, maker.apply(domain));
        return type.cast(Objects.requireNonNull(domain.attachment.get()));
    }

    /** Returns an immutable copy of one domain's conditions, which its world states test fast. */
    public static List<Condition> compiled(List<Condition> conditions) {
        return new Conditions(conditions);
    }

    /** Returns a number that means nothing, for the sake of reading a state into the cache. */
    public static int prefetch(WorldState state) {
        return state.prefetch();
    }

    /** Reads from 1 to 64 flags that were declared in a row: bit 0 is {@code first}, bit 1 the next, and so on. */
    public static long flags(WorldState state, Flag first, int count) {
        return state.flags(first, count);
    }
}
