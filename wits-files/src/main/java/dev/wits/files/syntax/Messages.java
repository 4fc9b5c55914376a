package dev.wits.files.syntax;

import dev.wits.names.Names;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** Parts of error messages that loading, editing and reloading share. */
public final class Messages {
    private static final int MOST_LISTED = 12;

    private Messages() {}

    /** Returns the cause of an exception in a user's words. */
    public static String reason(Exception e) {
        if (e instanceof NoSuchFileException) return "there is no such file or folder";
        if (e instanceof AccessDeniedException) return "permission is denied";
        return e.getMessage() == null ? e.toString() : e.getMessage();
    }

    /** Returns the end of a message about an unknown word: the nearest known one, or else a few of them. */
    public static String hint(String word, List<String> known) {
        String suggestion = Names.suggestion(word, known);
        if (!suggestion.isEmpty() || known.isEmpty()) return suggestion;
        return "; use one of " + String.join(", ", known.subList(0, Math.min(known.size(), MOST_LISTED)))
                + (known.size() > MOST_LISTED ? ", ..." : "");
    }
}
