package dev.wits.bench.harness;

import java.util.Optional;

/**
 * A figure that a workload reports beside its ratio.
 *
 * @param name a few words in lower case; with underscores for spaces, its key in JSON
 * @param value the figure
 * @param unit what it counts
 * @param thresholds what it is held to, if anything
 */
public record Finding(String name, double value, Unit unit, Optional<Thresholds> thresholds) {
    /** Returns a figure that is only reported. */
    public static Finding of(String name, double value, Unit unit) {
        return new Finding(name, value, unit, Optional.empty());
    }

    /** Returns a figure with a floor and a target. */
    public static Finding of(String name, double value, Unit unit, Thresholds thresholds) {
        return new Finding(name, value, unit, Optional.of(thresholds));
    }
}
