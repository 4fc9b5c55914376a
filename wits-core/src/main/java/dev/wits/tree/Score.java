package dev.wits.tree;

import dev.wits.behaviour.Context;

/**
 * How much a child of a {@linkplain Nodes#utility(Node...) utility} is worth now. It should only read; one that throws scores 0.
 *
 * @param <A> the game's class for the character
 */
@FunctionalInterface
public interface Score<A> {
    /** Returns the score. The child is tried only if it is above 0. */
    double of(A actor, Context<A> context);
}
