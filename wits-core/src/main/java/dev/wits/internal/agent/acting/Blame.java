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
    /** After so many failures with no success between them, other ways come before the action. */
    private static final int STREAK = 3;

    /** While it has targets left to try, an action's back-off doubles only after so many more failures. */
    private static final int TARGETS_A_DOUBLING = 4;

    private Blame() {}

    static void ofStep(
            AgentCore<?> agent,
            @Nullable Goal goal,
            Action action,
            @Nullable Object target,
            @Nullable Object subject,
            StopCause stop) {
        BackOffs backOffs = agent.backOffs;
        Bindings bindings = agent.bound().bindings;
        BackOff.Cause cause = causeOf(stop);
        boolean isPlain = cause == BackOff.Cause.FAILED;
        Object thing = target != null ? target : subject;
        if (thing != null) {
            Failure failure = ofTarget(backOffs, action.name(), thing, cause);
            backOffs.leaveOut(failure, isPlain ? bindings.actionBackOff : bindings.targetBackOff, failure.times());
        }
        Failure streak = backOffs.add(Failure.Kind.ACTION, action.name(), null, action.name(), cause);
        int beyond = streak.times() - STREAK;
        if (thing == null) backOffs.leaveOut(streak, bindings.actionBackOff, streak.times());
        else if (beyond >= 0 && isPlain)
            backOffs.leaveOut(streak, bindings.actionBackOff, 1 + beyond / TARGETS_A_DOUBLING);
        if (goal == null) return;
        if (beyond >= 0) backOffs.avoid(streak, goal);
        if (subject != null && (subject.equals(thing) || beyond >= 0))
            backOffs.add(Failure.Kind.SUBJECT, goal.name(), subject, action.name(), cause);
    }

    /** A tree decides for itself when to try again, so a plain failure only puts the target behind the others. */
    static void ofTask(BackOffs backOffs, String task, Object target, StopCause stop) {
        Failure failure = ofTarget(backOffs, task, target, causeOf(stop));
        if (causeOf(stop) != BackOff.Cause.FAILED)
            backOffs.leaveOut(failure, BackOffPolicy.FOR_TARGETS, failure.times());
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
