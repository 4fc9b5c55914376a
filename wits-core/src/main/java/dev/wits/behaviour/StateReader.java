package dev.wits.behaviour;

import org.jspecify.annotations.Nullable;

/** Gives back what a {@link StateWriter} took. Reading another type, or too much, is an {@link IllegalArgumentException}. */
public interface StateReader {
    /** Returns whether anything is left, so that a later version of the game can add fields at the end. */
    boolean hasMore();

    /** Reads a flag. */
    boolean readBoolean();

    /** Reads an int. */
    int readInt();

    /** Reads a long. */
    long readLong();

    /** Reads a double. */
    double readDouble();

    /** Reads an object. It is null if null was written, or if the object no longer exists. */
    <T> @Nullable T readObject(Class<T> type);
}
