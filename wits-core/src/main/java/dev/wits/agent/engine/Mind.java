package dev.wits.agent.engine;

import dev.wits.agent.Combine;
import dev.wits.domain.Action;
import dev.wits.domain.Domain;
import dev.wits.domain.Goal;
import dev.wits.domain.WorldState;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.Planner;
import dev.wits.planner.Preparation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A brain wired to one edition of its domain, in one runtime, with the pools that its agents share. */
final class Mind<A> {

    final Blueprint<A> brain;
    final Bindings<A> bindings;
    final Planner planner;
    final SearchPool searches;
    final Domain domain;

    /** The starting facts, which take the handles of earlier editions too. */
    final WorldState start;

    /** For simulating plans. Never held across a call into the game. */
    final WorldState scratch;

    final Route scratchRoute = new Route();
    final Digest digest = new Digest();

    /** In order of name, which breaks ties of priority. */
    final List<Aim<A>> aims = new ArrayList<>();

    final List<Deed<A>> checkedDeeds;
    final List<Source> sources;
    final Combine[] combining;
    final boolean hasPathCosts;

    /** Set if plain senses of flags are all that the brain observes with. */
    final @Nullable FlagSenses flagSenses;

    /** Whether any world provider has ever had one of its facts. */
    boolean seesWorld;

    /** How many agents in the runtime have its brain, in any edition. Only the running edition keeps count. */
    int agents;

    private final Deed<A>[] deeds;
    private final Map<String, Aim<A>> aimsByName = new HashMap<>();
    private final Deque<Round<A>> spareRounds = new ArrayDeque<>();
    private final Deque<Attempt<A>> spareAttempts = new ArrayDeque<>();

    @SuppressWarnings("unchecked") // The array holds only this brain's deeds.
    Mind(Blueprint<A> brain, Planner planner, SearchPool searches, WorldState start) {
        this.searches = searches;
        this.brain = brain;
        this.bindings = brain.bindings;
        this.planner = planner;
        this.start = start;
        domain = planner.domain();
        scratch = start.copy();
        deeds = domain.actions().stream()
                .map(action -> new Deed<>(action, brain.bindings))
                .toArray(Deed[]::new);
        checkedDeeds = Stream.of(deeds).filter(deed -> deed.check != null).toList();
        hasPathCosts = Stream.of(deeds).anyMatch(deed -> deed.pricing instanceof Pricing.AlongPath);
        for (Goal goal :
                domain.goals().stream().sorted(Comparator.comparing(Goal::name)).toList()) {
            aims.add(new Aim<>(aims.size(), goal, bindings));
        }
        for (Aim<A> aim : aims) aimsByName.put(aim.goal.name(), aim);
        sources = bindings.providers.stream().map(Source::new).toList();
        flagSenses = checkedDeeds.isEmpty() ? FlagSenses.of(bindings, start) : null;
        combining = domain.facts().stream()
                .map(fact -> brain.bindings.combining.getOrDefault(fact.name(), Combine.SUM))
                .toArray(Combine[]::new);
    }

    Deed<A> deed(Action action) {
        return deeds[action.index()];
    }

    @Nullable
    Aim<A> aim(String name) {
        return aimsByName.get(name);
    }

    /** Returns whether its agents have anything to do when they observe, leaving the world's providers aside. */
    boolean observes() {
        return !sources.isEmpty() || !checkedDeeds.isEmpty() || bindings.pollsGoals;
    }

    Preparation preparation(Aim<A> aim) {
        return hasPathCosts
                ? searches.planner.preparation(new PlanRequest(start, aim.goal).carry())
                : searches.planner.preparation(aim.goal);
    }

    Round<A> takeRound() {
        return spareRounds.isEmpty() ? new Round<>(this) : spareRounds.pop();
    }

    void giveBack(Round<A> round) {
        spareRounds.push(round);
    }

    Attempt<A> takeAttempt(Aim<A> aim) {
        Attempt<A> attempt = spareAttempts.isEmpty() ? new Attempt<>(this, aim) : spareAttempts.pop();
        attempt.reset(aim);
        return attempt;
    }

    void giveBack(Attempt<A> attempt) {
        spareAttempts.push(attempt);
    }
}
