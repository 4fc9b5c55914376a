package dev.wits.internal.agent.scheduling;

import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * How a runtime plans.
 *
 * @param workers how many searches may run at once off the game thread
 * @param executor the game's threads for them, or null for the runtime's own
 * @param budgetNanos the game thread's time for planning in a tick
 * @param workPerTick the work that a tick grants in deterministic mode, or 0 in the other
 * @param memoryBytes what the searches under way may hold together
 */
public record Settings(int workers, @Nullable Executor executor, long budgetNanos, long workPerTick, long memoryBytes) {
    /** Returns whether the budget counts work instead of time. */
    public boolean isDeterministic() {
        return workPerTick > 0;
    }
}
