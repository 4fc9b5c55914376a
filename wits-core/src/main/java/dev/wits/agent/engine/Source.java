package dev.wits.agent.engine;

import dev.wits.agent.Provider;
import dev.wits.domain.Fact;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;

/** A provider in use, with the facts that it declared. */
class Source {
    final Provider<Object> provider;
    final Fact[] facts;
    boolean removed;

    @SuppressWarnings("unchecked") // It is asked only by agents that it was given to, or that have its facts.
    Source(Provider<?> provider) {
        this.provider = (Provider<Object>) provider;
        facts = provider.facts().stream().distinct().toArray(Fact[]::new);
    }

    final boolean concerns(WorldState state) {
        for (Fact fact : facts) {
            if (Internals.find(state, fact) != null) return true;
        }
        return false;
    }
}
