package dev.wits.behaviour;

import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.FlagKey;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.NumberKey;
import dev.wits.time.Clock;
import dev.wits.time.Timers;
import org.jspecify.annotations.Nullable;

/**
 * What game code is given when Wits calls it. The object is reused, so don't keep it.
 *
 * @param <A> the game's class for the character
 */
public interface Context<A> {
    /** Returns the character. */
    A actor();

    /** Returns the name of the action, service or check that is being called. */
    String name();

    /** Returns its arguments as they were written. {@link #number} and the like read those that are keys from the board. */
    Arguments arguments();

    /** Returns whether there is a blackboard. */
    boolean hasBoard();

    /**
     * Returns the blackboard.
     *
     * @throws IllegalStateException if there is none
     */
    Blackboard board();

    /** Returns the game's clock. */
    Clock clock();

    /** Returns the game's timers. One that is set here outlives the run, unless the behaviour cancels it. */
    Timers timers();

    /**
     * Returns the runtime's part of this class, such as {@code Wits.class}.
     *
     * @throws IllegalArgumentException if it has none
     */
    <T> T runtime(Class<T> part);

    /** Returns whether there is a {@link #target}. */
    default boolean hasTarget() {
        return false;
    }

    /**
     * Returns the game object that was picked for the action. A tree that carries out a step has that step's target.
     *
     * @throws IllegalStateException if there is none
     */
    default <T> T target(Class<T> type) {
        throw new IllegalStateException("'" + name() + "' has no target; give it a Target, or ask hasTarget() first");
    }

    /** Returns how near to the target the mover must bring the actor, or infinity if it need not move. */
    default double range() {
        return Double.POSITIVE_INFINITY;
    }

    /** Returns the game object that the goal picked as its subject, or null if there is none of this class. */
    default <T> @Nullable T subject(Class<T> type) {
        return null;
    }

    /** Returns an argument that is a number, or the value of the number key that it names (0 if unset). */
    default double number(String argument) {
        Object given = arguments().get(argument);
        return given instanceof NumberKey key
                ? board().get(key)
                : Arguments.cast(argument, given, Number.class).doubleValue();
    }

    /** Returns an argument that is true or false, or the value of the flag that it names (false if unset). */
    default boolean flag(String argument) {
        Object given = arguments().get(argument);
        return given instanceof FlagKey key ? board().get(key) : Arguments.cast(argument, given, Boolean.class);
    }

    /** Returns an argument of this class, or the value of the key that it names (null if unset). */
    default <T> @Nullable T object(String argument, Class<T> type) {
        Object given = arguments().get(argument);
        Object value = given instanceof Key<?> key ? board().value(key) : given;
        return value == null ? null : Arguments.cast(argument, value, type);
    }

    /** {@link #object} for Kotlin, where {@code object} is a keyword. */
    default <T> @Nullable T objectOf(String argument, Class<T> type) {
        return object(argument, type);
    }

    /** Returns an argument that is text, or the text in the key that it names, which must be set. */
    default String text(String argument) {
        String text = object(argument, String.class);
        if (text != null) return text;
        throw new IllegalStateException(
                "argument '" + argument + "' is key '" + arguments().get(argument) + "', which is unset");
    }
}
