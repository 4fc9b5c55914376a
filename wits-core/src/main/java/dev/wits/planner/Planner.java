package dev.wits.planner;

import dev.wits.domain.Domain;
import dev.wits.domain.Facts;
import dev.wits.domain.Goal;
import dev.wits.planner.task.TaskCompiler;
import dev.wits.planner.task.Writers;
import java.util.concurrent.atomic.AtomicReference;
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

    private final AtomicReference<@Nullable Search> spare = new AtomicReference<>();

    /** Makes a planner. Goals are prepared when they are first asked for. */
    public Planner(Domain domain) {
        this.domain = domain;
        Writers writers = new Writers(domain);
        preparations = new Preparation[domain.goals().size() * 2];
        for (int i = 0; i < preparations.length; i++) {
            Goal goal = domain.goals().get(i / 2);
            boolean alongPath = i % 2 == 1;
            preparations[i] = new Preparation(domain, () -> new TaskCompiler(domain, writers, goal, alongPath));
        }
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
        return preparations[domain.indexOf(request.goal()) * 2 + (request.hasPathCosts() ? 1 : 0)];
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
