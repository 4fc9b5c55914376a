package dev.wits.internal.agent.core;

import dev.wits.agent.BackOff;
import dev.wits.agent.Report;
import dev.wits.domain.Goal;
import dev.wits.internal.definition.BackOffPolicy;
import dev.wits.internal.runtime.Host;
import dev.wits.internal.runtime.TimerOwner;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.time.Timers;
import dev.wits.time.nanos.Durations;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What has failed one agent or task. A failure has up to three effects: it is <em>left out</em> for a time; a target or subject
 * then <em>comes after</em> those that have not failed, or failed longer ago; and an action may be <em>avoided</em>, which leaves it
 * out only while its goal has another plan. So every way gets its turn, however long a try takes.
 */
public final class BackOffs implements TimerOwner {
    /** What a new try would cost, which decides how long a failure is left out. */
    public enum Stakes {
        NONE,
        /** It would stop a step of another goal. The wait then doubles without limit, so that a step of any length ends. */
        RUNNING_STEP,
        /** It would replace a plan that works. */
        WORKING_PLAN
    }

    static final long NOT_FROZEN = -1;

    private static final long MINUTE = 60_000_000_000L;

    /** A failure is forgotten after the first of these once its action succeeds, and after the second in any case. */
    private static final long MEMORY_NANOS = 10 * MINUTE;

    private static final long LONGEST_MEMORY_NANOS = 60 * MINUTE;
    static final int MOST_FAILURES = 1024;
    static final int USUAL_CAPACITY = 4;
    private static final int FAILURES_A_SWEEP = 16;
    private static final int TRIES_OF_AN_ORDER = 3;

    /** How long an action is avoided at the least, and how long others' claims are expected to last. */
    private static final BackOffPolicy PATIENCE = BackOffPolicy.of(120, 600);

    private final Host host;
    private final @Nullable AgentCore<?> agent;

    /** Oldest first. Null while there are none, which a hot path then sees at once. */
    private @Nullable Map<Failure.Key, Failure> failures;

    long sequence;

    /** A Bloom filter of the things in the failures, as a picker asks about many that have none. It is cleared with the last. */
    private long things;

    long timer;

    /** While it is frozen, its own time stands still at this. */
    long frozenAtNanos = NOT_FROZEN;

    /** The goal of the present order. For it, failures up to that sequence number do not count, and later ones never expire. */
    @Nullable
    String ordered;

    long orderedAfter;

    /** Takes the agent that is to try again when one expires, if there is one. */
    public BackOffs(Host host, @Nullable AgentCore<?> agent) {
        this.host = host;
        this.agent = agent;
    }

    public boolean isEmpty() {
        return failures == null;
    }

    /** Takes the failures of a save. */
    void restore(Map<Failure.Key, Failure> saved) {
        failures = saved.isEmpty() ? null : saved;
        for (Failure.Key key : saved.keySet()) things |= bitOf(key.thing());
    }

    private static long bitOf(@Nullable Object thing) {
        return 1L << ((Objects.hashCode(thing) * 0x9E3779B9) >>> 26);
    }

    public Collection<Failure> all() {
        return failures == null ? List.of() : failures.values();
    }

    /** Notes a failure, which by itself only puts it behind the others. */
    public Failure add(Failure.Kind kind, String name, @Nullable Object thing, String action, BackOff.Cause cause) {
        if (all().size() % FAILURES_A_SWEEP == 0) forgetOld(null);

        if (failures == null) {
            failures = new LinkedHashMap<>(USUAL_CAPACITY);
            things = 0;
        }
        things |= bitOf(thing);
        Failure.Key key = new Failure.Key(kind, name, thing);
        Failure known = failures.remove(key);
        // An order starts with a clean record.
        if (known != null && (hasLapsed(known) || (ordered != null && known.sequence <= orderedAfter))) known = null;
        Failure failure = known == null ? new Failure(key) : known;
        if (failures.size() == MOST_FAILURES) {
            Iterator<Failure> oldest = failures.values().iterator();
            oldest.next();
            oldest.remove();
        }
        failures.put(key, failure);
        // Having no plan is the lesser charge, and is dropped sooner.
        if (known == null || cause != BackOff.Cause.NO_PLAN) failure.cause = cause;
        failure.action = action;
        failure.times++;
        failure.sequence = ++sequence;
        failure.atNanos = now();
        return failure;
    }

    /** Leaves it out for as long as a policy says after so many failures. */
    public void leaveOut(Failure failure, BackOffPolicy policy, int times) {
        long length = policy.uncapped(times);
        failure.untilNanos = now() + Math.min(length, policy.longestNanos());
        failure.busyUntilNanos = Math.max(failure.untilNanos, now() + Math.min(length, LONGEST_MEMORY_NANOS));
        setTimer();
    }

    public void avoid(Failure failure, Goal goal) {
        failure.avoidedFor = goal.name();
    }

    public void stopAvoiding(Failure failure) {
        failure.avoidedFor = null;
    }

    /** Returns a failure that counts for a goal, if there is one. */
    public @Nullable Failure find(Failure.Kind kind, String name, @Nullable Object thing, @Nullable Goal goal) {
        Failure failure = failures == null || (things & bitOf(thing)) == 0
                ? null
                : failures.get(new Failure.Key(kind, name, thing));
        return failure != null && counts(failure, goal) ? failure : null;
    }

    public boolean counts(Failure failure, @Nullable Goal goal) {
        return !hasLapsed(failure) && (!isOrdered(goal) || failure.sequence > orderedAfter);
    }

    private boolean hasLapsed(Failure failure) {
        return now() - failure.atNanos > LONGEST_MEMORY_NANOS && now() > failure.untilNanos;
    }

    public boolean isLeftOut(@Nullable Failure failure, Stakes stakes, @Nullable Goal goal) {
        if (failure == null || !failure.wasLeftOut()) return false;
        if (isOrdered(goal))
            return endsOrder(failure) || (failure.key.kind() == Failure.Kind.ACTION && now() < failure.untilNanos);
        return switch (stakes) {
            case NONE -> now() < failure.untilNanos;
            case RUNNING_STEP -> now() < failure.busyUntilNanos;
            case WORKING_PLAN -> now() < failure.untilNanos + MEMORY_NANOS;
        };
    }

    /** Returns whether the present order is not to try something again. It tries a target once, and an action a few times. */
    public boolean endsOrder(Failure failure) {
        return failure.key.kind() == Failure.Kind.ACTION
                ? failure.times >= TRIES_OF_AN_ORDER
                : failure.key.kind() != Failure.Kind.LOOP;
    }

    /** Says why something is left out, and until when if that is known. */
    public Report.Hindrance hindrance(Failure failure, Stakes stakes, @Nullable Goal goal) {
        Report.Unavailable why =
                switch (failure.cause) {
                    case LOOP -> Report.Unavailable.AVOIDED;
                    case NOTHING_TO_PICK -> Report.Unavailable.TOO_LITTLE;
                    default -> Report.Unavailable.BACKING_OFF;
                };
        long until = stakes == Stakes.NONE ? failure.untilNanos : failure.busyUntilNanos;
        boolean isKnown = until > now() && !(isOrdered(goal) && endsOrder(failure));
        return new Report.Hindrance(
                why,
                failure.thing(),
                List.of(),
                isKnown ? OptionalDouble.of(Durations.toSeconds(until)) : OptionalDouble.empty());
    }

    /** Notes that an action whose preconditions hold has nothing free to pick. Only coming back to it counts as another time. */
    public void noteNothingToPick(String action, @Nullable Object subject, Goal goal) {
        Failure failure = add(Failure.Kind.NOTHING_TO_PICK, action, subject, action, BackOff.Cause.NOTHING_TO_PICK);
        if (failure.isPresent) failure.times--;
        failure.isPresent = true;
        avoid(failure, goal);
    }

    /** Returns whether such an action, whose preconditions no longer hold, is still not worth coming back to. */
    public boolean expectsNothing(Failure failure, Report.Unavailable why, BackOffPolicy policy, Stakes stakes) {
        failure.isPresent = false;
        if (why == Report.Unavailable.BACKING_OFF) return true;
        // What an earlier step drops may have been stolen, so one miss costs no wait.
        boolean isClaimed = why == Report.Unavailable.CLAIMED;
        int times = isClaimed ? failure.times : failure.times - 1;
        BackOffPolicy wait = isClaimed ? PATIENCE : policy;
        long length =
                stakes == Stakes.NONE ? Math.min(wait.uncapped(times), wait.longestNanos()) : wait.uncapped(times);
        return times > 0 && now() - failure.atNanos < length;
    }

    private boolean isWithin(Failure failure, BackOffPolicy policy) {
        return now() - failure.atNanos < Math.min(policy.uncapped(failure.times), policy.longestNanos());
    }

    public void succeeded(String action, @Nullable Object target, @Nullable Object subject) {
        if (failures == null) return;
        Object thing = target != null ? target : subject;
        remove(Failure.Kind.NOTHING_TO_PICK, action, null);
        remove(Failure.Kind.NOTHING_TO_PICK, action, subject);
        remove(Failure.Kind.ACTION, action, null);
        remove(Failure.Kind.TARGET, action, thing);
        remove(Failure.Kind.UNREACHABLE, "", thing);
        forgetOld(action);
    }

    public void goalMet(Goal goal, @Nullable Object subject) {
        if (failures == null) return;
        remove(Failure.Kind.SUBJECT, goal.name(), subject);
        for (Failure failure : all()) {
            boolean lasts = failure.key.kind() != Failure.Kind.ACTION && isWithin(failure, PATIENCE);
            if (goal.name().equals(failure.avoidedFor) && !lasts) stopAvoiding(failure);
        }
        removeIf(failure ->
                failure.cause == BackOff.Cause.NO_PLAN && failure.key.name().equals(goal.name()));
    }

    /** Has what was part of a loop be remembered from now on. The next loop may take longer to notice than a failure is remembered. */
    public void renewLoops() {
        for (Failure each : all()) if (each.cause == BackOff.Cause.LOOP) each.atNanos = now();
    }

    /** Ends the waits after loops, which are only for other goals to have a turn. Returns whether there were any. */
    public boolean endLoopWaits() {
        boolean any = false;
        for (Failure failure : all()) {
            if (failure.key.kind() != Failure.Kind.LOOP || now() >= failure.untilNanos) continue;
            failure.untilNanos = Failure.NEVER;
            any = true;
        }
        return any;
    }

    /** Takes the goal of the order that has become the present one, or null if there is none. */
    public void setOrdered(@Nullable String goal) {
        ordered = goal;
        orderedAfter = sequence;
    }

    /** Does the same, unless the present order is for that goal already. */
    public void keepOrdered(@Nullable String goal) {
        if (!Objects.equals(goal, ordered)) setOrdered(goal);
    }

    private boolean isOrdered(@Nullable Goal goal) {
        return ordered != null && goal != null && ordered.equals(goal.name());
    }

    public void remove(Failure.Kind kind, String name, @Nullable Object thing) {
        if (failures != null && (things & bitOf(thing)) != 0) failures.remove(new Failure.Key(kind, name, thing));
        if (failures != null && failures.isEmpty()) failures = null;
    }

    private void forgetOld(@Nullable String succeeded) {
        if (failures == null || now() - failures.values().iterator().next().atNanos < PATIENCE.firstNanos()) return;
        removeIf(failure -> {
            boolean isSettled = (failure.action.equals(succeeded) && failure.cause != BackOff.Cause.LOOP)
                    || failure.cause == BackOff.Cause.LOST;
            boolean isFresh = failure.cause == BackOff.Cause.FAILED
                    ? isWithin(failure, PATIENCE)
                    : now() - failure.atNanos < MEMORY_NANOS;
            return hasLapsed(failure) || (isSettled && !isFresh && now() > failure.untilNanos);
        });
    }

    private boolean removeIf(Predicate<Failure> test) {
        boolean any = failures != null && failures.values().removeIf(test);
        if (all().isEmpty()) failures = null;
        return any;
    }

    /** Returns those that have an effect, for the game. */
    public List<BackOff> list(Object actor) {
        return all().stream()
                .filter(failure -> !hasLapsed(failure))
                .filter(failure ->
                        failure.key.kind() != Failure.Kind.ACTION || failure.wasLeftOut() || failure.isAvoided())
                .map(failure -> failure.describe(actor))
                .toList();
    }

    /** Forgets those that the game names, and has the agent try again. */
    public void clear(Object actor, Predicate<BackOff> which) {
        List<Failure> chosen = List.copyOf(all()).stream()
                .filter(failure -> which.test(failure.describe(actor)))
                .toList();
        if (removeIf(chosen::contains) && agent != null) agent.events().retry();
    }

    /** Sets a timer for the next that expires. One that is set and due may not have fired yet, and is left to. */
    public void setTimer() {
        if (agent == null
                || agent.isRemoved()
                || frozenAtNanos != NOT_FROZEN
                || (host.timers().isSet(timer) && host.timers().secondsLeft(timer) == 0)) return;
        cancelTimer();
        long next = Long.MAX_VALUE;
        for (Failure failure : all()) if (failure.untilNanos > now()) next = Math.min(next, failure.untilNanos);
        if (next != Long.MAX_VALUE) timer = host.timers().set(next - now(), TimerQueue.ONCE, this, 0);
    }

    public void cancelTimer() {
        host.timers().cancel(timer);
        timer = Timers.NONE;
    }

    @Override
    public void timerFired(int token) {
        setTimer();
        if (agent != null) agent.events().retry();
    }

    public void freeze() {
        frozenAtNanos = now();
        cancelTimer();
    }

    public void thaw() {
        long lost = host.clock().nanos() - now();
        frozenAtNanos = NOT_FROZEN;
        for (Failure failure : all()) failure.postpone(lost);
        setTimer();
    }

    long now() {
        return frozenAtNanos == NOT_FROZEN ? host.clock().nanos() : frozenAtNanos;
    }
}
