package dev.wits.files.patch;

/** Says why a text cannot be changed without risk to something else in it. */
public final class UnsafePatchException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int line;

    UnsafePatchException(int line, String message) {
        super(message);
        this.line = line;
    }

    /** Returns the line that is in the way, from 1. */
    public int line() {
        return line;
    }
}
