package dev.wits.agent.engine;

import dev.wits.agent.schedule.Job;
import dev.wits.domain.Domain;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;
import dev.wits.planner.Planner;
import java.util.ArrayList;
import java.util.Collection;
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
 * Knows which edition of each domain is running in a runtime, and wires brains to it. It keeps the wiring of the brains that
 * have agents, and of a few that lately had: any other is wired again when it is next used.
 */
final class Minds {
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

    private final World world;
    private final boolean deterministic;
    private final Consumer<Job> cancel;
    private final Map<Planner, SearchPool> pools = new HashMap<>();
    private final Map<Domain, Lineage> lineages = new WeakHashMap<>();
    private final Set<Lineage> replaced = new LinkedHashSet<>();
    private final Map<Blueprint<?>, Mind<?>> current = new LinkedHashMap<>();

    /** The wired brains that have no agent, longest unused first. */
    private final Set<Blueprint<?>> idle = new LinkedHashSet<>();

    Minds(World world, boolean deterministic, Consumer<Job> cancel) {
        this.cancel = cancel;
        this.deterministic = deterministic;
        this.world = world;
    }

    Collection<Mind<?>> all() {
        return current.values();
    }

    @SuppressWarnings("unchecked") // Each mind is kept under its own brain.
    <A> Mind<A> of(Blueprint<A> brain) {
        Mind<?> known = current.get(brain);
        if (known != null) return (Mind<A>) known;
        rest(brain);
        return wire(brain);
    }

    /** Counts an agent that has come to a brain. */
    void gainAgent(Blueprint<?> brain) {
        if (of(brain).agents++ == 0) idle.remove(brain);
    }

    void loseAgent(Blueprint<?> brain) {
        if (--of(brain).agents == 0) rest(brain);
    }

    private void rest(Blueprint<?> brain) {
        idle.add(brain);
        if (idle.size() <= MOST_IDLE) return;
        Blueprint<?> oldest = idle.iterator().next();
        idle.remove(oldest);
        unwire(Objects.requireNonNull(current.remove(oldest)));
    }

    private <A> Mind<A> wire(Blueprint<A> brain) {
        Lineage lineage = lineageOf(brain.domain());
        Planner planner = lineage.planner == null ? brain.planner : lineage.planner;
        SearchPool pool = pools.computeIfAbsent(planner, shared -> new SearchPool(shared, deterministic));
        pool.users++;
        Mind<A> mind = new Mind<>(brain, planner, pool, lineage.startOr(brain.domain()));
        mind.seesWorld = world.concerns(mind.start);
        Mind<?> before = current.put(brain, mind);
        if (before == null) return mind;
        mind.agents = before.agents;
        if (pool.users == 1) pool.planner.reuse(before.searches.planner);
        unwire(before);
        return mind;
    }

    private void unwire(Mind<?> mind) {
        if (--mind.searches.users > 0) return;
        pools.remove(mind.planner);
        mind.searches.building.values().forEach(cancel);
    }

    private Lineage lineageOf(Domain domain) {
        return lineages.computeIfAbsent(
                domain, unused -> replacedWith(domain).findFirst().orElseGet(Lineage::new));
    }

    private Stream<Lineage> replacedWith(Domain domain) {
        return replaced.stream().filter(lineage -> lineage.editions.contains(domain));
    }

    Planner plannerOf(Domain domain) {
        for (Mind<?> mind : current.values()) {
            if (mind.domain.equals(domain)) return mind.planner;
        }
        throw new IllegalArgumentException("no brain is running that domain here; see domains()");
    }

    /** Rewires every brain of a domain, or throws and changes nothing. Returns the warnings. */
    List<String> replace(Domain running, Planner next) {
        List<Lineage> affected = Stream.concat(Stream.of(lineageOf(running)), replacedWith(running))
                .distinct()
                .toList();
        List<String> lost = affected.stream()
                .flatMap(lineage -> Internals.handlesLost(lineage.startOr(running), next.domain()).stream())
                .distinct()
                .toList();
        if (!lost.isEmpty()) {
            throw new IllegalArgumentException("the new domain is refused: " + String.join("; ", lost)
                    + ". Keep such facts as they are, or change the game's code and restart it");
        }
        for (Lineage lineage : affected) {
            lineage.editions.add(running);
            lineage.editions.add(next.domain());
            lineage.start = Internals.startAfter(lineage.startOr(running), next.domain());
            lineage.planner = next;
        }
        replaced.addAll(affected);
        List<String> warnings = new ArrayList<>();
        for (Blueprint<?> brain : List.copyOf(current.keySet())) {
            if (!affected.contains(lineageOf(brain.domain()))) continue;
            warnings.addAll(Mismatches.between(next.domain(), wire(brain).bindings));
        }
        return warnings.stream().distinct().toList();
    }
}
