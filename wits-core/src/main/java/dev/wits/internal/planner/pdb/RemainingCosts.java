package dev.wits.internal.planner.pdb;

import java.util.Arrays;

/** The part of each operator's cost that no table has used yet. */
public final class RemainingCosts {
    private int[] spent = new int[0];
    private int[] given = new int[0];
    private boolean declared;

    /** Fills the pool with the least costs that the domain declares. */
    public RemainingCosts fillAsDeclared(int operators) {
        empty(operators);
        declared = true;
        return this;
    }

    /** Empties the pool, for {@link #give}. */
    public RemainingCosts empty(int operators) {
        if (spent.length < operators) {
            spent = new int[operators];
            given = new int[operators];
        }
        Arrays.fill(spent, 0, operators, 0);
        Arrays.fill(given, 0, operators, 0);
        declared = false;
        return this;
    }

    /** Gives an operator a cost on the task's scale, which is rounded down. */
    public void give(int operator, double cost) {
        given[operator] = (int) Math.min(PdbHeuristic.CEILING, cost);
    }

    int leftFor(Projection projection, int move) {
        int operator = projection.operators[move];
        return Math.max(0, (declared ? projection.costs[move] : given[operator]) - spent[operator]);
    }

    void spend(int operator, int cost) {
        spent[operator] += cost;
    }
}
