package dev.wits.internal.agent.binding;

import dev.wits.planner.Planner;
import dev.wits.planner.Search;
import java.util.ArrayDeque;
import java.util.Deque;

/** A planner as one runtime uses it, with the searches that are not under way. All brains that have the planner share it. */
public final class SearchPool {
    private static final int MOST_SPARE = 8;

    /** In deterministic mode an isolated one, as other runtimes' work must not show. */
    final Planner planner;

    /** How many bound brains use it. */
    int users;

    private final Deque<Search> spare = new ArrayDeque<>();

    SearchPool(Planner planner) {
        this.planner = planner;
    }

    public boolean isInUse() {
        return users > 0;
    }

    public synchronized Search take() {
        return spare.isEmpty() ? planner.newSearch() : spare.pop();
    }

    public synchronized void giveBack(Search search) {
        if (spare.size() < MOST_SPARE) spare.push(search);
    }
}
