package dev.wits.planner;

import java.util.Locale;

/** How a search ended. */
public enum Outcome {
    /** There is a plan, and it is proved that none is cheaper. */
    OPTIMAL,
    /** There is a valid plan. A limit came before the proof that it is the cheapest. */
    FEASIBLE,
    /** It is proved that no plan exists. */
    UNREACHABLE,
    /** The node limit, or the limit of memory, came first: no plan was found and nothing is proved. */
    LIMIT;

    /** Returns whether there is a plan. */
    public boolean hasPlan() {
        return this == OPTIMAL || this == FEASIBLE;
    }

    /** Returns the word that commands and logs use: the name in lower case. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
