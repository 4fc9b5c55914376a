package dev.wits.internal.planner.pdb;

import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.OperatorCosts;
import dev.wits.internal.planner.task.Task;
import java.util.Arrays;
import java.util.List;

/**
 * Small tables that one request fills for itself, with what the game charges above the declared minimums. The shared
 * tables count only those minimums, so the two estimates add up to one that is still admissible.
 */
public final class SurchargeTables implements Job {
    /** The projections to fill, chosen once for a goal. Immutable. */
    public static final class Projections {
        public static final Projections NONE = new Projections(List.of());

        final Projection[] projections;
        final PerfectHash[] coders;
        private final int entries;

        public Projections(List<PatternDatabase> samples) {
            projections = samples.stream().map(PatternDatabase::projection).toArray(Projection[]::new);
            coders = Arrays.stream(projections)
                    .map(projection -> new PerfectHash(projection.pattern))
                    .toArray(PerfectHash[]::new);
            entries = Arrays.stream(projections)
                    .mapToInt(projection -> projection.pattern.entries)
                    .sum();
        }

        public int entries() {
            return entries;
        }

        public long bytes() {
            long bytes = 0;
            for (int i = 0; i < projections.length; i++) bytes += projections[i].bytes() + coders[i].bytes();
            return bytes;
        }
    }

    private final RemainingCosts pool = new RemainingCosts();
    private final BucketQueue queue = new BucketQueue();
    private Projections projections = Projections.NONE;
    private PatternDatabase[] databases = new PatternDatabase[0];
    private int started;
    private boolean spending;

    /** Begins anew, and returns whether the request has any surcharge that is worth the tables. */
    public boolean start(Projections toFill, Task task, OperatorCosts prices) {
        projections = toFill;
        started = 0;
        spending = true;
        if (toFill.entries == 0) return false;
        pool.empty(task.operators.length);
        boolean any = false;
        for (Operator operator : task.operators) {
            double surcharge = prices.surcharge(operator);
            pool.give(operator.index, surcharge);
            any |= surcharge > 0 && surcharge != Double.POSITIVE_INFINITY;
        }
        return any;
    }

    @Override
    public int step() {
        int work = started == 0 ? DONE : databases[started - 1].step();
        if (work != DONE || started == projections.projections.length) return work;
        if (!spending) {
            databases[started - 1].startSpending();
        } else if (started < databases.length) {
            databases[started].start(projections.projections[started++], pool);
        } else {
            databases = Arrays.copyOf(databases, started + 1);
            databases[started] = new PatternDatabase(projections.projections[started++], pool, queue);
        }
        spending = !spending;
        return 1;
    }

    /** Returns an estimate from the shared tables plus this request's, or {@link PdbHeuristic#DEAD_END}. */
    int addTo(int estimate, long[] state) {
        int sum = estimate;
        for (int i = 0; i < started && sum != PdbHeuristic.DEAD_END; i++) {
            sum = CostPartitioning.add(sum, databases[i].distanceOf(projections.coders[i].entryOf(state)));
        }
        return sum;
    }
}
