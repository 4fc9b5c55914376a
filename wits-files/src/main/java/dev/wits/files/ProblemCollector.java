package dev.wits.files;

import dev.wits.files.syntax.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Gathers what is wrong during one load. */
final class ProblemCollector {
    /** The load stops after this many problems, which bounds the time that a hopeless file takes. */
    static final int MAX_PROBLEMS = 200;

    /** A longer message loses its middle, where the user's own text is. */
    private static final int LONGEST_MESSAGE = 600;

    private final List<Problem> found = new ArrayList<>();

    /**
     * Notes a problem.
     *
     * @throws LoadException if there are too many to go on
     */
    void add(Position position, String message) {
        if (found.size() == MAX_PROBLEMS) {
            throw stop(position, "stopped here after " + MAX_PROBLEMS + " problems; there are more");
        }
        found.add(new Problem(position, shorten(message)));
    }

    /** Notes a problem after which reading cannot go on, and returns the exception to throw. */
    LoadException stop(Position position, String message) {
        found.add(new Problem(position, shorten(message)));
        return failure();
    }

    /** Returns what a step makes, or notes the message of its {@link IllegalArgumentException}. */
    <T> Optional<T> attempt(Position position, Supplier<? extends T> step) {
        try {
            return Optional.of(step.get());
        } catch (IllegalArgumentException e) {
            add(position, Messages.reason(e));
            return Optional.empty();
        }
    }

    /** Runs a step and returns true, or notes the message of its {@link IllegalArgumentException}. */
    boolean check(Position position, Runnable step) {
        return attempt(position, () -> {
                    step.run();
                    return true;
                })
                .isPresent();
    }

    /** Returns how many problems there are so far. */
    int count() {
        return found.size();
    }

    /** Throws a {@link LoadException} if there is any problem. */
    void throwIfAny() {
        if (!found.isEmpty()) throw failure();
    }

    private LoadException failure() {
        return new LoadException(found.stream()
                .distinct()
                .sorted(Comparator.comparing(Problem::position))
                .toList());
    }

    private static String shorten(String message) {
        if (message.codePointCount(0, message.length()) <= LONGEST_MESSAGE) return message;
        return message.substring(0, message.offsetByCodePoints(0, LONGEST_MESSAGE / 2)) + "..."
                + message.substring(message.offsetByCodePoints(message.length(), -LONGEST_MESSAGE / 2));
    }
}
