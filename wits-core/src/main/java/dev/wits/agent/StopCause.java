package dev.wits.agent;

import dev.wits.behaviour.Ending;

/** Why a step stopped. {@code toString} says it in words. */
public enum StopCause {
    /** It succeeded. */
    SUCCEEDED(Ending.SUCCESS, "it succeeded"),
    /** It failed. */
    FAILED(Ending.FAILURE, "it failed"),
    /** The game's code threw. */
    THREW(Ending.FAILURE, "the game's code threw"),
    /** There was no target to pick. */
    NO_TARGET(Ending.FAILURE, "there was no target to pick"),
    /** Its target was lost. */
    TARGET_LOST(Ending.FAILURE, "its target was lost"),
    /** Its target could not be reached. */
    TARGET_UNREACHABLE(Ending.FAILURE, "its target could not be reached"),
    /** A precondition no longer held. */
    PRECONDITION_BROKEN(Ending.ABORTED, "a precondition no longer held"),
    /** It became unavailable. */
    UNAVAILABLE(Ending.ABORTED, "it became unavailable"),
    /** Another plan took over. */
    REPLANNED(Ending.ABORTED, "another plan took over"),
    /** The game had it pick again, and there was a better target. */
    RETARGETED(Ending.ABORTED, "a better target was picked"),
    /** Its goal no longer had a plan. */
    NO_PLAN(Ending.ABORTED, "its goal no longer had a plan"),
    /** Its goal ended. */
    GOAL_ENDED(Ending.ABORTED, "its goal ended"),
    /** Its action was changed. */
    RELOADED(Ending.ABORTED, "its action was changed"),
    /** The agent was suspended. */
    SUSPENDED(Ending.ABORTED, "the agent was suspended"),
    /** The agent was removed. */
    REMOVED(Ending.ABORTED, "the agent was removed");

    private final Ending ending;
    private final String words;

    StopCause(Ending ending, String words) {
        this.ending = ending;
        this.words = words;
    }

    /** Returns what the behaviour's {@code stop} is told. */
    public Ending ending() {
        return ending;
    }

    @Override
    public String toString() {
        return words;
    }
}
