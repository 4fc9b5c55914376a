package dev.wits.internal.agent.core;

import dev.wits.internal.definition.BackOff;
import dev.wits.internal.runtime.Host;
import dev.wits.internal.runtime.TimerOwner;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.time.nanos.Durations;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The actions, targets and subjects that one agent or task leaves out for a while, because they failed it. */
public final class BackOffs implements TimerOwner {
    public enum Kind {
        /** Known by its name, which outlasts a reload. */
        ACTION,
        TARGET,
        /** A subject for which there was no plan. */
        SUBJECT
    }

    /** At {@code forgetNanos} its failures stop counting, so that a game object is not held for ever. */
    private record Entry(Kind kind, Object key, long lengthNanos, long untilNanos, long forgetNanos) {}

    private static final List<Entry> NONE = List.of();

    private final Host host;
    private final @Nullable AgentCore<?> agent;
    private List<Entry> entries = NONE;
    private long timer;

    /** Takes the agent that is to try again when one expires, if there is one. */
    public BackOffs(Host host, @Nullable AgentCore<?> agent) {
        this.host = host;
        this.agent = agent;
    }

    public void add(Kind kind, Object key, BackOff backOff) {
        long now = host.clock().nanos();
        if (entries.isEmpty()) entries = new ArrayList<>();
        // An action's failures count until it succeeds, however long each try takes.
        entries.removeIf(old -> old.kind != Kind.ACTION && old.forgetNanos < now);
        int at = indexOf(kind, key);
        long length = backOff.after(at < 0 ? 0 : entries.remove(at).lengthNanos);
        long until = Math.min(now + length, Durations.MAX_NANOS);
        entries.add(at < 0 ? entries.size() : at, new Entry(kind, key, length, until, until + backOff.longestNanos()));
        setTimer();
    }

    public boolean leavesOut(Kind kind, Object key) {
        int at = indexOf(kind, key);
        return at >= 0 && entries.get(at).untilNanos > host.clock().nanos();
    }

    /** Returns the names of the actions that are left out now. */
    public List<String> actionsLeftOut() {
        if (entries.isEmpty()) return List.of();
        return entries.stream()
                .filter(entry -> entry.kind == Kind.ACTION && leavesOut(Kind.ACTION, entry.key))
                .map(entry -> (String) entry.key)
                .toList();
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    public void clear(Kind kind, Object key) {
        int at = indexOf(kind, key);
        if (at >= 0) entries.remove(at);
    }

    public boolean clearSubjects() {
        return !isEmpty() && entries.removeIf(entry -> entry.kind == Kind.SUBJECT);
    }

    private int indexOf(Kind kind, Object key) {
        int at = entries.size() - 1;
        while (at >= 0 && !(entries.get(at).kind == kind && entries.get(at).key.equals(key))) at--;
        return at;
    }

    /** Sets a timer for the next that expires. One that is set and due may not have fired yet, and is left to. */
    public void setTimer() {
        if (agent == null || (host.timers().isSet(timer) && host.timers().secondsLeft(timer) == 0)) return;
        cancelTimer();
        long now = host.clock().nanos();
        long next = Long.MAX_VALUE;
        for (Entry entry : entries) if (entry.untilNanos > now) next = Math.min(next, entry.untilNanos);
        if (next != Long.MAX_VALUE) timer = host.timers().set(next - now, TimerQueue.ONCE, this, 0);
    }

    public void cancelTimer() {
        host.timers().cancel(timer);
    }

    @Override
    public void timerFired(int token) {
        setTimer();
        if (agent != null) agent.events().retry();
    }
}
