package dev.wits.agent;

import dev.wits.behaviour.Behaviour;
import dev.wits.domain.Domain;
import dev.wits.planner.Planner;
import java.util.function.Supplier;

/**
 * A domain tied to the game's code: what carries out each action, and what tells the facts. Immutable: any number of
 * agents and runtimes share one.
 *
 * <pre>{@code
 * Brain<Villager> brain = Brain.<Villager>of(domain)
 *         .behaviour("Chop", Chop::new)
 *         .behaviour("Cook", run -> run.succeedAfter(3))
 *         .sense(hungry, villager -> villager.satiety() < 30)
 *         .build();
 * Agent<Villager> agent = wits.spawn(brain, villager);
 * }</pre>
 *
 * @param <A> the game's class for the character
 */
public interface Brain<A> {
    /** Starts a brain that shares its preparation with all such brains of the domain. */
    static <A> BrainBuilder<A> of(Domain domain) {
        return of(Planner.of(domain));
    }

    /** Starts a brain with that planner. */
    static <A> BrainBuilder<A> of(Planner planner) {
        return new BrainBuilder<>(planner);
    }

    /** Returns its name, for logs and tools. */
    String name();

    /** Returns the domain that it was built with. After a reload, {@link Agent#domain()} is the running one. */
    Domain domain();

    /**
     * Returns a tree's task that pursues one goal, whatever its priority. The task runs while it plans and acts, succeeds
     * when the goal holds, and fails when there is no plan or the goal is not valid. It is an agent while it runs, reads
     * the tree's blackboard, and keeps its facts between entries.
     */
    Supplier<Behaviour<A>> pursue(String goal);

    /**
     * Returns a tree's task that runs a whole agent, as {@link #pursue} does one goal. It succeeds when no goal is left to
     * try, and fails when none of those left has a plan.
     */
    Supplier<Behaviour<A>> asBehaviour();
}
