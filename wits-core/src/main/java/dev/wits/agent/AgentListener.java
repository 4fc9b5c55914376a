package dev.wits.agent;

import dev.wits.domain.Action;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hears what a runtime's agents do, on the game thread, as it happens. The detailed events come only from agents that
 * are {@linkplain Agent#watch() watched}. What it throws goes to the error handler.
 */
public interface AgentListener {
    /** An agent has joined the runtime. One that a tree runs joins at each entry, under the same number. */
    default void spawned(Agent<?> agent) {}

    /** An agent has left the runtime. */
    default void removed(Agent<?> agent) {}

    /** A domain has been replaced. Agents move to the new one by the end of the tick. */
    default void domainReplaced(Domain before, Domain after, List<String> warnings) {}

    /** Detailed: a fact has changed. The values are {@linkplain Fact codes}. */
    default void factChanged(Agent<?> agent, Fact fact, int before, int after) {}

    /** Detailed: the agent has asked for a plan. */
    default void requested(Agent<?> agent, Trigger trigger) {}

    /** Detailed: a request has been answered, and its plan, if any, installed. It comes again if the answer improves. */
    default void decided(Agent<?> agent, Report report) {}

    /** Detailed: a step has picked any target, and is about to start. */
    default void stepStarted(Agent<?> agent, Action action) {}

    /** Detailed: the same, with the target. By default it calls the method without. */
    default void stepStarted(Agent<?> agent, Action action, @Nullable Object target) {
        stepStarted(agent, action);
    }

    /** Detailed: a step has stopped. */
    default void stepStopped(Agent<?> agent, Action action, StopCause cause) {}

    /** Detailed: the same, with the target that it had. By default it calls the method without. */
    default void stepStopped(Agent<?> agent, Action action, @Nullable Object target, StopCause cause) {
        stepStopped(agent, action, cause);
    }
}
