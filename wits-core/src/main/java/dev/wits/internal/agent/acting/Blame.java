package dev.wits.internal.agent.acting;

import dev.wits.agent.BackOff;
import dev.wits.agent.StopCause;
import dev.wits.domain.Action;
import dev.wits.domain.Goal;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.agent.core.BackOffs;
import dev.wits.internal.agent.core.Failure;
import dev.wits.internal.definition.BackOffPolicy;
import dev.wits.internal.definition.Bindings;
import org.jspecify.annotations.Nullable;

/** Decides what a failure counts against: first the target, for that action, and only then the action. */
final class Blame {
    /** What a task with a target, inside a step, has failed on. */
    enum TaskFailure {
        NEW_TARGET,
        SAME_TARGET,
        NOTHING_TO_PICK
    }

    /** After so many failures with no success between them, and no target left to try, other ways come before the action. */
    private static final int STREAK = 3;

    /** They do so after this many in any case, as the targets may be endless. Its back-off then doubles with each such number. */
    private static final int LONG_STREAK = 16;

    private Blame() {}

    static void ofStep(
            AgentCore<?> agent,
            @Nullable Goal goal,
            Action action,
            @Nullable Object target,
            @Nullable Object subject,
            StopCause stop,
            @Nullable TaskFailure inner) {
        BackOffs backOffs = agent.backOffs;
        Bindings bindings = agent.bound().bindings;
        BackOff.Cause cause = causeOf(stop);
        boolean isPlain = cause == BackOff.Cause.FAILED;
        Object thing = target != null ? target : subject;
        boolean wasNew = inner == TaskFailure.NEW_TARGET;
        if (thing != null && !wasNew) {
            Failure failure = ofTarget(backOffs, action.name(), thing, cause);
            backOffs.leaveOut(failure, isPlain ? bindings.actionBackOff : bindings.targetBackOff, failure.times());
            wasNew = failure.times() == 1;
        }
        Failure streak = backOffs.add(Failure.Kind.ACTION, action.name(), null, action.name(), cause);
        boolean isLong = streak.times() >= LONG_STREAK;
        if (thing == null && !wasNew) backOffs.leaveOut(streak, bindings.actionBackOff, streak.times());
        else if (isLong && isPlain) backOffs.leaveOut(streak, bindings.actionBackOff, streak.times() / LONG_STREAK);
        if (goal == null) return;
        if (isLong || (!wasNew && streak.times() >= STREAK) || inner == TaskFailure.NOTHING_TO_PICK)
            backOffs.avoid(streak, goal);
        if (subject != null && ((subject.equals(thing) && inner != TaskFailure.NEW_TARGET) || streak.times() >= STREAK))
            backOffs.add(Failure.Kind.SUBJECT, goal.name(), subject, action.name(), cause);
    }

    /** A tree decides for itself when to try again, so a plain failure only puts the target behind the others. */
    static TaskFailure ofTask(BackOffs backOffs, String task, Object target, StopCause stop) {
        Failure failure = ofTarget(backOffs, task, target, causeOf(stop));
        if (causeOf(stop) != BackOff.Cause.FAILED)
            backOffs.leaveOut(failure, BackOffPolicy.FOR_TARGETS, failure.times());
        return failure.times() == 1 ? TaskFailure.NEW_TARGET : TaskFailure.SAME_TARGET;
    }

    static void ofReservation(AgentCore<?> agent, Goal goal, Action action, boolean threw) {
        BackOff.Cause cause = threw ? BackOff.Cause.FAILED : BackOff.Cause.NOTHING_TO_PICK;
        Failure failure = agent.backOffs.add(Failure.Kind.ACTION, action.name(), null, action.name(), cause);
        agent.backOffs.leaveOut(failure, agent.bound().bindings.actionBackOff, failure.times());
        agent.backOffs.avoid(failure, goal);
    }

    private static Failure ofTarget(BackOffs backOffs, String action, Object thing, BackOff.Cause cause) {
        return cause == BackOff.Cause.UNREACHABLE
                ? backOffs.add(Failure.Kind.UNREACHABLE, "", thing, action, cause)
                : backOffs.add(Failure.Kind.TARGET, action, thing, action, cause);
    }

    private static BackOff.Cause causeOf(StopCause stop) {
        if (stop == StopCause.TARGET_UNREACHABLE) return BackOff.Cause.UNREACHABLE;
        return stop == StopCause.TARGET_LOST ? BackOff.Cause.LOST : BackOff.Cause.FAILED;
    }
}
