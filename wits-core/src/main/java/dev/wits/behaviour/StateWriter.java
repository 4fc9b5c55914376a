package dev.wits.behaviour;

import org.jspecify.annotations.Nullable;

/** Takes the state of a {@link Saveable}. Valid only during the call that receives it. */
public interface StateWriter {
    /** Writes a flag. */
    void writeBoolean(boolean value);

    /** Writes an int. */
    void writeInt(int value);

    /** Writes a long. */
    void writeLong(long value);

    /** Writes a double, exactly. */
    void writeDouble(double value);

    /** Writes null, text, or a boxed boolean, int, long or double as it is, and any other object by the game's id for it. */
    void writeObject(@Nullable Object value);
}
