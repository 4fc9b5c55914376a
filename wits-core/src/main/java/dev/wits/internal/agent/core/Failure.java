package dev.wits.internal.agent.core;

import dev.wits.agent.BackOff;
import dev.wits.time.nanos.Durations;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one character remembers of one thing that has failed it. Only {@link BackOffs} writes it. */
public final class Failure {
    /** What a failure counts against, and so what its key's name and thing are. */
    public enum Kind {
        /** An action, by its name, which outlasts a reload. */
        ACTION,
        /** An action or a task, at one target or subject. */
        TARGET,
        /** A thing, for all actions. It has no name. */
        UNREACHABLE,
        /** A goal, with one subject. It is never left out, and only comes after the others. */
        SUBJECT,
        /** An action that had nothing free to pick, with the subject that its picker asked for, if any. */
        NOTHING_TO_PICK,
        /** An action that was part of a loop. The thing is its goal's name. */
        LOOP
    }

    public record Key(Kind kind, String name, @Nullable Object thing) {}

    static final long NEVER = Long.MIN_VALUE;

    public final Key key;
    BackOff.Cause cause = BackOff.Cause.FAILED;

    /** The action in which it last failed, whose later success lets it be forgotten. */
    String action = "";

    int times;

    /** Its place in the order of the character's failures, from 1. */
    long sequence;

    long atNanos;

    /** Until when it is left out, and until when it may stop no running step. */
    long untilNanos = NEVER;

    long busyUntilNanos;

    /** The goal that takes it only when there is no other plan, until that goal is met. */
    @Nullable
    String avoidedFor;

    /** For {@link Kind#NOTHING_TO_PICK}: whether the action's preconditions have held ever since. */
    boolean isPresent;

    Failure(Key key) {
        this.key = key;
    }

    public int times() {
        return times;
    }

    boolean wasLeftOut() {
        return untilNanos != NEVER;
    }

    void postpone(long nanos) {
        atNanos += nanos;
        busyUntilNanos += nanos;
        if (wasLeftOut()) untilNanos += nanos;
    }

    public boolean isAvoided() {
        return avoidedFor != null;
    }

    public boolean isOlderThan(Failure other) {
        return sequence < other.sequence;
    }

    BackOff describe(Object actor) {
        Optional<String> name = key.kind == Kind.UNREACHABLE ? Optional.empty() : Optional.of(key.name);
        return new BackOff(actor, name, thing(), cause, times, Durations.toSeconds(Math.max(atNanos, untilNanos)));
    }

    Optional<Object> thing() {
        return Optional.ofNullable(key.kind == Kind.LOOP ? null : key.thing);
    }
}
