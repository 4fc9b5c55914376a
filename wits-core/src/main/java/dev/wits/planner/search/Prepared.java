package dev.wits.planner.search;

import dev.wits.planner.table.Estimator;
import dev.wits.planner.table.Playbook;
import dev.wits.planner.table.SurchargeTables;
import dev.wits.planner.task.Task;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All that the searches for one goal share. Immutable. */
public final class Prepared {
    private final Task task;
    private final Estimator estimator;
    private final SurchargeTables.Views surchargeViews;
    private final Playbook playbook;
    private final RelaxedGraph graph;
    final @Nullable Interference interference;
    final double[] declaredCosts;

    /** Starts with no tables and no pruning of orders. */
    public Prepared(Task task, RelaxedGraph graph) {
        this.task = task;
        this.graph = graph;
        this.estimator = Estimator.blind(task.goal);
        this.surchargeViews = SurchargeTables.Views.NONE;
        this.playbook = Playbook.EMPTY;
        this.interference = null;
        this.declaredCosts = Arrays.stream(task.operators)
                .mapToDouble(operator -> task.scaled(operator.action.cost()))
                .toArray();
    }

    private Prepared(
            Prepared base,
            Estimator estimator,
            @Nullable Interference interference,
            SurchargeTables.Views views,
            Playbook playbook) {
        this.surchargeViews = views;
        this.playbook = playbook;
        this.task = base.task;
        this.graph = base.graph;
        this.declaredCosts = base.declaredCosts;
        this.estimator = estimator;
        this.interference = interference;
    }

    public Prepared with(Estimator tables, @Nullable Interference orders) {
        return new Prepared(this, tables, orders, surchargeViews, playbook);
    }

    public Prepared with(SurchargeTables.Views views) {
        return new Prepared(this, estimator, interference, views, playbook);
    }

    public Prepared with(Playbook book) {
        return new Prepared(this, estimator, interference, surchargeViews, book);
    }

    public Playbook playbook() {
        return playbook;
    }

    public SurchargeTables.Views surchargeViews() {
        return surchargeViews;
    }

    public RelaxedGraph graph() {
        return graph;
    }

    public Task task() {
        return task;
    }

    public Estimator estimator() {
        return estimator;
    }

    /** Returns the size of the tables and indexes. */
    public long bytes() {
        return estimator.bytes()
                + surchargeViews.bytes()
                + playbook.bytes()
                + graph.bytes()
                + (interference == null ? 0 : interference.bytes());
    }
}
