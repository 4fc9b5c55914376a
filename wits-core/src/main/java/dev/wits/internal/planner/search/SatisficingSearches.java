package dev.wits.internal.planner.search;

import dev.wits.internal.planner.heuristic.ResourceGraph;
import dev.wits.internal.planner.task.OperatorCosts;
import java.util.HashMap;
import java.util.Map;

/** Keeps a {@link SatisficingSearch} for each of the last few goals, so that a warm search allocates nothing. */
public final class SatisficingSearches {
    private static final int MOST_KEPT = 16;

    /** Half a megabyte. */
    private static final int MOST_NUMBERS = 1 << 17;

    private final OperatorCosts prices;
    private final MacroPaths paths = new MacroPaths(MemoryLimit.SATISFICING_BYTES, MOST_NUMBERS);
    private final StageSearch.Memory stages = new StageSearch.Memory();
    private final Map<ResourceGraph, SatisficingSearch> byGraph = new HashMap<>();

    public SatisficingSearches(OperatorCosts prices) {
        this.prices = prices;
    }

    /** Returns the search for a goal. Only one may be under way. */
    public SatisficingSearch of(ResourceGraph graph) {
        SatisficingSearch search = byGraph.get(graph);
        if (search != null) return search;
        if (byGraph.size() == MOST_KEPT) byGraph.clear();
        search = new SatisficingSearch(graph, prices, paths, stages);
        byGraph.put(graph, search);
        return search;
    }

    public long bytes() {
        return paths.bytes() + stages.bytes();
    }
}
