package dev.wits.internal.agent.binding;

import dev.wits.agent.Brain;
import dev.wits.domain.Domain;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;
import dev.wits.internal.definition.BrainDefinition;
import dev.wits.internal.definition.Mismatches;
import dev.wits.planner.Planner;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Knows which edition of each domain is running in a runtime, and binds brains to it. It keeps the brains that have agents, and a
 * few that lately had: any other is bound again when it is next used.
 */
public final class BrainRegistry {
    private static final int MOST_IDLE = 64;

    /** A domain that brains were built with, and those that have replaced it. It keeps only the last alive. */
    private static final class Lineage {
        final Set<Domain> editions = Collections.newSetFromMap(new WeakHashMap<>());

        /** Null until a replacement, while each brain uses its own. */
        @Nullable
        WorldState start;

        @Nullable
        Planner planner;

        WorldState startOr(Domain first) {
            return start != null ? start : first.start();
        }
    }

    private final boolean deterministic;
    private final Consumer<BoundBrain> onUnbound;
    private final Map<Planner, SearchPool> pools = new HashMap<>();
    private final Map<Domain, Lineage> lineages = new WeakHashMap<>();
    private final Set<Lineage> replaced = new LinkedHashSet<>();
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
        BoundBrain known = current.get(Objects.requireNonNull(brain, "brain"));
        if (known != null) return known;
        BoundBrain bound = bind(brain);
        markIdle(brain);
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

    private Lineage lineageOf(Domain domain) {
        return lineages.computeIfAbsent(
                domain, unused -> replacedWith(domain).findFirst().orElseGet(Lineage::new));
    }

    private Stream<Lineage> replacedWith(Domain domain) {
        return replaced.stream().filter(lineage -> lineage.editions.contains(domain));
    }

    /** Binds every brain of a domain anew, or throws and changes nothing. Returns the warnings. */
    public List<String> replace(Domain running, Planner next) {
        Set<Lineage> affected = new LinkedHashSet<>(List.of(lineageOf(running)));
        replacedWith(running).forEach(affected::add);
        Set<String> lost = new LinkedHashSet<>();
        for (Lineage lineage : affected) lost.addAll(Internals.handlesLost(lineage.startOr(running), next.domain()));
        if (!lost.isEmpty()) {
            throw new IllegalArgumentException("the new domain is refused: " + String.join("; ", lost)
                    + ". Keep such facts as they are, or change the game's code and restart it");
        }
        for (Lineage lineage : affected) {
            Collections.addAll(lineage.editions, running, next.domain());
            lineage.start = Internals.startAfter(lineage.startOr(running), next.domain());
            lineage.planner = next;
        }
        replaced.addAll(affected);

        Set<String> warnings = new LinkedHashSet<>();
        for (Brain<?> brain : List.copyOf(current.keySet())) {
            if (affected.contains(lineageOf(brain.domain())))
                warnings.addAll(Mismatches.between(next.domain(), bind(brain).bindings));
        }
        return List.copyOf(warnings);
    }
}
