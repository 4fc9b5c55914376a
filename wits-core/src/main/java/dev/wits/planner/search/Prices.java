package dev.wits.planner.search;

import dev.wits.planner.table.CostPool;
import dev.wits.planner.task.Operator;
import dev.wits.planner.task.Task;

/** What each operator costs in one request, on the task's scale. */
public final class Prices {
    /** Prices a step from the numbers that lie behind a state's fields, and updates them. */
    public interface AlongPath {
        /** Returns the unscaled cost. */
        double step(Operator operator, long[] state);
    }

    /** Stands in {@link #fixed} for an operator that is priced along the path. */
    private static final double ON_PATH = -1;

    private final AlongPath path;
    private Task task;
    private double[] fixed;
    private double[] own = new double[0];
    private boolean anyOnPath;

    public Prices(Prepared prepared, AlongPath path) {
        this.path = path;
        this.task = prepared.task();
        this.fixed = prepared.declaredCosts;
    }

    /** Returns the costs that the domain declares. */
    public static Prices declared(Prepared prepared) {
        return new Prices(prepared, (operator, state) -> operator.action.cost());
    }

    /** Goes back to the costs that the domain declares. */
    public void reset(Prepared prepared) {
        if (fixed != prepared.declaredCosts) {
            task = prepared.task();
            fixed = prepared.declaredCosts;
        }
        anyOnPath = false;
    }

    /** Sets an operator's unscaled cost. Infinity rules it out. */
    public void set(Operator operator, double cost) {
        editable()[operator.index] = task.scaled(cost);
    }

    public void setAlongPath(Operator operator) {
        editable()[operator.index] = ON_PATH;
        anyOnPath = true;
    }

    boolean hasPathCosts() {
        return anyOnPath;
    }

    /** Gives a pool what the game charges above each minimum, and returns whether that is anything. */
    public boolean giveSurcharges(CostPool pool) {
        boolean any = false;
        for (Operator operator : task.operators) {
            double cost = fixed[operator.index];
            boolean surcharged = cost > operator.floor && operator.action.isCostFromGame();
            if (surcharged || cost == Double.POSITIVE_INFINITY) pool.give(operator.index, cost - operator.floor);
            any |= surcharged;
        }
        return any;
    }

    boolean isRuledOut(int operatorIndex) {
        return fixed[operatorIndex] == Double.POSITIVE_INFINITY;
    }

    /** Returns the least that a step can cost. */
    double least(Operator operator) {
        double least = fixed[operator.index] == ON_PATH ? operator.floor : fixed[operator.index];
        for (Operator.CostCase each : operator.cases) least = Math.min(least, each.scaledCost());
        return least;
    }

    /** Returns a likely cost, for guidance alone. */
    double guess(Operator operator) {
        return fixed[operator.index] == ON_PATH ? task.scaled(operator.action.cost()) : fixed[operator.index];
    }

    /** Takes a step whose needs hold and returns its cost. If that is infinite, the state is not to be used. */
    double take(Operator operator, long[] state) {
        double cost = fixed[operator.index];
        if (cost == ON_PATH) {
            cost = task.scaled(path.step(operator, state));
        } else if (operator.cases.length > 0 && cost != Double.POSITIVE_INFINITY) {
            int match = operator.caseIn(state);
            if (match >= 0) cost = operator.cases[match].scaledCost();
        }
        operator.applyTo(state);
        return cost;
    }

    private double[] editable() {
        if (fixed != own) {
            if (own.length < fixed.length) own = new double[fixed.length];
            System.arraycopy(fixed, 0, own, 0, fixed.length);
            fixed = own;
        }
        return own;
    }
}
