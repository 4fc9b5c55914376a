package dev.wits.agent.engine;

import dev.wits.time.queue.Prefetch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A queue that reads the objects of those near its front ahead of their turn. See {@link Prefetch}. */
final class Line<T> {
    interface Reader<T> {
        int prefetch(T member, int depth);
    }

    private final Reader<? super T> fetch;
    private final int depths;
    private @Nullable Object[] ring = new Object[16];
    private int head;
    private int size;
    private int fetched;

    @SuppressWarnings("UnusedVariable") // See Prefetch.
    private int kept;

    Line(Reader<? super T> fetch, int depths) {
        this.depths = depths;
        this.fetch = fetch;
    }

    int size() {
        return size;
    }

    boolean isEmpty() {
        return size == 0;
    }

    void addLast(T member) {
        if (size == ring.length) grow();
        ring[slot(size++)] = member;
    }

    /** Takes one that has just had a turn, and so needs no fetching. */
    void addFirst(T member) {
        if (size == ring.length) grow();
        head = slot(-1);
        ring[head] = member;
        size++;
        fetched++;
    }

    /** Returns the first, which must be there. */
    T first() {
        if (fetched == 0) prefetch();
        return at(0);
    }

    T removeFirst() {
        T first = first();
        ring[head] = null;
        head = slot(1);
        size--;
        fetched--;
        return first;
    }

    void clear() {
        Arrays.fill(ring, null);
        size = 0;
        fetched = 0;
    }

    private void prefetch() {
        fetched = Math.min(size, Prefetch.BATCH);
        int sum = 0;
        for (int depth = 0; depth < depths; depth++) {
            for (int i = 0; i < fetched; i++) sum += fetch.prefetch(at(i), depth);
        }
        kept = sum;
    }

    private void grow() {
        @Nullable Object[] larger = new Object[2 * size];
        for (int i = 0; i < size; i++) larger[i] = at(i);
        ring = larger;
        head = 0;
    }

    private int slot(int position) {
        return (head + position) & (ring.length - 1);
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Below the size there are only members.
    private T at(int position) {
        return (T) ring[slot(position)];
    }
}
