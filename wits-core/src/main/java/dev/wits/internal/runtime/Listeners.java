package dev.wits.internal.runtime;

import dev.wits.blackboard.Subscription;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Those who hear of some events. They may come and go while others are being told, and what they throw is reported. */
public final class Listeners<L> {
    private final Consumer<Throwable> onError;
    private final List<AtomicReference<@Nullable L>> entries = new CopyOnWriteArrayList<>();

    public Listeners(Consumer<Throwable> onError) {
        this.onError = onError;
    }

    public Subscription add(L listener) {
        AtomicReference<@Nullable L> entry = new AtomicReference<>(Objects.requireNonNull(listener, "listener"));
        entries.add(entry);
        return () -> {
            entry.set(null);
            entries.remove(entry);
        };
    }

    /** A hot path asks this before it makes an event. */
    public boolean isEmpty() {
        return entries.isEmpty();
    }

    public void tell(Consumer<? super L> event) {
        tell(event, onError);
    }

    public void tell(Consumer<? super L> event, Consumer<Throwable> onThrow) {
        for (AtomicReference<@Nullable L> entry : entries) {
            try {
                L listener = entry.get();
                if (listener != null) event.accept(listener);
            } catch (Throwable thrown) {
                onThrow.accept(thrown);
            }
        }
    }
}
