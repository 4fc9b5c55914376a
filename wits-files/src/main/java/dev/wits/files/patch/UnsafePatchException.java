package dev.wits.files.patch;

import java.util.Arrays;

/** Says why a text cannot be changed without risk to something else in it. */
public final class UnsafePatchException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int line;

    UnsafePatchException(int line, String message) {
        super(message);
        this.line = line;
    }

    static UnsafePatchException unusual(SourceText original, SourceText changed) {
        int first = Arrays.mismatch(
                original.source().toCharArray(), changed.source().toCharArray());
        return unusual(original.lineNumber(Math.max(0, first)));
    }

    static UnsafePatchException unusual(int line) {
        return new UnsafePatchException(
                line, "this is written in a way that cannot be changed safely; change it in a text editor");
    }

    /** Returns the line that is in the way, from 1. */
    public int line() {
        return line;
    }
}
