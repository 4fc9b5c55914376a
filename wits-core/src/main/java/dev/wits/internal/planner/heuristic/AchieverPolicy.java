package dev.wits.internal.planner.heuristic;

import dev.wits.internal.planner.task.Atom;
import java.util.Arrays;

/**
 * The achievers that relaxed plans are told to use, by subgoal, in place of those that look cheapest. It also keeps a list of
 * the subgoals at which the last relaxed plan had a choice.
 *
 * <p>A <em>choice</em> is {@link #FREE}, or twice an operator's index, plus 1 if what is in stock is to be used up first.
 */
public final class AchieverPolicy {
    public static final int FREE = -1;

    private final ResourceGraph graph;
    private final int[] choices;

    /** One atom for each subgoal that had a choice, and by subgoal whether it is listed. */
    private final Atom[] visited;

    private final boolean[] listed;
    private int visitedCount;

    public AchieverPolicy(ResourceGraph graph) {
        this.graph = graph;
        choices = new int[graph.subgoals];
        visited = new Atom[graph.subgoals];
        listed = new boolean[graph.subgoals];
        clear();
    }

    public void clear() {
        Arrays.fill(choices, FREE);
        forgetVisits();
    }

    public void copyFrom(AchieverPolicy other) {
        System.arraycopy(other.choices, 0, choices, 0, choices.length);
        forgetVisits();
        for (int i = 0; i < other.visitedCount; i++) visit(other.visited[i]);
    }

    public int choiceFor(Atom atom) {
        return choices[graph.subgoalOf[atom.index]];
    }

    public void choose(Atom atom, int choice) {
        choices[graph.subgoalOf[atom.index]] = choice;
    }

    public static int choiceOf(int operator, boolean stockFirst) {
        return 2 * operator + (stockFirst ? 1 : 0);
    }

    public int visitedCount() {
        return visitedCount;
    }

    public Atom visited(int position) {
        return visited[position];
    }

    void forgetVisits() {
        while (visitedCount > 0) listed[graph.subgoalOf[visited[--visitedCount].index]] = false;
    }

    void visit(Atom atom) {
        int subgoal = graph.subgoalOf[atom.index];
        if (listed[subgoal] || graph.relaxed.achievers[atom.index].length < 2) return;
        listed[subgoal] = true;
        visited[visitedCount++] = atom;
    }
}
