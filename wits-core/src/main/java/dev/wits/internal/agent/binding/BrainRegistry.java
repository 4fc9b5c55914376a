package dev.wits.internal.agent.binding;

import dev.wits.agent.Brain;
import dev.wits.domain.Domain;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;
import dev.wits.internal.definition.BrainDefinition;
import dev.wits.internal.definition.Mismatches;
import dev.wits.planner.Planner;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Knows which edition of each domain is running in a runtime, and binds brains to it. It keeps the brains that have agents, and a
 * few that lately had: any other is bound again when it is next used.
 */
public final class BrainRegistry {
    private static final int MOST_IDLE = 64;
    private static final int MOST_CUTS_NAMED = 3;

    /** A domain that brains were built with, and those that have replaced it. It keeps only the last alive. */
    private static final class Lineage {
        /** Null until a replacement, while each brain uses its own. */
        @Nullable
        WorldState start;

        @Nullable
        Planner planner;

        WorldState startOr(Domain first) {
            return start != null ? start : first.start();
        }
    }

    private static final class Lineages {
        final Set<Lineage> all = new LinkedHashSet<>();
    }

    private final boolean deterministic;
    private final Consumer<BoundBrain> onUnbound;
    private final Map<Planner, SearchPool> pools = new HashMap<>();
    private final Map<Brain<?>, BoundBrain> current = new LinkedHashMap<>();

    /** The bound brains that have no agent, longest unused first. */
    private final Set<Brain<?>> idle = new LinkedHashSet<>();

    public BrainRegistry(boolean deterministic, Consumer<BoundBrain> onUnbound) {
        this.deterministic = deterministic;
        this.onUnbound = onUnbound;
    }

    public Stream<BoundBrain> all() {
        return current.values().stream();
    }

    public BoundBrain of(Brain<?> brain) {
        BoundBrain bound = current.get(Objects.requireNonNull(brain, "brain"));
        if (bound == null) {
            bound = bind(brain);
            markIdle(brain);
        }
        return bound;
    }

    public void gainAgent(Brain<?> brain) {
        if (of(brain).agents++ == 0) idle.remove(brain);
    }

    public void loseAgent(Brain<?> brain) {
        if (--of(brain).agents == 0) markIdle(brain);
    }

    private void markIdle(Brain<?> brain) {
        idle.add(brain);
        if (idle.size() <= MOST_IDLE) return;
        Brain<?> oldest = idle.iterator().next();
        idle.remove(oldest);
        unbind(Objects.requireNonNull(current.remove(oldest)));
    }

    private BoundBrain bind(Brain<?> brain) {
        Lineage lineage = lineageOf(brain.domain());
        Planner planner = lineage.planner == null ? BrainDefinition.of(brain).planner : lineage.planner;
        SearchPool pool =
                pools.computeIfAbsent(planner, shared -> new SearchPool(deterministic ? shared.isolated() : shared));
        pool.users++;
        BoundBrain bound = new BoundBrain(brain, planner, pool, lineage.startOr(brain.domain()));
        BoundBrain before = current.put(brain, bound);
        if (before == null) return bound;
        bound.agents = before.agents;
        if (pool.users == 1) pool.planner.reuse(before.searches.planner);
        unbind(before);
        return bound;
    }

    private void unbind(BoundBrain bound) {
        if (--bound.searches.users == 0) pools.remove(bound.planner);
        onUnbound.accept(bound);
    }

    /** Returns the lineage of the brains that were built with a domain. */
    private Lineage lineageOf(Domain domain) {
        Set<Lineage> all = lineagesWith(domain);
        if (all.isEmpty()) all.add(new Lineage());
        return all.iterator().next();
    }

    /**
     * Returns the lineages that a domain is an edition of, oldest first. The domain holds them, so they live as long as the game
     * has any edition, and no longer. A weak map here would not do: a lineage holds its last edition, which would be a key.
     */
    private Set<Lineage> lineagesWith(Domain domain) {
        return Internals.attachmentFor(domain, this, Lineages.class, Lineages::new).all;
    }

    /** Binds every brain of a domain anew, or throws and changes nothing. Returns the warnings. */
    public List<String> replace(Domain running, Planner next, Stream<StoredValues> agents) {
        Set<Lineage> affected = new LinkedHashSet<>(List.of(lineageOf(running)));
        affected.addAll(lineagesWith(running));
        Set<String> lost = new LinkedHashSet<>();
        for (Lineage lineage : affected) lost.addAll(Internals.handlesLost(lineage.startOr(running), next.domain()));
        if (!lost.isEmpty()) {
            throw new IllegalArgumentException("the new domain is refused: " + String.join("; ", lost)
                    + ". Keep such facts as they are, or change the game's code and restart it");
        }
        List<String> cut = agents.filter(
                        agent -> affected.contains(lineageOf(agent.brain().brain.domain())))
                .flatMap(agent -> agent.cutIn(next.domain()))
                .limit(MOST_CUTS_NAMED + 1)
                .toList();
        if (!cut.isEmpty()) {
            throw new IllegalArgumentException("the new domain is refused, as it would cut stored values: "
                    + String.join("; ", cut.subList(0, Math.min(cut.size(), MOST_CUTS_NAMED)))
                    + (cut.size() > MOST_CUTS_NAMED ? "; and more" : "")
                    + ". Leave room for those values, or change them in the game first");
        }
        for (Lineage lineage : affected) {
            lineage.start = Internals.startAfter(lineage.startOr(running), next.domain());
            lineage.planner = next;
        }
        lineagesWith(next.domain()).addAll(affected);

        Set<String> warnings = new LinkedHashSet<>();
        for (Brain<?> brain : List.copyOf(current.keySet())) {
            if (affected.contains(lineageOf(brain.domain())))
                warnings.addAll(Mismatches.between(next.domain(), bind(brain).bindings));
        }
        return List.copyOf(warnings);
    }
}
