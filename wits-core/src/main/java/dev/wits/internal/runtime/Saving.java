package dev.wits.internal.runtime;

import dev.wits.behaviour.Saveable;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.internal.access.KeyExpiry;
import dev.wits.internal.save.SaveWriter;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One save that is being written: what trees and agents share of that. It changes nothing in the runtime. What cannot be written is
 * an exception, which {@link #where} places.
 */
public final class Saving {
    public final Host host;
    public final SaveWriter out;

    /** Whether it is of the whole runtime, and not of one character. */
    public final boolean isWhole;

    private final BoardWriter boards;
    private final SharedParts shared = new SharedParts();
    private Object who = "the runtime";
    private @Nullable Object part;

    public Saving(Host host, SaveWriter out, boolean isWhole) {
        this.host = host;
        this.out = out;
        this.isWhole = isWhole;
        boards = new BoardWriter(this);
    }

    /** Notes what is being written, for a refusal. Neither is turned into text before then. */
    public void about(Object character, @Nullable Object partOfIt) {
        who = character;
        part = partOfIt;
    }

    public String where() {
        return who + (part == null ? "" : part instanceof Key<?> ? ", key '" + part + "'" : ", " + part);
    }

    /** Returns this save's one object of a final class, such as a table that its characters share. */
    public <T> T shared(Class<T> type, Supplier<T> maker) {
        return shared.get(type, maker);
    }

    /** Writes a timer with its time left and its place in the order of firing, or that it is not set. */
    public void timer(@Nullable TimerEntry entry) {
        SavedTimer.write(out, host.wheel(), entry);
    }

    public void timer(long handle) {
        timer(host.timers().entry(handle));
    }

    /** Writes a board that is not the character's: it must be global, have an id, or belong to another in this save. */
    public void board(@Nullable Blackboard board) {
        board(board, BoardWriter.Role.USED);
    }

    /** Writes a board that the game gave an agent. Unless it is global or has an id, a copy is restored. */
    public void givenBoard(@Nullable Blackboard board) {
        board(board, BoardWriter.Role.GIVEN);
    }

    /** Writes a board that an instance made for itself. */
    public void ownBoard(@Nullable Blackboard board) {
        board(board, BoardWriter.Role.OWN);
    }

    private void board(@Nullable Blackboard board, BoardWriter.Role role) {
        if (board == null) out.writeNull();
        else out.writeInt(boards.indexOf(board, role, who));
    }

    /** Returns whether {@link #state} has anything to write of a character's own object of game code. */
    public static boolean hasState(@Nullable Object code) {
        return code instanceof Saveable || code instanceof RuntimeBehaviour;
    }

    /** Writes what such an object keeps whether or not it runs, as a group, or null. */
    public void state(@Nullable Object code) {
        if (!hasState(code)) {
            out.writeNull();
            return;
        }
        int group = out.beginGroup();
        out.writeBoolean(code instanceof Saveable);
        if (code instanceof Saveable saveable) saveable.save(out);
        else if (code instanceof RuntimeBehaviour<?> nested) nested.saveKept(this);
        out.endGroup(group);
    }

    /** Writes the clock, the game's timers and the boards, which end a save. */
    public void finish(Predicate<String> hasCallback) {
        int group = out.beginGroup();
        if (isWhole) {
            host.clock().save(out);
            out.writeLong(host.numbered);
            for (Blackboard board : host.boards().values()) boards.indexOf(board, BoardWriter.Role.USED, "the runtime");
            for (TimerQueue.Timer timer : host.timers().withCallbacks()) {
                if (timer.callback instanceof KeyExpiry expiry)
                    boards.indexOf((Blackboard) expiry.board(), BoardWriter.Role.OPTIONAL, "a board");
                else writeGameTimer(timer, hasCallback);
            }
        }
        out.endGroup(group);
        boards.writeAll();
    }

    private void writeGameTimer(TimerQueue.Timer timer, Predicate<String> hasCallback) {
        if (timer.name == null) {
            about(
                    "the timer that calls " + timer.callback + " in "
                            + host.timers().secondsLeft(timer.handle()) + " s",
                    null);
            throw new IllegalArgumentException("it has no name; give it one with Timers.named, or cancel it");
        }
        about("timer '" + timer.name + "'", null);
        if (!hasCallback.test(timer.name)) throw new IllegalArgumentException("the mapping has no callback for it");
        out.writeText(timer.name);
        out.writeLong(timer.periodNanos);
        timer(timer);
    }
}
