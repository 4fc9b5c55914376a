package dev.wits.internal.agent.core;

import dev.wits.agent.Claims;
import dev.wits.internal.runtime.Host;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The claims of one runtime. */
public final class ClaimRegistry implements Claims {
    /** More than these need not be remembered, as they try again every second. */
    private static final int MOST_WAITERS = 16;

    private final Host host;
    private final Map<Object, Entry> entries = new HashMap<>();
    private int count;

    private static final class Entry {
        final List<Hold> holds = new ArrayList<>(1);
        final List<AgentCore<?>> waiters = new ArrayList<>(0);

        /** Returns where a holder's first claim is, or -1. */
        int placeOf(Object holder) {
            for (int i = 0; i < holds.size(); i++) if (holds.get(i).holder.equals(holder)) return i;
            return -1;
        }
    }

    private final class Hold implements Claim {
        final Object thing;
        final Entry entry;
        final Object holder;
        final int most;

        Hold(Object thing, Object holder, int most) {
            this.thing = thing;
            this.holder = holder;
            this.most = most;
            entry = entries.computeIfAbsent(thing, unused -> new Entry());
            entry.holds.add(this);
            count++;
        }

        @Override
        public void release() {
            host.checkThread();
            if (!entry.holds.remove(this)) return;
            count--;
            // A thing whose hash has changed since it was claimed is not found by its key.
            if (entry.holds.isEmpty() && !entries.remove(thing, entry))
                entries.values().remove(entry);
            if (entry.placeOf(holder) >= 0) return;
            // One place is free, so one waiter is enough.
            while (!entry.waiters.isEmpty())
                if (entry.waiters.remove(0).events().retry()) return;
        }
    }

    ClaimRegistry(Host host) {
        this.host = host;
    }

    /** Ends the claims, and empties the list. */
    public static void releaseAll(List<Claim> claims) {
        while (!claims.isEmpty()) claims.remove(claims.size() - 1).release();
    }

    public @Nullable Claim take(Object thing, Object holder, int most) {
        return isFree(thing, holder, most) ? new Hold(thing, holder, most) : null;
    }

    /** Has an agent try its goals again when a place on this thing comes free. */
    void await(Object thing, AgentCore<?> agent) {
        Entry entry = entries.get(thing);
        if (entry != null && entry.waiters.size() < MOST_WAITERS && !entry.waiters.contains(agent))
            entry.waiters.add(agent);
    }

    @Override
    public Optional<Claim> claim(Object thing, Object holder, int holders) {
        host.checkUsable();
        return Optional.ofNullable(take(thing, holder, holders));
    }

    @Override
    public boolean isFree(Object thing, Object holder, int holders) {
        if (holders < 1) throw new IllegalArgumentException("a claim is for 1 holder or more, not " + holders);
        Objects.requireNonNull(holder, "holder");
        Entry entry = entries.get(Objects.requireNonNull(thing, "thing"));
        if (entry == null || entry.placeOf(holder) >= 0) return true;
        int limit = holders;
        int places = 0;
        for (int i = 0; i < entry.holds.size(); i++) {
            limit = Math.min(limit, entry.holds.get(i).most);
            if (entry.placeOf(entry.holds.get(i).holder) == i) places++;
        }
        return places < limit;
    }

    @Override
    public List<Object> holders(Object thing) {
        Entry entry = entries.get(thing);
        if (entry == null) return List.of();
        return entry.holds.stream().map(hold -> hold.holder).distinct().toList();
    }

    @Override
    public int count() {
        return count;
    }
}
