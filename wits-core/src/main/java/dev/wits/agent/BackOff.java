package dev.wits.agent;

import java.util.Optional;

/**
 * Something that has failed a character. It is left out until a time, and after that comes behind what has not failed.
 *
 * @param actor the character
 * @param name the action or task that it counts against, or for a subject the goal; empty if it counts against all
 * @param thing the target or subject, if it counts against only one
 * @param cause what happened last
 * @param times how often
 * @param untilSeconds the game's time until which it is left out, which may have passed
 */
public record BackOff(
        Object actor, Optional<String> name, Optional<Object> thing, Cause cause, int times, double untilSeconds) {
    /** What led to a back-off. */
    public enum Cause {
        /** The behaviour failed or threw. */
        FAILED,
        /** The target was lost. */
        LOST,
        /** The mover failed. */
        UNREACHABLE,
        /** There was nothing free to pick. */
        NOTHING_TO_PICK,
        /** The subject had no plan. */
        NO_PLAN,
        /** The character kept returning to it without progress. */
        LOOP
    }
}
