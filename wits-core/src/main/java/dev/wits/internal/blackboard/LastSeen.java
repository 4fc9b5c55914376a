package dev.wits.internal.blackboard;

import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.ObjectKey;
import dev.wits.internal.access.BoardInternals;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A note of one key's value, to tell later whether it differs. A value that changed and changed back does not; a
 * touched one does. Allocates nothing after it is made.
 */
public final class LastSeen {
    private final Blackboard board;
    private final Key<?> key;
    private double number;
    private @Nullable Object object;
    private int touches;

    /** Notes the value that the key has now. */
    public LastSeen(Blackboard board, Key<?> key) {
        this.board = board;
        this.key = key;
        note();
    }

    /** Notes the value anew. */
    public void note() {
        if (key instanceof ObjectKey) object = BoardInternals.storedObject(board, key);
        else number = BoardInternals.storedNumber(board, key);
        touches = BoardInternals.touches(board, key);
    }

    /** Returns whether the value differs from the note. */
    public boolean differs() {
        if (touches != BoardInternals.touches(board, key)) return true;
        return key instanceof ObjectKey
                ? !Objects.equals(object, BoardInternals.storedObject(board, key))
                : !BoardInternals.same(number, BoardInternals.storedNumber(board, key));
    }
}
