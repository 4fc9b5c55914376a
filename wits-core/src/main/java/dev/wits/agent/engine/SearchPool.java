package dev.wits.agent.engine;

import dev.wits.agent.schedule.Job;
import dev.wits.planner.Planner;
import dev.wits.planner.Preparation;
import dev.wits.planner.Search;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A planner as one runtime uses it, with the searches that are not under way. All brains that have the planner share it. */
final class SearchPool {
    private static final int MOST_SPARE = 8;

    /** In deterministic mode an isolated one, as other runtimes' work must not show. */
    final Planner planner;

    /** How many wired brains use it. */
    int users;

    /** The jobs that have been begun, by the preparation that each finishes. */
    final Map<Preparation, TableBuilding> building = new LinkedHashMap<>();

    private final Deque<Search> spare = new ArrayDeque<>();

    /** The first of the spare searches, which takes no lock. */
    private final AtomicReference<@Nullable Search> last = new AtomicReference<>();

    SearchPool(Planner shared, boolean deterministic) {
        planner = deterministic ? shared.isolated() : shared;
    }

    /** Safe from any thread. */
    Search take() {
        Search search = last.getAndSet(null);
        if (search != null) return search;
        synchronized (spare) {
            return spare.isEmpty() ? planner.newSearch() : spare.pop();
        }
    }

    /** Safe from any thread. */
    void giveBack(Search search) {
        if (search.bytes() > Job.SMALL_BYTES) return;
        // Two threads may both find the place empty. One search is then lost, which does no harm.
        if (last.getPlain() == null) {
            last.setRelease(search);
            return;
        }
        synchronized (spare) {
            if (spare.size() < MOST_SPARE) spare.push(search);
        }
    }
}
