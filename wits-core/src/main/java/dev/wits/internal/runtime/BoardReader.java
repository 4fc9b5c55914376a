package dev.wits.internal.runtime;

import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.Keys;
import dev.wits.internal.access.BoardInternals;
import dev.wits.internal.save.SaveReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds or makes the boards of a save, each when it is first needed, and gives them their values. */
final class BoardReader {
    static final int MAX_BOARDS = 1_000_000;
    private static final int MAX_ANCESTORS = 1_000;

    private record Stored(
            Key<?> key,
            @Nullable String id,
            @Nullable Object value,
            @Nullable SavedTimer expiry) {}

    private final Restoring restoring;

    /** Each is null once it has been read. */
    private final List<@Nullable SaveReader> unread = new ArrayList<>();

    private final @Nullable Blackboard[] boards;
    private final Map<String, Key<?>> keysByName = new HashMap<>();
    private final Map<List<Key<?>>, Keys> layouts = new HashMap<>();
    private int depth;

    BoardReader(Restoring restoring, SaveReader in) {
        this.restoring = restoring;
        while (in.hasMore()) {
            if (unread.size() == MAX_BOARDS)
                throw new IllegalArgumentException("it has more than " + MAX_BOARDS + " boards");
            unread.add(in.readGroup());
        }
        boards = new Blackboard[unread.size()];
    }

    @Nullable
    Blackboard read(SaveReader in) {
        return in.readsNull() ? null : at(in.readIndex(boards.length));
    }

    /** Restores the boards that the game holds. A global one that the save lacks had no values then. */
    void readShared() {
        Set<Blackboard> unsaved = new LinkedHashSet<>(restoring.host.boards().values());
        for (int index = 0; index < boards.length; index++) {
            SaveReader in = unread.get(index);
            if (in != null && in.hasMore() && !in.copy().readsNull()) unsaved.remove(at(index));
        }
        for (Blackboard board : unsaved) {
            for (Key<?> key : board.keys().list()) store(board, new Stored(key, null, null, null), "a global board");
        }
    }

    private @Nullable Blackboard at(int index) {
        SaveReader in = unread.set(index, null);
        if (in == null || depth == MAX_ANCESTORS) return boards[index];
        depth++;
        try {
            boards[index] = in.readsNull() ? copy(in) : find(in);
        } catch (RuntimeException unfit) {
            restoring.drop("a board", unfit);
        }
        depth--;
        return boards[index];
    }

    private Blackboard copy(SaveReader in) {
        Blackboard parent = read(in);
        List<Stored> stored = readKeys(in, true);
        List<Key<?>> keys = new ArrayList<>();
        for (Stored each : stored) keys.add(each.key);
        Blackboard board = BoardInternals.newBoard(layouts.computeIfAbsent(keys, Keys::of), parent, null);
        for (Stored each : stored) store(board, each, restoring.who());
        return board;
    }

    private Blackboard find(SaveReader in) {
        String id = in.peekId();
        String name = id == null ? in.readText() : id;
        Blackboard board = id == null
                ? restoring.host.boards().computeIfAbsent(name, unused -> Blackboard.of())
                : in.readObject(Blackboard.class);
        if (board == null) throw new IllegalArgumentException("the mapping finds no board '" + id + "'");
        List<Stored> stored = readKeys(in, restoring.isWhole);
        Map<Key<?>, Stored> byKey = new LinkedHashMap<>();
        Set<String> declared = new HashSet<>();
        for (Key<?> key : board.keys().list()) declared.add(key.name());
        for (Stored each : stored) {
            if (board.keys().contains(each.key) || declared.add(each.key.name())) byKey.put(each.key, each);
            else if (each.value != null)
                restoring.dropOther(
                        "board '" + name + "', key '" + each.key + "'", "it is no longer a " + each.key.kind());
        }
        board.declare(byKey.keySet().toArray(new Key<?>[0]));
        if (!restoring.isWhole) return board;
        for (Key<?> key : board.keys().list()) {
            Stored saved = byKey.getOrDefault(key, new Stored(key, null, null, null));
            store(board, new Stored(key, saved.id, saved.value, saved.expiry), "board '" + name + "'");
        }
        return board;
    }

    private List<Stored> readKeys(SaveReader in, boolean withValues) {
        List<Stored> stored = new ArrayList<>();
        while (in.hasMore()) {
            if (stored.size() == MAX_BOARDS) throw new IllegalArgumentException("it has too many keys");
            Key<?> key = key(in.readText(), BoardWriter.KINDS.get(in.readIndex(BoardWriter.KINDS.size())));
            stored.add(
                    withValues
                            ? new Stored(key, in.peekId(), in.readObject(), SavedTimer.read(in))
                            : new Stored(key, null, null, null));
        }
        return stored;
    }

    private Key<?> key(String name, Key.Kind kind) {
        Key<?> key = keysByName.get(name);
        if (key != null && key.kind() == kind) return key;
        key = switch (kind) {
            case FLAG -> Key.flag(name);
            case NUMBER -> Key.number(name);
            case OBJECT -> Key.object(name);
        };
        keysByName.put(name, key);
        return key;
    }

    private void store(Blackboard board, Stored stored, Object owner) {
        Key<?> key = stored.key;
        if (stored.id != null && stored.value == null) {
            restoring.dropOther(
                    owner + ", key '" + key + "'", "'" + stored.id + "' no longer exists, so the key is unset");
        }
        try {
            board.setValue(key, stored.value);
        } catch (RuntimeException thrown) {
            // The value is of another class now, or a listener threw.
            restoring.dropOther(owner + ", key '" + key + "'", Restoring.reason(thrown));
        }
        if (stored.expiry == null) return;
        TimerQueue timers = restoring.host.timers();
        board.expire(key, 0, timers);
        restoring.timer(stored.expiry, timers.entry(BoardInternals.expiryTimer(board, key, timers)));
    }
}
