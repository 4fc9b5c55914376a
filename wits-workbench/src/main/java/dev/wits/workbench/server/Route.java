package dev.wits.workbench.server;

import org.jspecify.annotations.Nullable;

/** Answers one kind of request, on one of the server's threads. */
@FunctionalInterface
public interface Route {
    /**
     * Returns what to send as JSON: records, lists, maps, text, numbers and booleans. A null field is left out, and so is
     * a number that is not finite. A {@link HttpException} gives its status, and an {@link IllegalArgumentException} 400.
     */
    @Nullable
    Object answer(Request request) throws Exception;
}
