package dev.wits.behaviour;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One thing that an agent or a tree did lately.
 *
 * @param tick the tick in which it happened
 * @param seconds the game's time then
 * @param kind what happened
 * @param goal an agent's goal, if it had one
 * @param step the name of the step or task; for a decision, the first step of its plan, if any
 * @param target that step's target, if it had one
 * @param cause why: for an agent, the {@code Trigger} of a decision or the {@code StopCause} of a step
 * @param changes the facts or keys that have changed since the entry before
 */
public record HistoryEntry(
        long tick,
        double seconds,
        Kind kind,
        Optional<String> goal,
        Optional<String> step,
        Optional<Object> target,
        Optional<Enum<?>> cause,
        List<Change> changes) {
    /** What happened. */
    public enum Kind {
        /** An agent chose a goal and a plan, or found none. */
        DECIDED,
        /** A step or task started. */
        STARTED,
        /** A step or task stopped. */
        STOPPED
    }

    /**
     * A change of one fact or key.
     *
     * @param name its name
     * @param before its earlier value, in words
     * @param after its new value, in words
     */
    public record Change(String name, String before, String after) {
        @Override
        public String toString() {
            return name + ": " + before + " -> " + after;
        }
    }

    /** Returns a line for a log, such as {@code 12.5 s stopped Chop at oak for Stock, as it succeeded [wood: 0 -> 1]}. */
    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.1f s ", seconds)
                + kind.name().toLowerCase(Locale.ROOT)
                + (kind == Kind.DECIDED ? " on " : " ")
                + step.orElse("nothing")
                + target.map(thing -> " at " + thing).orElse("")
                + goal.map(name -> " for " + name).orElse("")
                + cause.map(why -> ", as " + why).orElse("")
                + (changes.isEmpty() ? "" : " " + changes);
    }
}
