package dev.wits.internal.planner;

import dev.wits.internal.planner.pdb.PdbEvaluator;
import dev.wits.internal.planner.search.AStar;
import dev.wits.internal.planner.search.GoalTables;
import dev.wits.internal.planner.search.MemoryLimit;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.OperatorCosts;
import dev.wits.internal.planner.task.Path;
import java.util.List;

/** Plans from a few samples, each for a short while, to see how well some tables and pruning serve. */
final class TrialSearch implements Job {

    private static final int NODES_A_START = 250;
    private static final int WORK_A_START = 20_000;
    private static final int WORK_A_STEP = 500;

    final GoalTables prepared;
    private final PdbEvaluator evaluator;
    private final AStar search;
    private final List<long[]> starts;
    private final Path plan = new Path();
    private int finished;
    private boolean searching;
    private int cutShort;
    private long expanded;
    private long generated;
    private long wasted;
    private long work;

    TrialSearch(GoalTables prepared, List<long[]> starts) {
        this.prepared = prepared;
        this.evaluator = new PdbEvaluator(prepared.estimator());
        this.search = new AStar(prepared, OperatorCosts.declared(prepared.task()), evaluator);
        this.starts = starts;
    }

    @Override
    public int step() {
        if (finished == starts.size()) return DONE;
        if (!searching) {
            evaluator.start(prepared.estimator(), starts.get(finished));
            search.start(prepared, starts.get(finished), prepared.task().words, null, MemoryLimit.DEFAULT);
        }
        long before = search.work();
        AStar.Stop stop = search.advance(NODES_A_START, before + WORK_A_STEP, Double.POSITIVE_INFINITY);
        searching = stop == AStar.Stop.OUT_OF_WORK && search.work() < WORK_A_START;
        if (!searching) record(stop);
        return 1 + (int) (search.work() - before);
    }

    private void record(AStar.Stop stop) {
        finished++;
        expanded += search.expanded();
        generated += search.generated();
        work += search.work();
        if (stop == AStar.Stop.FOUND) {
            search.readPath(plan);
            wasted += search.expanded() - plan.length();
        } else if (stop == AStar.Stop.EXHAUSTED) {
            wasted += search.expanded();
        } else {
            wasted += NODES_A_START;
            cutShort++;
        }
    }

    /** Returns how many expansions of a search, on average, were not steps of its plan. */
    double waste() {
        return (double) wasted / Math.max(1, finished);
    }

    /** Returns whether this trial, which pruned orders, shows that pruning pays. */
    boolean beats(TrialSearch unpruned) {
        if (unpruned.cutShort == 0) return work < unpruned.work;
        // Over a long search, even a little less branching outweighs the cost of choosing.
        return cutShort < unpruned.cutShort || branching() < 0.8 * unpruned.branching();
    }

    private double branching() {
        return (double) generated / (double) Math.max(1, expanded);
    }
}
