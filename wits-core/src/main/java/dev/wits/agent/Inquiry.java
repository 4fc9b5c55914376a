package dev.wits.agent;

import dev.wits.behaviour.Context;
import dev.wits.domain.Action;
import dev.wits.domain.Facts;
import dev.wits.domain.Goal;
import java.util.Optional;

/**
 * What the game's code is given when it is asked about an action or a goal: is it available, what does it cost, which
 * target. Its {@link #name()} is that action's or goal's. The object is reused, so don't keep it.
 *
 * @param <A> the game's class for the character
 */
public interface Inquiry<A> extends Context<A> {
    /**
     * Returns the facts.
     *
     * @throws IllegalStateException if a tree's task is asking, which has none
     */
    Facts facts();

    /**
     * Returns the action in question.
     *
     * @throws IllegalStateException if the question is about none
     */
    Action action();

    /** Returns the goal that is being ranked, planned for or carried out, if there is one. */
    Optional<Goal> goal();

    /**
     * Returns whether a picker may pick this: it is not lost, claimed in full by others or backed off. A picker is first refused
     * what has ever failed, and is asked again if it then finds nothing.
     */
    boolean isFree(Object thing);
}
