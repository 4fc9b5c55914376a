package dev.wits.internal.runtime;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paused timers that resume together, in the order in which they were once set, so that ties still fire in that order. */
public final class TimerBatch {
    private final TimerWheel wheel;
    private final List<TimerEntry> entries = new ArrayList<>();

    public TimerBatch(TimerWheel wheel) {
        this.wheel = wheel;
    }

    /** Adds an entry, if it is paused. */
    public void add(@Nullable TimerEntry entry) {
        if (entry != null && entry.isPaused) entries.add(entry);
    }

    public void resumeAll() {
        entries.sort(Comparator.comparingLong(entry -> entry.sequence));
        entries.forEach(wheel::resume);
        entries.clear();
    }
}
