package dev.wits.internal.blackboard;

import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.ObjectKey;
import dev.wits.internal.access.BoardInternals;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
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

    /** Writes the note as a group: the value, or nothing if no later value can be the same. */
    public void save(SaveWriter out) {
        int group = out.beginGroup();
        if (touches == BoardInternals.touches(board, key)) {
            if (!(key instanceof ObjectKey)) out.writeDouble(number);
            else if (object == null) out.writeNull();
            else out.tryWriteObject(object);
        }
        out.endGroup(group);
    }

    public void restore(SaveReader in) {
        boolean isGone = !in.hasMore();
        if (!isGone && key instanceof ObjectKey) {
            isGone = in.peekId() != null && in.copy().readObject() == null;
            object = in.readObject();
        } else if (!isGone) {
            number = in.readDouble();
        }
        if (isGone) touches--;
    }
}
