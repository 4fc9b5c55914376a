package dev.wits.internal.runtime;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Members in the order in which they joined, each of which knows its position. One that leaves makes a gap, so a pass can go by
 * position, and gaps are closed together. A subclass may keep more about each member in parallel arrays.
 */
public abstract class GapList<T> {
    /** The position of what is no member. */
    public static final int NONE = -1;

    protected static final int FIRST_CAPACITY = Long.SIZE;

    private @Nullable Object[] members = new Object[FIRST_CAPACITY];
    private int length;
    private int gaps;

    /** Tells a member its position. It comes from {@link #NONE} as it joins, and goes there as it leaves. */
    protected abstract void moved(T member, int from, int to);

    /** Makes room in any parallel arrays. */
    protected void grown(int capacity) {}

    /** Returns how many positions there are, gaps included. */
    protected final int length() {
        return length;
    }

    public final int size() {
        return length - gaps;
    }

    @SuppressWarnings("unchecked") // Only a T is ever added.
    protected final @Nullable T find(int position) {
        return (T) members[position];
    }

    public final T at(int position) {
        return Objects.requireNonNull(find(position));
    }

    /** Closes the gaps, and returns a copy of the members. Never during a pass. */
    @SuppressWarnings("unchecked") // Only a T is ever added, and there is no gap.
    public final List<T> members() {
        closeGaps();
        return (List<T>) Arrays.asList(Arrays.copyOf(members, length));
    }

    public final void add(T member) {
        restore(member, length);
    }

    /** Gives a new member its saved place or, if that is taken, the last. */
    public final void restore(T member, int saved) {
        int position = saved < length && members[saved] != null ? length : saved;
        while (position >= members.length) {
            members = Arrays.copyOf(members, 2 * members.length);
            grown(members.length);
        }
        gaps += position < length ? -1 : position - length;
        length = Math.max(length, position + 1);
        members[position] = member;
        moved(member, NONE, position);
    }

    protected final void removeAt(int position) {
        moved(at(position), position, NONE);
        members[position] = null;
        gaps++;
    }

    /** Closes the gaps if they are enough to pay for that. Never during a pass. */
    protected final void closeGapsIfMany() {
        if (gaps > length / 8) closeGaps();
    }

    /** Numbers the members from 0 again. Never during a pass. */
    public final void closeGaps() {
        if (gaps == 0) return;
        int kept = 0;
        for (int from = 0; from < length; from++) {
            T member = find(from);
            if (member == null) continue;
            members[kept] = member;
            if (from != kept) moved(member, from, kept);
            kept++;
        }
        Arrays.fill(members, kept, length, null);
        length = kept;
        gaps = 0;
    }
}
