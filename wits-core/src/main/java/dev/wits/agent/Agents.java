package dev.wits.agent;

import dev.wits.blackboard.Subscription;
import dev.wits.domain.Domain;
import dev.wits.planner.Planner;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** The agents of one runtime, and what they share. For the game thread only; any callback may use it. */
public interface Agents {
    /** Returns the agents, oldest first, those that trees are running too. */
    List<Agent<?>> list();

    /** Returns how many agents there are. */
    int count();

    /** Returns the running domain of each brain that has agents here, or lately had, without repeats. */
    List<Domain> domains();

    /** Returns the planner that agents of a running domain use, for tools that plan or explain in it. */
    Planner planner(Domain domain);

    /** Does the preparation for all of a brain's goals now, on this thread, as a loading screen would. */
    void prepare(Brain<?> brain);

    /**
     * Replaces a domain for every brain that has it, and for agents spawned later. Present agents move at once between
     * ticks, else when the tick ends. They keep their facts by name, and a step whose action is unchanged.
     *
     * @param running the domain that the brains were built with, or one that has since replaced it
     * @return warnings, such as a new action that has no behaviour and so is unavailable
     * @throws IllegalArgumentException if it would remove or retype a fact that the game has a handle to; nothing changes
     */
    default List<String> replace(Domain running, Domain next) {
        return replace(running, Planner.of(next));
    }

    /** Replaces a domain with that of a planner, which several runtimes may share. It takes over the tables that still fit. */
    List<String> replace(Domain running, Planner next);

    /** Adds a world provider. Only agents whose domain has one of its facts ask it, so their actors must be of its class. */
    WorldProvider addProvider(Provider<?> provider);

    /** Hears of every search that ends, for any agent, until the subscription is cancelled. */
    Subscription onSearch(BiConsumer<Agent<?>, SearchStatistics> listener);

    /** Returns the back-offs of every agent, and then those of the trees' {@linkplain Target#task tasks}. */
    List<BackOff> backOffs();

    /** Forgets those of them that pass a test, such as all for a door that has opened. Their agents try again. */
    void clearBackOffs(Predicate<BackOff> which);

    /** Returns the claims. */
    Claims claims();
}
