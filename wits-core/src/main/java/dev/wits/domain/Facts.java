package dev.wits.domain;

import java.util.List;

/** A read-only view of a value for every fact of one domain. Reading allocates nothing. */
public interface Facts {
    /** Returns the domain whose facts these are. */
    Domain domain();

    /**
     * Returns the {@linkplain Fact code} of a fact's value, or -1 for a choice's value that is newer than the handle.
     *
     * @throws IllegalArgumentException if the handle belongs to another domain
     */
    int code(Fact fact);

    /** Returns an independent copy. */
    WorldState copy();

    /** Returns a flag's value. */
    default boolean get(Flag flag) {
        return code(flag) != 0;
    }

    /** Returns a counter's value. */
    default int get(Counter counter) {
        return code(counter);
    }

    /** Returns a choice's value. */
    default <T> T get(Choice<T> choice) {
        int code = code(choice);
        if (code >= 0) return choice.values().get(code);
        Fact successor = domain().fact(choice.name());
        return choice.laterValue(successor.describe(code(successor)));
    }

    /** Returns whether the condition holds. */
    default boolean satisfies(Condition condition) {
        return condition.accepts(code(condition.fact()));
    }

    /** Returns whether all the conditions hold. */
    default boolean satisfies(List<Condition> conditions) {
        for (int i = 0; i < conditions.size(); i++) {
            if (!satisfies(conditions.get(i))) return false;
        }
        return true;
    }
}
