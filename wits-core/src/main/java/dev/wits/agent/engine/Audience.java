package dev.wits.agent.engine;

import dev.wits.agent.Agent;
import dev.wits.agent.AgentListener;
import dev.wits.agent.SearchStatistics;
import dev.wits.behaviour.host.Host;
import dev.wits.blackboard.Subscription;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The listeners of a crowd. A hot path asks {@link #isPresent} or {@link #follows} before it makes an event. */
final class Audience {
    private final Host host;
    private final List<AgentListener> listeners = new CopyOnWriteArrayList<>();

    /** Kept apart, as a crowd makes hundreds of searches a tick and few listeners want them. */
    private final List<BiConsumer<Agent<?>, SearchStatistics>> ofSearches = new CopyOnWriteArrayList<>();

    Audience(Host host) {
        this.host = host;
    }

    Subscription add(AgentListener listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    Subscription addForSearches(BiConsumer<Agent<?>, SearchStatistics> listener) {
        ofSearches.add(listener);
        return () -> ofSearches.remove(listener);
    }

    void tellSearched(LiveAgent<?> agent, Attempt<?> attempt) {
        if (ofSearches.isEmpty()) return;
        for (BiConsumer<Agent<?>, SearchStatistics> listener : ofSearches) {
            try {
                listener.accept(agent, attempt.statistics());
            } catch (Throwable thrown) {
                host.report("a listener", thrown);
            }
        }
    }

    boolean isPresent() {
        return !listeners.isEmpty();
    }

    boolean follows(LiveAgent<?> agent) {
        return agent.watches > 0 && isPresent();
    }

    void tell(Consumer<AgentListener> event) {
        for (AgentListener listener : listeners) {
            try {
                event.accept(listener);
            } catch (Throwable thrown) {
                host.report("a listener", thrown);
            }
        }
    }
}
