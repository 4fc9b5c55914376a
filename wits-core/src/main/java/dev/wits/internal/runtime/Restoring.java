package dev.wits.internal.runtime;

import dev.wits.behaviour.Saveable;
import dev.wits.blackboard.Blackboard;
import dev.wits.internal.access.KeyExpiry;
import dev.wits.internal.save.SaveReader;
import dev.wits.time.Timers;
import dev.wits.time.nanos.Durations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One save that is being restored: what trees and agents share of that. The save's bytes have been checked by now. A part that does
 * not fit throws, and whoever can do without that part catches the exception and {@linkplain #drop drops} it.
 */
public final class Restoring {
    private record Later(long order, Runnable work) {}

    private record GameTimer(
            String name, long periodNanos, @Nullable SavedTimer timer) {}

    public final Host host;

    /** Whether it is of the whole runtime, and not of one character. */
    public final boolean isWhole;

    private final BiConsumer<String, String> onDrop;
    private final BoardReader boards;
    private final TimerBatch timers;
    private final Runnable setClock;
    private final long numbered;
    private final SaveReader gameTimers;
    private final SavedOrder<Runnable> later = new SavedOrder<>();

    /** The work whose order is too large for such a key. */
    private final List<Later> last = new ArrayList<>();

    private final Set<Object> withState = Collections.newSetFromMap(new IdentityHashMap<>());
    private final SharedParts shared = new SharedParts();
    private Object who = "the runtime";

    /** Reads and checks what {@link Saving#finish} wrote, and changes nothing yet. */
    public Restoring(Host host, boolean isWhole, SaveReader in, BiConsumer<String, String> onDrop) {
        this.host = host;
        this.isWhole = isWhole;
        this.onDrop = onDrop;
        timers = new TimerBatch(host.wheel());
        gameTimers = in.readGroup();
        setClock = isWhole ? host.clock().read(gameTimers) : () -> {};
        numbered = isWhole ? gameTimers.readLong(0, Long.MAX_VALUE / 2) : 0;
        for (SaveReader each = gameTimers.copy(); each.hasMore(); ) readGameTimer(each);
        boards = new BoardReader(this, in.readGroup());
    }

    private static GameTimer readGameTimer(SaveReader in) {
        return new GameTimer(in.readText(), in.readLong(TimerQueue.ONCE, Durations.MAX_NANOS), SavedTimer.read(in));
    }

    /** Replaces the clock, the game's timers and the values of the game's boards, and returns the timers' handles. */
    public Map<String, Long> replaceShared(Function<String, @Nullable Runnable> callbacks) {
        for (TimerQueue.Timer timer : host.timers().withCallbacks()) {
            if (!(timer.callback instanceof KeyExpiry)) host.timers().cancel(timer.handle());
        }
        host.wheel().keepingTimeLeft(setClock);
        host.numbered = numbered;
        boards.readShared();
        Map<String, Long> handles = new LinkedHashMap<>();
        while (gameTimers.hasMore()) {
            GameTimer saved = readGameTimer(gameTimers);
            about("timer '" + saved.name + "'");
            try {
                Runnable callback = callbacks.apply(saved.name);
                if (callback == null) throw new IllegalArgumentException("the mapping has no callback for it");
                long handle = host.timers().named(saved.name, host.timers().set(0, saved.periodNanos, callback));
                timer(saved.timer, host.timers().entry(handle));
                handles.put(saved.name, handle);
            } catch (RuntimeException unfit) {
                drop(null, unfit);
            }
        }
        return Collections.unmodifiableMap(handles);
    }

    /** Notes the character that is being read, for what is dropped, and returns the one before. */
    public Object about(Object character) {
        Object before = who;
        who = character;
        return before;
    }

    Object who() {
        return who;
    }

    /** Lists a part of the present character, or with null the character itself, as dropped. */
    public void drop(@Nullable String part, String why) {
        dropOther(part == null ? who.toString() : who + ", " + part, why);
    }

    public void drop(@Nullable String part, Throwable why) {
        drop(part, reason(why));
    }

    void dropOther(String what, String why) {
        onDrop.accept(what, why);
    }

    public static String reason(Throwable thrown) {
        return thrown instanceof IllegalArgumentException ? String.valueOf(thrown.getMessage()) : thrown.toString();
    }

    /** Returns this save's one object of a final class, such as a table that its characters share. */
    public <T> T shared(Class<T> type, Supplier<T> maker) {
        return shared.get(type, maker);
    }

    /** Reads a character's number. It keeps that in a whole runtime, and else gets a new one. */
    public long number(SaveReader in) {
        long saved = in.readLong(1, isWhole ? numbered : Long.MAX_VALUE);
        return isWhole ? saved : host.nextNumber();
    }

    /** Gives an entry its saved time left, if it had any. It begins to count down, in the saved order, at the {@link #finish}. */
    public void timer(@Nullable SavedTimer saved, @Nullable TimerEntry entry) {
        if (saved == null || entry == null) return;
        host.wheel().setPaused(entry, saved.nanosLeft(), -saved.age());
        if (!saved.paused()) timers.add(entry);
    }

    /** Does the same for a pooled timer, and returns its handle, or none. */
    public long timer(@Nullable SavedTimer saved, long periodNanos, TimerOwner owner, int token) {
        if (saved == null) return Timers.NONE;
        long handle = host.timers().set(0, periodNanos, owner, token);
        timer(saved, host.timers().entry(handle));
        return handle;
    }

    /** Reads a board, whatever it was to the character. It is null if there was none, or it was dropped. */
    public @Nullable Blackboard board(SaveReader in) {
        return boards.read(in);
    }

    /** Gives a new object of game code the group that {@link Saving#state} wrote, if any, or lists that as dropped. */
    public void state(@Nullable SaveReader in, Object code, Supplier<String> part) {
        if (in == null) return;
        try {
            boolean isTheGames = in.readBoolean();
            if (isTheGames && code instanceof Saveable saveable) saveable.restore(in);
            else if (!isTheGames && code instanceof RuntimeBehaviour<?> nested) nested.restoreKept(in, this);
            else throw new IllegalArgumentException("its code no longer takes the state that was saved");
            withState.add(code);
        } catch (RuntimeException unfit) {
            drop(part.get(), unfit);
        }
    }

    /** Returns whether an object has been given its state. */
    public boolean hasRestored(Object code) {
        return withState.contains(code);
    }

    /** Has work done once every character is back: the lowest order first, and equals as they came. */
    public void afterwards(long order, Runnable work) {
        if (order > Integer.MAX_VALUE) last.add(new Later(order, work));
        else later.add((int) Math.max(Integer.MIN_VALUE, order), work);
    }

    public void finish() {
        later.forEach(Runnable::run);
        last.sort(Comparator.comparingLong(Later::order));
        for (Later each : last) each.work.run();
        timers.resumeAll();
    }
}
