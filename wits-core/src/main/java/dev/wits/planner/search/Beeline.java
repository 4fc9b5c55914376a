package dev.wits.planner.search;

import dev.wits.planner.task.Operator;
import dev.wits.planner.task.Task;

/**
 * A shortcut that takes one pass over the task, with the request's own costs. If the goal's dearest {@linkplain Chains
 * chain} is itself a plan, no plan is cheaper. So a thousand things to choose from, or a thousand steps in a row, need no
 * search. If the goal has no chain, it has no plan.
 */
public final class Beeline {
    private final Chains chains = new Chains();
    private long[] state = new long[0];

    /** Tries from a state that is no goal. It may write to the plan whatever it answers. */
    public Answer tryFrom(Prepared prepared, Prices prices, long[] start, Path plan) {
        Task task = prepared.task();
        chains.price(task, prices);
        int dearest = chains.reach(prepared.graph(), start);
        double bound = chains.atomCosts[dearest];
        if (bound == Chains.UNREACHED) return Answer.UNREACHABLE;
        if (task.alongPath) return Answer.UNKNOWN;
        readChain(dearest, plan);
        return costs(task, prices, start, plan, bound) ? Answer.CHEAPEST : Answer.UNKNOWN;
    }

    private void readChain(int lastAtom, Path plan) {
        int length = 0;
        for (int step = chains.supporters[lastAtom]; step != Chains.NONE; step = before(step)) length++;
        plan.resize(length);
        for (int step = chains.supporters[lastAtom]; step != Chains.NONE; step = before(step)) plan.set(--length, step);
    }

    private int before(int step) {
        int need = chains.dearestNeeds[step];
        return need == Chains.NONE ? Chains.NONE : chains.supporters[need];
    }

    /** Returns whether the steps reach the goal for no more than the bound. */
    private boolean costs(Task task, Prices prices, long[] start, Path plan, double bound) {
        if (state.length < task.words) state = new long[task.words];
        System.arraycopy(start, 0, state, 0, task.words);
        double cost = 0;
        for (int i = 0; i < plan.length(); i++) {
            Operator step = task.operators[plan.get(i)];
            if (!step.needs.holdsIn(state)) return false;
            cost += prices.take(step, state);
        }
        return cost <= bound && task.goal.holdsIn(state);
    }
}
