package dev.wits.internal.runtime;

import dev.wits.behaviour.HistoryEntry;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** The last entries of one character. */
public final class History {
    private final int length;
    private final Queue<HistoryEntry> entries = new ArrayDeque<>();

    /** Takes how many entries it keeps, 1 or more. */
    public History(int length) {
        this.length = length;
    }

    public void add(HistoryEntry entry) {
        if (entries.size() == length) entries.remove();
        entries.add(entry);
    }

    /** Returns them, oldest first. */
    public List<HistoryEntry> entries() {
        return List.copyOf(entries);
    }
}
