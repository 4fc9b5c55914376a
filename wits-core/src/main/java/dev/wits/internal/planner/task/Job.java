package dev.wits.internal.planner.task;

/**
 * Long work cut into short steps, so that a game thread can do it in slices.
 *
 * <p>Work is counted in units of about one generated state. The count depends only on the input, never on a clock.
 */
public interface Job {
    /** What {@link #step()} returns once nothing is left. */
    int DONE = -1;

    /** Does the next step and returns its work, or {@link #DONE}. */
    int step();
}
