package dev.wits.agent;

import dev.wits.behaviour.Context;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;

/**
 * A run that carries out a plan's step, or a {@linkplain Target#task task with a target}.
 *
 * @param <A> the game's class for the character
 */
public interface Step<A> extends Run<A> {
    /**
     * Returns the step that this run is, or whose tree it is in.
     *
     * @throws IllegalArgumentException if there is none
     */
    @SuppressWarnings("unchecked") // A step and its tree have one actor.
    static <A> Step<A> of(Context<A> run) {
        return run.runtime(Step.class);
    }

    /**
     * Returns the agent whose step this is.
     *
     * @throws IllegalStateException if it is a task outside any agent
     */
    Agent<A> agent();

    /** Claims a game object for the actor alone until the step stops, and returns whether it was free. */
    default boolean claim(Object thing) {
        return claim(thing, 1);
    }

    /** Claims one of a game object's places until the step stops, and returns whether one was free. */
    boolean claim(Object thing, int holders);

    /** Claims one of a game object's places until the plan ends, and returns whether one was free. */
    boolean claimUntilPlanEnds(Object thing, int holders);

    /**
     * Says that the failure that follows is the target's own, so that this action leaves it out for as long as a lost one.
     *
     * @return {@link Status#FAILURE}, for the behaviour to answer
     */
    Status targetLost();
}
