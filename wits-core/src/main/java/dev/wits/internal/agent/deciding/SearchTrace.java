package dev.wits.internal.agent.deciding;

import dev.wits.domain.Facts;
import dev.wits.domain.WorldState;
import dev.wits.planner.Expansion;
import dev.wits.planner.PlanResult;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The first states that a search expanded. They are put into words only when somebody asks, which may be while it goes on. */
final class SearchTrace {
    private static final int MOST_STATES = 200;

    private final List<Expansion> expansions = new ArrayList<>();

    /** Notes a state, and returns whether there is room for another. */
    synchronized boolean add(Expansion expansion) {
        expansions.add(expansion);
        return expansions.size() < MOST_STATES;
    }

    synchronized void clear() {
        expansions.clear();
    }

    synchronized List<String> lines(Facts start, PlanResult result) {
        List<String> lines = new ArrayList<>();
        for (Expansion expansion : expansions) lines.add((lines.size() + 1) + ". " + describe(expansion, start));
        lines.add("after " + result.expanded() + " expanded: " + result);
        return List.copyOf(lines);
    }

    private static String describe(Expansion expansion, Facts start) {
        WorldState state = start.copy();
        expansion.steps().forEach(step -> state.merge(step.effects()));
        String changes = state.domain().facts().stream()
                .filter(fact -> state.code(fact) != start.code(fact))
                .map(fact -> fact.setCode(state.code(fact)).toString())
                .collect(Collectors.joining(", "));
        return (expansion.steps().isEmpty() ? "the start" : expansion.steps().toString())
                + ", cost " + Numbers.inWords(expansion.cost())
                + ", estimated total " + Numbers.inWords(expansion.estimate())
                + (changes.isEmpty() ? "" : ": " + changes);
    }
}
