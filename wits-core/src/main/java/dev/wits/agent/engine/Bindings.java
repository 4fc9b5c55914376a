package dev.wits.agent.engine;

import dev.wits.agent.Agent;
import dev.wits.agent.Combine;
import dev.wits.agent.Discovery;
import dev.wits.agent.Inquiry;
import dev.wits.agent.Provider;
import dev.wits.behaviour.Behaviour;
import dev.wits.domain.Goal;
import dev.wits.planner.PlanRequest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The game's code for a brain, by name and for any edition of its domain. Its builder fills it; then it never changes. */
public final class Bindings<A> {
    /** The interval of agents that observe only when told to. */
    public static final long NEVER = -1;

    public final Map<String, Maker<A>> behaviours = new LinkedHashMap<>();
    public final Map<String, Boolean> uninterruptible = new LinkedHashMap<>();
    public final Map<String, Predicate<Inquiry<A>>> availability = new LinkedHashMap<>();
    public final Map<String, Targeting<A, ?>> targets = new LinkedHashMap<>();
    public final Map<String, Pricing<A>> costs = new LinkedHashMap<>();
    public final Map<String, ToDoubleFunction<Inquiry<A>>> priorities = new LinkedHashMap<>();
    public final Map<String, Predicate<Inquiry<A>>> validity = new LinkedHashMap<>();
    public final Map<String, Targeting<A, ?>> subjects = new LinkedHashMap<>();
    public final Map<String, Combine> combining = new LinkedHashMap<>();
    public final List<Provider<? super A>> providers = new ArrayList<>();

    /** The predicates of those providers that are plain senses of a flag. */
    public final List<Predicate<? super A>> flagSenses = new ArrayList<>();

    public String name = "agent";
    public @Nullable Maker<A> mover;
    public @Nullable Function<? super A, double[]> carry;
    public @Nullable Discovery<? super A> discovery;
    public @Nullable Consumer<Agent<A>> onSpawn;
    public @Nullable BiConsumer<Agent<A>, Goal> onGoalMet;
    public boolean pollsGoals;
    public double commitment;
    public long observeNanos;
    public int maxNodes = PlanRequest.DEFAULT_MAX_NODES;
    /** Or -1 for the default. */
    public long maxImprovementWork = -1;

    public BackOff actionBackOff = BackOff.of(0.5, 30);
    public BackOff targetBackOff = BackOff.FOR_TARGETS;

    /** How many behaviour objects an agent may come to own. */
    int slots;

    /** Gives a request the brain's limits, and returns it. */
    PlanRequest limit(PlanRequest request) {
        request.maxNodes(maxNodes);
        return maxImprovementWork < 0 ? request : request.maxImprovementWork(maxImprovementWork);
    }

    /** Returns a maker of a behaviour that each agent has its own of. */
    public Maker<A> maker(Supplier<? extends Behaviour<? super A>> factory) {
        return new Maker<>(Objects.requireNonNull(factory, "factory"), slots++);
    }
}
