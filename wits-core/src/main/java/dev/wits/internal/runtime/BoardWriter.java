package dev.wits.internal.runtime;

import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.internal.access.BoardInternals;
import dev.wits.internal.save.SaveWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the boards that a save refers to, and writes them at its end. */
final class BoardWriter {
    /** A save holds a kind as its index here. */
    static final List<Key.Kind> KINDS = List.of(Key.Kind.FLAG, Key.Kind.NUMBER, Key.Kind.OBJECT);

    /** What a board is to those who refer to it. A later constant overrules an earlier. */
    enum Role {
        /** Nothing in the save needs it, so it is saved only if the game can find it again. */
        OPTIONAL,
        /** Something in the save uses it, and it must be found again. */
        USED,
        /** An agent has it. It is copied unless it can be found again. */
        GIVEN,
        /** An instance made it. */
        OWN
    }

    private static final class Entry {
        final Blackboard board;
        final int index;
        Role role = Role.OPTIONAL;
        Object user = "";

        Entry(Blackboard board, int index) {
            this.board = board;
            this.index = index;
        }
    }

    private final Saving saving;
    private final SaveWriter out;
    private final Map<Blackboard, Entry> byBoard = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Blackboard, String> globalNames = new HashMap<>();

    BoardWriter(Saving saving) {
        this.saving = saving;
        out = saving.out;
        saving.host.boards().forEach((name, board) -> globalNames.put(board, name));
    }

    int indexOf(Blackboard board, Role role, Object user) {
        Entry entry = byBoard.computeIfAbsent(board, added -> new Entry(added, entries.size()));
        if (entry.index == entries.size()) entries.add(entry);
        if (role.compareTo(entry.role) > 0) {
            entry.role = role;
            entry.user = user;
        }
        return entry.index;
    }

    void writeAll() {
        int all = out.beginGroup();
        // Writing a board may add its parent.
        for (int i = 0; i < entries.size(); i++) {
            int group = out.beginGroup();
            write(entries.get(i));
            out.endGroup(group);
        }
        out.endGroup(all);
    }

    /** Writes a global board's name, or the game's id, or null and the parent of a board that is to be made anew; then its keys. */
    private void write(Entry entry) {
        Blackboard board = entry.board;
        String name = globalNames.get(board);
        saving.about(entry.user, null);
        boolean copied = entry.role == Role.OWN || !out.tryWriteObject(name == null ? board : name);
        if (copied && entry.role == Role.OPTIONAL) return;
        if (copied && entry.role == Role.USED) {
            throw new IllegalArgumentException("the mapping has no id for the board with the keys " + board.keys()
                    + "; give it one, or use Wits.board(name)");
        }
        if (copied) {
            out.writeNull();
            saving.board(board.parent().orElse(null));
        } else if (saving.isWhole) {
            board.parent().ifPresent(parent -> indexOf(parent, Role.OPTIONAL, "a board"));
        }
        for (Key<?> key : board.keys().list()) {
            saving.about(name == null ? entry.user : "board '" + name + "'", key);
            out.writeText(key.name());
            out.writeInt(KINDS.indexOf(key.kind()));
            if (!copied && !saving.isWhole) continue;
            out.writeObject(board.value(key));
            saving.timer(BoardInternals.expiryTimer(board, key, saving.host.timers()));
        }
    }
}
