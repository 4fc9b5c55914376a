package dev.wits.agent.engine;

import dev.wits.agent.Inquiry;
import dev.wits.domain.Action;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import dev.wits.planner.Preparation;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A goal with the game's code for it, and what one runtime has learnt from its preparation. */
final class Aim<A> {
    /** Its position among the goals in order of name. */
    final int index;

    final Goal goal;
    final @Nullable ToDoubleFunction<Inquiry<A>> priority;
    final @Nullable Predicate<Inquiry<A>> validity;
    final @Nullable Targeting<A, ?> subject;

    /** The job that analyses it, once an agent has asked and until it is ready. */
    @Nullable
    Readying<A> readying;

    /** Whether it has learnt what the analysis says. */
    boolean ready;

    /** Whether the log has been told that a search for it gave up. */
    boolean hasLoggedLimit;

    /** The time of preparing, until a search has been charged with it. */
    long preparingNanos;

    /** The actions that can serve it and that a request must ask the game about. */
    List<Deed<A>> askedDeeds = List.of();

    /** Whether the game gives the cost of any of them. */
    boolean isPriced;

    private final BitSet facts = new BitSet();
    private final BitSet actions = new BitSet();

    /** Two bits for each flag: whether its being false, and its being true, can help a plan. */
    private final BitSet helpful = new BitSet();

    Aim(int index, Goal goal, Bindings<A> bindings) {
        this.index = index;
        this.goal = goal;
        priority = bindings.priorities.get(goal.name());
        validity = bindings.validity.get(goal.name());
        subject = bindings.subjects.get(goal.name());
    }

    void learn(Mind<A> mind) {
        Preparation preparation = mind.preparation(this);
        preparation.facts().forEach(fact -> facts.set(fact.index()));
        preparation.actions().forEach(action -> actions.set(action.index()));
        askedDeeds = preparation.actions().stream()
                .map(mind::deed)
                .filter(Deed::needsAsking)
                .toList();
        isPriced = askedDeeds.stream().anyMatch(deed -> deed.pricing != null);
        for (Fact fact : preparation.facts()) {
            if (!(fact instanceof Flag flag)) continue;
            helpful.set(2 * flag.index(), preparation.canHelp(flag, false));
            helpful.set(2 * flag.index() + 1, preparation.canHelp(flag, true));
        }
        ready = true;
    }

    /** Returns false if a fact's new value can only rule plans out, and the facts alone decide which is cheapest. */
    boolean mayGainFrom(Fact fact, int code) {
        return !(fact instanceof Flag) || helpful.get(2 * fact.index() + code) || !askedDeeds.isEmpty();
    }

    boolean dependsOn(Fact fact) {
        return facts.get(fact.index());
    }

    boolean canUse(Action action) {
        return actions.get(action.index());
    }
}
