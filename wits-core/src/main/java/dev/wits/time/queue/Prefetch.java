package dev.wits.time.queue;

import org.jspecify.annotations.Nullable;

/**
 * Something whose objects a tick reads ahead of need, to hide the wait for memory.
 *
 * <p>In a large crowd, a character's objects have left the cache by the time that something next happens to it. Dealing
 * with it then stalls on each in turn. So a list of work is taken in batches. A few short loops over a batch come first,
 * each one reference deeper than the last, and the processor fetches for all its members side by side.
 *
 * <p>Java has no instruction for that. So the loops read fields and store their sum, which keeps the compiler from
 * dropping the reads, and means nothing.
 */
public interface Prefetch {
    /** Enough to keep the memory busy, and few enough to stay in the nearest cache. */
    int BATCH = 32;

    /** Returns the sum of a field of each object at a depth, from 0 up. It must store nothing, as that may stall. */
    int prefetch(int depth);

    /** Returns a number for the value of a field, without reading the object that it refers to. */
    static int of(@Nullable Object field) {
        return field == null ? 0 : 1;
    }
}
