package dev.wits.internal.planner.search;

import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.OperatorCosts;
import dev.wits.internal.planner.task.Path;
import dev.wits.internal.planner.task.Task;
import java.util.function.IntPredicate;

/** Answers a request from a {@link RegressionTable}, with no search. It replays each likely entry, to be sure of it. */
public final class RegressionLookup {

    private final IntPredicate ends = this::ends;
    private final Path plan;
    private Task task;
    private RegressionTable table = RegressionTable.EMPTY;
    private long[] start = new long[0];
    private long[] state = new long[0];
    private int stepsTried;
    private int work;
    private boolean foundNothing;

    /** Takes the path to which it writes a plan. */
    public RegressionLookup(Task first, Path plan) {
        this.task = first;
        this.plan = plan;
    }

    /** Looks up a state that is no goal. */
    public Answer find(GoalTables prepared, OperatorCosts prices, long[] from) {
        work = 0;
        foundNothing = false;
        if (prepared.regression().size() == 0) return Answer.UNKNOWN;
        if (table != prepared.regression() || start != from) turnTo(prepared, from);
        stepsTried = 0;
        int entry = table.first(task.signatureOf(from), ends);
        work = 1 + (task.atoms.length >>> 6) + (stepsTried >>> 2) + ((entry < 0 ? table.size() : entry) >>> 10);
        foundNothing = entry < 0;
        if (entry < 0) return table.isComplete() ? Answer.UNREACHABLE : Answer.UNKNOWN;
        if (isOutOfPatience()) return Answer.UNKNOWN;
        for (int i = 0; i < plan.length(); i++) {
            if (prices.isRuledOut(plan.get(i))) return Answer.UNKNOWN;
        }
        return Answer.CHEAPEST;
    }

    private void turnTo(GoalTables prepared, long[] from) {
        task = prepared.task();
        table = prepared.regression();
        start = from;
        if (state.length < task.words) state = new long[task.words];
    }

    private boolean ends(int entry) {
        return works(entry) || isOutOfPatience();
    }

    /** With many atoms, signatures may let long entries through that fail late. A lookup must still fit in a slice. */
    private boolean isOutOfPatience() {
        return stepsTried > 2 * table.size();
    }

    private boolean works(int entry) {
        stepsTried++;
        if (entry == 0 || !task.operators[table.firstStep(entry)].needs.holdsIn(start)) return false;
        state[0] = start[0];
        for (int word = 1; word < task.words; word++) state[word] = start[word];
        plan.resize(0);
        for (int rest = entry; rest != 0; rest = table.rest(rest), stepsTried++) {
            Operator step = task.operators[table.firstStep(rest)];
            if (!step.needs.holdsIn(state)) return false;
            step.applyTo(state);
            plan.add(step.index);
        }
        return task.goal.holdsIn(state);
    }

    /** Returns whether there was a regression table, and none of its entries works. */
    public boolean foundNothing() {
        return foundNothing;
    }

    public int work() {
        return work;
    }
}
