package dev.wits.internal.agent.core;

import dev.wits.agent.Claims;
import dev.wits.internal.runtime.Host;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The claims of one runtime. */
public final class ClaimRegistry implements Claims {
    /** More than these need not be remembered, as they try again every second. */
    private static final int MOST_WAITERS = 16;

    private final Host host;
    private final Map<Object, Entry> entries = new HashMap<>();
    private int count;

    private static final class Entry {
        final Object thing;
        final List<Hold> holds = new ArrayList<>(1);
        final List<AgentCore<?>> waiters = new ArrayList<>(0);

        Entry(Object thing) {
            this.thing = thing;
        }

        boolean admits(Object holder, int most) {
            int limit = most;
            int places = 0;
            for (int i = 0; i < holds.size(); i++) {
                Hold hold = holds.get(i);
                if (hold.isFor(holder)) return true;
                limit = Math.min(limit, hold.most);
                if (placeOf(hold.holder) == i) places++;
            }
            return places < limit;
        }

        int placeOf(Object holder) {
            for (int i = 0; i < holds.size(); i++) {
                if (holds.get(i).isFor(holder)) return i;
            }
            return -1;
        }
    }

    /** A claim, and a link in the chain of those that end together. */
    public final class Hold implements Claim {
        private final Entry entry;
        private final Object holder;
        private final int most;

        private @Nullable Hold next;

        private Hold(Entry entry, Object holder, int most) {
            this.entry = entry;
            this.holder = holder;
            this.most = most;
        }

        /** Puts it in front of a chain, and returns it. */
        public Hold before(@Nullable Hold chain) {
            next = chain;
            return this;
        }

        private boolean isFor(Object candidate) {
            return holder == candidate;
        }

        @Override
        public void release() {
            host.checkThread();
            if (!entry.holds.remove(this)) return;
            count--;
            // A thing whose hash has changed since it was claimed is not found by its key.
            if (entry.holds.isEmpty() && !entries.remove(entry.thing, entry))
                entries.values().remove(entry);
            if (entry.placeOf(holder) >= 0) return;
            // One place is free, so one waiter is enough.
            while (!entry.waiters.isEmpty()) {
                if (entry.waiters.remove(0).retryBlockedGoals()) return;
            }
        }
    }

    ClaimRegistry(Host host) {
        this.host = host;
    }

    public static void releaseChain(@Nullable Hold first) {
        for (Hold hold = first; hold != null; hold = hold.next) hold.release();
    }

    public @Nullable Hold take(Object thing, Object holder, int most) {
        if (!isFree(thing, holder, most)) return null;
        Entry entry = entries.computeIfAbsent(thing, Entry::new);
        Hold hold = new Hold(entry, holder, most);
        entry.holds.add(hold);
        count++;
        return hold;
    }

    /** Has an agent try its goals again when a place on this thing comes free. */
    void await(Object thing, AgentCore<?> agent) {
        Entry entry = entries.get(thing);
        if (entry != null && entry.waiters.size() < MOST_WAITERS && !entry.waiters.contains(agent)) {
            entry.waiters.add(agent);
        }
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
        return entry == null || entry.admits(holder, holders);
    }

    @Override
    public List<Object> holders(Object thing) {
        Entry entry = entries.get(thing);
        if (entry == null) return List.of();
        return IntStream.range(0, entry.holds.size())
                .filter(i -> entry.placeOf(entry.holds.get(i).holder) == i)
                .mapToObj(i -> entry.holds.get(i).holder)
                .toList();
    }

    @Override
    public int count() {
        return count;
    }
}
