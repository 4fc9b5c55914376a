package dev.wits.blackboard;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The listeners of one key or one board, in the order added. A listener may add or cancel any while it is called. */
final class ListenerList {
    private final class Entry implements Subscription {
        private Blackboard.@Nullable Listener listener;

        Entry(Blackboard.Listener listener) {
            this.listener = listener;
        }

        @Override
        public void cancel() {
            if (listener == null) return;
            listener = null;
            cancelled++;
            removeCancelled();
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private int cancelled;
    private int notifying;

    Subscription add(Blackboard.Listener listener) {
        Entry entry = new Entry(Objects.requireNonNull(listener, "listener"));
        entries.add(entry);
        return entry;
    }

    int size() {
        return entries.size() - cancelled;
    }

    /** Calls every listener, even if one throws, and returns the first exception: the one given, or else a listener's. */
    @Nullable
    Throwable notifyListeners(Key<?> key, @Nullable Throwable first) {
        notifying++;
        try {
            for (int i = 0, present = entries.size(); i < present; i++) {
                Blackboard.Listener listener = entries.get(i).listener;
                try {
                    if (listener != null) listener.changed(key);
                } catch (RuntimeException | Error thrown) {
                    if (first == null) first = thrown;
                    else if (!first.equals(thrown)) first.addSuppressed(thrown);
                }
            }
        } finally {
            notifying--;
        }
        removeCancelled();
        return first;
    }

    private void removeCancelled() {
        if (notifying > 0 || 2 * cancelled <= entries.size()) return;
        entries.removeIf(entry -> entry.listener == null);
        cancelled = 0;
    }
}
