package dev.wits.internal.agent.deciding;

import dev.wits.agent.BackOff;
import dev.wits.agent.Loop;
import dev.wits.agent.StopCause;
import dev.wits.behaviour.Ending;
import dev.wits.domain.Action;
import dev.wits.domain.Goal;
import dev.wits.internal.agent.acting.ActivePlan;
import dev.wits.internal.agent.acting.PlanExecutor;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.BackOffs;
import dev.wits.internal.agent.core.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Notices that an agent keeps returning to a step and target without progress, whatever the cause, and has it try something else:
 * first another target, then another plan, and then another goal.
 *
 * <p>A step is judged as the next one starts. It was <em>progress</em> if its goal has been met, or that goal's plan is now shorter.
 * Otherwise it was a <em>setback</em>, which adds to a score by how sure a sign of a loop it is. Only setbacks are kept.
 */
final class LoopDetector {
    private static final int LIMIT = 384;

    /** It failed, or was dropped for something that may well come again: three make a loop. */
    private static final int DROPPED = LIMIT / 3;

    /** A step that had worked for longer than this when it was dropped may have got somewhere, and counts for less. */
    private static final double SHORT_RUN_SECONDS = 15;

    /** Its goal went away: eight make a loop. */
    private static final int LAPSED = LIMIT / 8;

    /** It succeeded and changed no fact. It may be hitting a boss, so 32 make a loop. */
    private static final int REPEATED = LIMIT / 32;

    /** It succeeded, and some fact is different, which may be progress that the plan cannot show. */
    private static final int REPEATED_WITH_CHANGES = LIMIT / 128;

    /** Drops of one action at any targets count together, at this fraction. */
    private static final int ANY_TARGET_DIVISOR = 4;

    private static final int MOST_LEADING_UP = 8;

    private static final int MOST_KEPT = 32;
    private static final long MEMORY_NANOS = 600_000_000_000L;
    private static final long SHOWN_NANOS = 120_000_000_000L;

    /** The setbacks of one step, at one target or, given null, at any. */
    static final class Setbacks {
        final BoundGoal goal;
        final Action action;
        final @Nullable Object target;
        int score;

        /** The part of the score that comes from being replaced, which may be the fault of what replaced it. */
        int replacedScore;

        int times;
        int loops;
        int waits;
        int shortestPlan = Integer.MAX_VALUE;
        long atNanos;

        /** The other goal that last took over. */
        @Nullable
        BoundGoal displacedBy;

        @Nullable
        Setbacks later;

        Setbacks(BoundGoal goal, Action action, @Nullable Object target) {
            this.goal = goal;
            this.action = action;
            this.target = target;
        }

        void forgiveBeingReplaced() {
            score -= replacedScore;
            replacedScore = 0;
        }
    }

    private final PlanExecutor<?> executor;
    private final LoopTotals totals;

    /** The least recent, which leads to the others. Half a crowd has one or two, and a list would take as much memory again. */
    @Nullable
    Setbacks kept;

    /** The steps that have succeeded since the last setback, as one of them may be to blame for the next. */
    List<Loop.Attempt> leadingUp = List.of();

    // The last step to start, until it is judged.
    @Nullable
    BoundGoal goal;

    @Nullable
    Action action;

    @Nullable
    Object target;

    @Nullable
    Object subject;

    @Nullable
    StopCause cause;

    double secondsWorked;
    int planLength;
    int factsHash;
    double rank;

    @Nullable
    Loop loop;

    long loopAtNanos;

    LoopDetector(PlanExecutor<?> executor, LoopTotals totals) {
        this.executor = executor;
        this.totals = totals;
    }

    Optional<Loop> loop() {
        return Optional.ofNullable(now() - loopAtNanos < SHOWN_NANOS ? loop : null);
    }

    private void describe(Action started, @Nullable Object at, double goalRank) {
        ActivePlan plan = executor.plan();
        goal = plan == null ? null : executor.goal();
        action = started;
        subject = executor.subjectThing();
        target = at != null ? at : subject;
        cause = null;
        secondsWorked = 0;
        planLength = plan == null ? 0 : plan.remainingCount();
        rank = goalRank;
    }

    void stepStarted(Action started, @Nullable Object at, double goalRank) {
        describe(started, at, goalRank);
        factsHash = executor.beliefs.facts().hashCode();
        // What it turned to had picked no target when the loop was noticed.
        if (loop != null
                && loopAtNanos == now()
                && goal != null
                && loop.between()
                        .filter(other -> other.action().equals(started))
                        .isPresent())
            loop = new Loop(loop.attempt(), Optional.of(attempt(goal, started, target)), loop.times());
    }

    /** Takes the running step, if there is one, for the last to start. */
    void describeRunningStep(double goalRank) {
        ActivePlan plan = executor.plan();
        if (plan != null && executor.isStepRunning()) describe(plan.current(), executor.stepTarget(), goalRank);
    }

    /** Returns whether that would change nothing but the hash of the facts. */
    boolean describesRunningStep(double goalRank) {
        ActivePlan plan = executor.plan();
        Object at = executor.stepTarget();
        return plan != null
                && executor.isStepRunning()
                && cause == null
                && rank == goalRank
                && planLength == plan.remainingCount()
                && plan.current().equals(action)
                && Objects.equals(goal, executor.goal())
                && Objects.equals(subject, executor.subjectThing())
                && Objects.equals(target, at != null ? at : subject);
    }

    void stepStopped(StopCause stop) {
        cause = stop;
        secondsWorked = executor.secondsWorked();
        // A goal that keeps failing is itself the trouble, and not what it interrupts.
        if (kept == null || goal == null || stop.ending() != Ending.FAILURE) return;
        for (Setbacks each = kept; each != null; each = each.later)
            if (goal.equals(each.displacedBy)) each.forgiveBeingReplaced();
    }

    void goalMet(BoundGoal met) {
        if (met.equals(goal)) forgetLastStep();
        if (loop != null && loop.attempt().goal().equals(met.goal)) endLoop();
        if (kept == null) return;
        for (Setbacks each = kept; each != null; each = each.later) if (each.goal.equals(met)) forget(each);
        if (kept == null) leadingUp = List.of();
        else forgetLeadingUpTo(met);
    }

    private void forgetLeadingUpTo(BoundGoal of) {
        if (!leadingUp.isEmpty()) leadingUp.removeIf(each -> each.goal().equals(of.goal));
    }

    void forgetLastStep() {
        goal = null;
        target = null;
        subject = null;
    }

    void reset() {
        forgetLastStep();
        kept = null;
        leadingUp = List.of();
        endLoop();
    }

    private void endLoop() {
        if (loop != null) totals.current.remove(executor.agent);
        loop = null;
    }

    /** Judges the last step, given the plan whose step is to start. Returns whether that plan is part of a loop, and must go. */
    boolean judge(BoundGoal nextGoal, ActivePlan next, double nextRank) {
        BoundGoal last = goal;
        StopCause stop = cause;
        goal = null;
        if (last == null || action == null || stop == null || stop == StopCause.RETARGETED) return false;
        boolean sameGoal = nextGoal.equals(last);
        boolean failed = stop.ending() == Ending.FAILURE;
        if (sameGoal && !failed && next.remainingCount() < planLength) {
            if (kept != null && stop == StopCause.SUCCEEDED) noteLeadingUp(attempt(last, action, target));
            return false;
        }
        boolean wasCutShort = stop == StopCause.SUCCEEDED ? planLength > 1 : !failed;
        // A flight that gives way to work as the danger passes has not been displaced.
        BoundGoal displacer = !sameGoal && wasCutShort && nextRank >= rank / 2 ? nextGoal : null;
        executor.agent.backOffs.renewLoops();
        Setbacks full = score(last, action, stop, sameGoal, displacer);
        boolean mustGo = full != null && actOn(full, stop, nextGoal, next, displacer != null);
        forgetLeadingUpTo(last);
        return mustGo;
    }

    void noteLeadingUp(Loop.Attempt done) {
        if (leadingUp.isEmpty()) leadingUp = new ArrayList<>(2);
        leadingUp.remove(done);
        if (leadingUp.size() == MOST_LEADING_UP) leadingUp.remove(0);
        leadingUp.add(done);
    }

    /** Adds the last step's setback, and returns the record that this has brought to the limit, if any. */
    private @Nullable Setbacks score(
            BoundGoal of, Action step, StopCause stop, boolean sameGoal, @Nullable BoundGoal displacer) {
        // A pastime that needs no target has no other way to try, and is there to be interrupted.
        if (displacer != null && target == null && step.equals(of.goal.action().orElse(null))) return null;
        if (stop == StopCause.SUCCEEDED && displacer == null) {
            // Going on to new targets is a harvest, so only the same one counts.
            Setbacks own = add(
                    of,
                    step,
                    target,
                    factsHash == executor.beliefs.facts().hashCode() ? REPEATED : REPEATED_WITH_CHANGES,
                    null);
            return own.score >= LIMIT ? own : null;
        }
        int weight = weight(stop, sameGoal, displacer != null);
        Setbacks atAny = add(of, step, null, target == null ? weight : weight / ANY_TARGET_DIVISOR, displacer);
        Setbacks own = target == null ? atAny : add(of, step, target, weight, displacer);
        // Failures at many targets are for the back-offs to judge, which know whether any is left to try.
        return own.score >= LIMIT ? own : atAny.score >= LIMIT && stop.ending() != Ending.FAILURE ? atAny : null;
    }

    private int weight(StopCause stop, boolean sameGoal, boolean isDisplaced) {
        if (stop.ending() != Ending.ABORTED) return DROPPED;
        boolean lapsed = !isDisplaced && (stop == StopCause.GOAL_ENDED || (stop == StopCause.REPLANNED && !sameGoal));
        double share = Math.min(1, SHORT_RUN_SECONDS / secondsWorked);
        return (int) Math.max(REPEATED, (lapsed ? LAPSED : DROPPED) * share * share);
    }

    /** Shows a loop and sets about breaking it. Returns whether the next plan is part of it. */
    private boolean actOn(Setbacks full, StopCause stop, BoundGoal nextGoal, ActivePlan next, boolean isDisplaced) {
        boolean failed = stop.ending() == Ending.FAILURE;
        boolean sameGoal = nextGoal.equals(full.goal);
        boolean isStuck = failed || (sameGoal && next.current().equals(full.action));
        // A relapse is noticed in half the time.
        full.score = LIMIT / 2;
        full.replacedScore = stop == StopCause.REPLANNED || isDisplaced ? full.score : 0;
        full.loops++;
        Optional<Loop.Attempt> between =
                isStuck ? Optional.empty() : Optional.of(attempt(nextGoal, next.current(), null));
        show(new Loop(attempt(full.goal, full.action, full.target), between, full.times), now());
        totals.noticed++;
        // What it turned to is to have a free run now.
        for (Setbacks other = kept; other != null; other = other.later)
            if (!isStuck && other.action.equals(next.current())) other.forgiveBeingReplaced();
        // Failures have their back-offs already.
        if (!failed) breakLoop(full, isDisplaced);
        Action earlier = full.loops > 1 ? blameEarlierStep(full) : null;
        return sameGoal
                && ((!failed && next.remaining().contains(full.action))
                        || next.remaining().contains(earlier));
    }

    /** Has one of the steps that led up to it done in another way, another with each loop, and returns its action. */
    private @Nullable Action blameEarlierStep(Setbacks full) {
        List<Loop.Attempt> steps = leadingUp.stream()
                .filter(each ->
                        each.goal().equals(full.goal.goal) && !each.action().equals(full.action))
                .toList();
        if (steps.isEmpty()) return null;
        Loop.Attempt blamed = steps.get(steps.size() - 1 - (full.loops - 2) % steps.size());
        BackOffs backOffs = executor.agent.backOffs;
        String name = blamed.action().name();
        blamed.target().ifPresent(at -> backOffs.add(Failure.Kind.TARGET, name, at, name, BackOff.Cause.LOOP));
        backOffs.avoid(
                backOffs.add(Failure.Kind.LOOP, name, blamed.goal().name(), name, BackOff.Cause.LOOP), blamed.goal());
        return blamed.action();
    }

    private Setbacks add(BoundGoal of, Action step, @Nullable Object at, int weight, @Nullable BoundGoal displacer) {
        Setbacks found = kept;
        while (found != null
                && !(found.goal.equals(of) && found.action.equals(step) && Objects.equals(found.target, at)))
            found = found.later;
        if (found != null) forget(found);
        if (found == null
                || planLength < found.shortestPlan
                || (found.loops == 0 && now() - found.atNanos > MEMORY_NANOS)) found = new Setbacks(of, step, at);
        keep(found);
        // Being called away by one thing after another is ordinary life.
        if (displacer != null && found.displacedBy != null && !displacer.equals(found.displacedBy))
            found.forgiveBeingReplaced();
        found.displacedBy = displacer;
        found.score += weight;
        if (cause == StopCause.REPLANNED || displacer != null) found.replacedScore += weight;
        found.times++;
        found.shortestPlan = Math.min(found.shortestPlan, planLength);
        found.atNanos = now();
        return found;
    }

    void keep(Setbacks latest) {
        latest.later = null;
        if (kept == null) {
            kept = latest;
            return;
        }
        int count = 1;
        Setbacks last = kept;
        for (; last.later != null; last = last.later) count++;
        last.later = latest;
        if (count == MOST_KEPT) kept = kept.later;
    }

    /** Takes one out, which still leads to those after it. */
    private void forget(Setbacks gone) {
        if (gone.equals(kept)) kept = gone.later;
        for (Setbacks each = kept; each != null; each = each.later)
            if (gone.equals(each.later)) each.later = gone.later;
    }

    private void breakLoop(Setbacks full, boolean givesWay) {
        BackOffs backOffs = executor.agent.backOffs;
        String step = full.action.name();
        Goal of = full.goal.goal;
        if (target != null) backOffs.add(Failure.Kind.TARGET, step, target, step, BackOff.Cause.LOOP);
        if (subject != null) backOffs.add(Failure.Kind.SUBJECT, of.name(), subject, step, BackOff.Cause.LOOP);
        int stage = full.target == null ? full.loops + 1 : full.loops;
        if (stage < 2) return;
        Failure failure = backOffs.add(Failure.Kind.LOOP, step, of.name(), step, BackOff.Cause.LOOP);
        backOffs.avoid(failure, of);
        if (stage > 2 && givesWay)
            backOffs.leaveOut(failure, executor.agent.bound().bindings.targetBackOff, ++full.waits);
    }

    void show(Loop noticed, long atNanos) {
        loop = noticed;
        loopAtNanos = atNanos;
        totals.current.add(executor.agent);
    }

    private static Loop.Attempt attempt(BoundGoal of, Action step, @Nullable Object at) {
        return new Loop.Attempt(of.goal, step, Optional.ofNullable(at));
    }

    private long now() {
        return executor.agent.host.clock().nanos();
    }
}
