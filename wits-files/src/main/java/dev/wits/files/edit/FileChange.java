package dev.wits.files.edit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One file before and after an edit. It is null where the file does not exist. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
record FileChange(String file, byte @Nullable [] before, byte @Nullable [] after) {
    FileChange reversed() {
        return new FileChange(file, after, before);
    }

    long size() {
        return (before == null ? 0L : before.length) + (after == null ? 0 : after.length);
    }

    /**
     * Returns the same change for what the file holds now, unless that differs in the lines that change or in one beside
     * them, or either version has those lines twice.
     */
    Optional<FileChange> onto(byte @Nullable [] now) {
        if (Arrays.equals(now, before)) return Optional.of(this);
        if (now == null || before == null || after == null) return Optional.empty();
        String old = latin(before);
        String next = latin(after);
        int head = Math.max(0, Arrays.mismatch(before, after));
        int tail = 0;
        while (tail < Math.min(before.length, after.length) - head
                && before[before.length - 1 - tail] == after[after.length - 1 - tail]) tail++;
        int start = old.lastIndexOf('\n', old.lastIndexOf('\n', head - 1) - 1) + 1;
        int end = old.length() - tail;
        for (int lines = 0; lines < 2; lines++)
            end = old.indexOf('\n', end) < 0 ? old.length() : old.indexOf('\n', end) + 1;
        String lines = old.substring(start, end);
        String current = latin(now);
        int at = current.indexOf(lines);
        if (at < 0 || at != current.lastIndexOf(lines) || old.indexOf(lines) != old.lastIndexOf(lines))
            return Optional.empty();
        String merged = current.substring(0, at)
                + next.substring(start, next.length() - (old.length() - end))
                + current.substring(at + lines.length());
        return Optional.of(new FileChange(file, now, merged.getBytes(ISO_8859_1)));
    }

    /** Gives each byte a char, whatever the file's encoding. */
    private static String latin(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
    }
}
