package dev.wits.internal.access;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The operations on domains and world states that the planner, the agents and the file readers need, and a game does not. */
public final class Internals {
    private Internals() {}

    /** Returns a state's own handle for a fact of its domain or of one that it was moved from, else null. */
    public static <F> @Nullable F find(WorldStateBase<?, F, ?> state, F fact) {
        return state.find(fact);
    }

    /** Returns what {@link #find} does, or throws {@link IllegalArgumentException}. */
    public static <F> F require(WorldStateBase<?, F, ?> state, F fact) {
        return state.require(fact);
    }

    /**
     * Returns the code that a fact has for a value of its namesake in another domain: a counter's nearest number, or the
     * position of a choice's value of that name, which is -1 if it has none.
     */
    public static <F> int codeFrom(FactBase<F> fact, F namesake, int code) {
        return fact.codeFrom(namesake, code);
    }

    /**
     * Returns a copy of {@code start} in which each fact has the value of its namesake of the same kind in {@code state},
     * as nearly as it can. Handles that work with either work with the result.
     */
    public static <S> S moved(WorldStateBase<S, ?, ?> state, S start) {
        return state.movedTo(start);
    }

    /** Returns another domain's starting facts, which also take the handles that work with a state. */
    public static <S, D> S startAfter(WorldStateBase<S, ?, D> state, D next) {
        return state.startOf(next);
    }

    /** Returns a sentence for each handle that the game may hold and that would stop working in another domain. */
    public static <D> List<String> handlesLost(WorldStateBase<?, ?, D> state, D next) {
        return state.handlesLostIn(next);
    }

    /**
     * Says that nobody keeps the handles that a builder has given out so far, as a file's reader does not. A reload may
     * then remove their facts, unless the game has since asked for one by its kind and name.
     */
    public static void releaseHandles(DomainBuilderBase builder) {
        builder.releaseHandles();
    }

    /** Returns the first fact, or the first after a given one, that differs in another state of the same domain. */
    public static <S, F> @Nullable F nextDifference(WorldStateBase<S, F, ?> state, S other, @Nullable F after) {
        return state.nextDifference(other, after);
    }

    /** Returns the one object that lives as long as a domain does, which is made on first use. */
    public static <D extends DomainBase, T> T attachment(D domain, Class<T> type, Function<D, T> maker) {
        if (domain.attachment.get() == null) domain.attachment.compareAndSet(null, maker.apply(domain));
        return type.cast(Objects.requireNonNull(domain.attachment.get()));
    }

    /** Returns an owner's one object that lives while both the owner and a domain do. It must not refer to the owner. */
    public static <T> T attachmentFor(DomainBase domain, Object owner, Class<T> type, Supplier<T> maker) {
        return type.cast(domain.attachmentsByOwner.computeIfAbsent(owner, unused -> maker.get()));
    }

    /** Returns whether a domain was loaded from files, which a designer may have changed without the game's code. */
    public static boolean isFromFiles(DomainBase domain) {
        return domain.fromFiles;
    }

    public static void markFromFiles(DomainBase domain) {
        domain.fromFiles = true;
    }

    /** Returns how far an isolated preparation has come. */
    public static PreparationBase.Progress progress(PreparationBase preparation) {
        return preparation.progress();
    }

    /** Puts an isolated preparation at a point, earlier or later, and does any work up to there that nobody has done. */
    public static void setProgress(PreparationBase preparation, PreparationBase.Progress progress) {
        preparation.setProgress(progress);
    }

    /** Returns the numbers that a request has for an action's path cost, or null if it has no such cost. */
    public static double @Nullable [] captured(PlanRequestBase<?> request, int actionIndex) {
        return request.captured(actionIndex);
    }

    /** Makes a result for a request's goal from its parts. The steps are the indices of actions. */
    public static <R> R result(
            PlanRequestBase<R> request,
            Enum<?> outcome,
            int[] steps,
            double[] costs,
            int expanded,
            @Nullable Enum<?> limit) {
        return request.result(outcome, steps, costs, expanded, limit);
    }

    /** Returns an immutable copy of one domain's conditions, which its world states test fast. */
    public static <C extends ConditionBase<C>> List<C> compiled(List<C> conditions) {
        return conditions.isEmpty() ? List.of() : conditions.get(0).compile(conditions);
    }

    /** Reads from 1 to 64 flags that were declared in a row: bit 0 is {@code first}, bit 1 the next, and so on. */
    public static <F> long flags(WorldStateBase<?, F, ?> state, F first, int count) {
        return state.flags(first, count);
    }

    /** Writes what {@link #flags} reads. Higher bits are passed over. */
    public static <F> void setFlags(WorldStateBase<?, F, ?> state, F first, int count, long bits) {
        state.setFlags(first, count, bits);
    }
}
