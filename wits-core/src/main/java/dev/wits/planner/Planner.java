package dev.wits.planner;

import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.Goal;
import dev.wits.internal.access.Internals;
import dev.wits.internal.planner.GoalPreparation;
import dev.wits.internal.planner.task.GoalEncoding;
import dev.wits.internal.planner.task.Relevance;
import dev.wits.internal.planner.task.Writers;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest plans in one domain.
 *
 * <pre>{@code PlanResult result = new Planner(domain).plan(domain.start(), domain.goal("Eat"));}</pre>
 *
 * <p>It is thread-safe and keeps each goal's {@link Preparation}, so make one for a domain and share it. It remembers no
 * answers: equal requests give equal plans, whatever was asked before and in whatever order the domain was declared.
 */
public final class Planner {
    private final Domain domain;

    /** Two for each goal: without path costs, and with them. */
    private final Preparation[] preparations;

    /** In the same places, for the few goals whose task depends on the baseline. */
    private final @Nullable ThresholdPreparations[] byBaseline;

    private final boolean isolated;
    private final AtomicReference<@Nullable Search> spare = new AtomicReference<>();

    /** Makes a planner. Goals are prepared when they are first asked for. */
    public Planner(Domain domain) {
        this.domain = domain;
        Writers writers = new Writers(domain);
        preparations = new Preparation[domain.goals().size() * 2];
        byBaseline = new ThresholdPreparations[preparations.length];
        isolated = false;
        Facts declared = domain.start();
        for (int i = 0; i < preparations.length; i++) {
            Goal goal = domain.goals().get(i / 2);
            boolean alongPath = i % 2 == 1;
            List<Fact> thresholds = GoalEncoding.thresholdFacts(goal, writers);
            Function<Facts, Preparation> maker = baseline -> {
                Supplier<Relevance> relevance =
                        () -> new Relevance(domain, writers, new GoalEncoding(goal, writers, baseline), alongPath);
                return new Preparation(domain, new GoalPreparation(relevance, thresholds.isEmpty()), false);
            };
            preparations[i] = maker.apply(declared);
            if (!thresholds.isEmpty()) byBaseline[i] = new ThresholdPreparations(domain, thresholds, maker);
        }
    }

    /** Returns the one planner that lives as long as a domain does. Brains use it unless they are given another. */
    public static Planner of(Domain domain) {
        return Internals.attachment(domain, Planner.class, Planner::new);
    }

    private Planner(Planner shared) {
        domain = shared.domain;
        preparations =
                Arrays.stream(shared.preparations).map(Preparation::isolated).toArray(Preparation[]::new);
        byBaseline = shared.byBaseline;
        isolated = true;
    }

    /**
     * Returns a planner that shares this one's tables, but counts the work on them as if it had to do all of it. So the slice in
     * which each of its searches finds a plan depends only on its own history, as lockstep games need. One thread at a time may
     * use it.
     */
    public Planner isolated() {
        return new Planner(this);
    }

    /**
     * Lets this planner take over the tables of one for an earlier edition of its domain, and returns it. A goal keeps them if
     * nothing that matters to it has changed. No result depends on that.
     */
    public Planner reuse(Planner earlier) {
        for (Goal goal : domain.goals()) {
            earlier.domain.findGoal(goal.name()).ifPresent(namesake -> {
                for (int kind = 0; kind < 2; kind++) {
                    preparations[goal.index() * 2 + kind].reuse(earlier.preparations[namesake.index() * 2 + kind]);
                }
            });
        }
        return this;
    }

    /** Returns the domain. */
    public Domain domain() {
        return domain;
    }

    /** Plans with the domain's own costs and the default node limit, on this thread. */
    public PlanResult plan(Facts start, Goal goal) {
        return finish(borrow().start(start, goal));
    }

    /** Plans on this thread. Once warm, it allocates only the result. */
    public PlanResult plan(PlanRequest request) {
        return finish(borrow().start(request));
    }

    /** Returns a new, reusable search, for planning in slices or on a thread of its own. */
    public Search newSearch() {
        return new Search(this);
    }

    /** Returns the preparation for a goal's requests that have no path costs. */
    public Preparation preparation(Goal goal) {
        return preparations[domain.indexOf(goal) * 2];
    }

    /** Returns the preparation that a request needs. */
    public Preparation preparation(PlanRequest request) {
        int place = domain.indexOf(request.goal()) * 2 + (request.hasPathCosts() ? 1 : 0);
        ThresholdPreparations cache = byBaseline[place];
        if (cache == null) return preparations[place];
        Preparation cached = cache.of(request.baseline());
        // Each search counts all the work, so that what the cache happens to hold does not show.
        return isolated ? cached.isolated() : cached;
    }

    private Search borrow() {
        Search search = spare.getAndSet(null);
        return search == null ? newSearch() : search;
    }

    private PlanResult finish(Search search) {
        search.advance(Long.MAX_VALUE);
        PlanResult result = search.result();
        spare.lazySet(search);
        return result;
    }
}
