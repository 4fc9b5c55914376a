package dev.wits.internal.agent.deciding;

import dev.wits.agent.BackOff;
import dev.wits.agent.Report;
import dev.wits.domain.Action;
import dev.wits.domain.Facts;
import dev.wits.internal.agent.acting.ActivePlan;
import dev.wits.internal.agent.acting.PlanExecutor;
import dev.wits.internal.agent.acting.PlanSimulation;
import dev.wits.internal.agent.binding.BoundAction;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.agent.core.BackOffs;
import dev.wits.internal.agent.core.Failure;
import dev.wits.internal.agent.core.GameQuery;
import dev.wits.internal.agent.core.Selection;
import dev.wits.internal.definition.BackOffPolicy;
import dev.wits.internal.definition.TargetRule;
import dev.wits.planner.PlanRequest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Goes through the actions that can serve a goal, for one request: it leaves out those that are in some way hindered, and prices the rest. */
final class ActionScreening {
    private static final int MOST_TARGETS_PRICED = 4;

    Map<Action, Report.Hindrance> leftOut = Map.of();

    /** Whether something was left out for a reason that ends without telling, and whether for having failed. */
    boolean restsOnGame;

    boolean restsOnBackOff;

    /** Whether an order would try an action again, once its back-off is over. */
    boolean waitsForBackOff;

    /** Whether an action is backed off whatever the subject. */
    boolean restsOnWholeAction;

    /** Whether something would not have been left out between two steps. */
    boolean waitsForStep;

    /** The longest avoided of the actions that were left out only as avoided. */
    @Nullable
    Failure avoided;

    private final PlanExecutor<?> executor;
    private final AgentCore<?> agent;
    private final BoundGoal goal;
    private final @Nullable Object subject;
    private final PlanRequest request;

    /** The steps of the plan in hand, if it is for this goal and works, and anything has failed. */
    private List<Action> working = List.of();

    /** Whether the goal is letting others have a turn after a loop, which is no reason to take what it avoids. */
    private boolean givesWay;

    /** The target for which the last cost was infinite or threw. */
    private @Nullable Object unpriced;

    ActionScreening(PlanExecutor<?> executor, BoundGoal goal, @Nullable Object subject, PlanRequest request) {
        this.executor = executor;
        this.goal = goal;
        this.subject = subject;
        this.request = request;
        agent = executor.agent;
    }

    void screen() {
        if (!agent.backOffs.isEmpty()) screenFailures();
        for (BoundAction action : goal.askedActions) {
            Report.Hindrance why = request.isAvailable(action.action) ? ask(action) : null;
            if (why != null) leaveOut(action.action, why);
        }
        // These come last, so that an action counts as avoided only if nothing else is in its way.
        for (Failure failure : agent.backOffs.all()) {
            Action action = failure.isAvoided() ? actionOf(failure) : null;
            if (action == null || !request.isAvailable(action) || working.contains(action)) continue;
            leaveOut(action, Report.Hindrance.of(Report.Unavailable.AVOIDED));
            if (!givesWay && (avoided == null || failure.isOlderThan(avoided))) avoided = failure;
        }
    }

    private void screenFailures() {
        ActivePlan plan = executor.plan();
        boolean isInHand = goal.equals(executor.goal()) && Objects.equals(subject, executor.subjectThing());
        if (plan != null && isInHand && PlanSimulation.planWorks(executor, request.start())) working = plan.remaining();
        for (Failure failure : agent.backOffs.all()) {
            Action action = actionOf(failure);
            if (action == null || !agent.backOffs.isLeftOut(failure, stakes(action), goal.goal)) continue;
            leaveOut(action, agent.backOffs.hindrance(failure, stakes(action), goal.goal));
            restsOnBackOff = true;
            givesWay |= failure.key.kind() == Failure.Kind.LOOP;
            waitsForBackOff |= !agent.backOffs.endsOrder(failure);
            restsOnWholeAction |= failure.key.kind() != Failure.Kind.TARGET;
            if (!agent.backOffs.isLeftOut(failure, BackOffs.Stakes.NONE, goal.goal)) restsOnGame = waitsForStep = true;
        }
    }

    /** Returns the action that a failure counts against as a whole, for this goal and subject, if any. */
    private @Nullable Action actionOf(Failure failure) {
        Object thing = failure.key.thing();
        boolean applies =
                switch (failure.key.kind()) {
                    case ACTION -> true;
                    case LOOP -> goal.goal.name().equals(thing);
                    case TARGET -> Objects.equals(thing, subject);
                    case NOTHING_TO_PICK -> thing == null || thing.equals(subject);
                    case SUBJECT, UNREACHABLE -> false;
                };
        if (!applies || !agent.backOffs.counts(failure, goal.goal)) return null;
        return agent.domain()
                .findAction(failure.key.name())
                .filter(goal::canUse)
                .orElse(null);
    }

    private BackOffs.Stakes stakes(Action action) {
        if (!working.isEmpty()) return working.contains(action) ? BackOffs.Stakes.NONE : BackOffs.Stakes.WORKING_PLAN;
        return executor.isStepRunning() && !goal.equals(executor.goal())
                ? BackOffs.Stakes.RUNNING_STEP
                : BackOffs.Stakes.NONE;
    }

    private void leaveOut(Action action, Report.Hindrance hindrance) {
        request.unavailable(action);
        if (leftOut.isEmpty()) leftOut = new LinkedHashMap<>();
        leftOut.putIfAbsent(action, hindrance);
        restsOnBackOff |=
                hindrance.why() == Report.Unavailable.BACKING_OFF || hindrance.why() == Report.Unavailable.AVOIDED;
    }

    /** Asks the game about one action, and returns why it is left out, if it is. */
    private Report.@Nullable Hindrance ask(BoundAction action) {
        if (!action.canRun) return Report.Hindrance.of(Report.Unavailable.NO_BEHAVIOUR);
        boolean isSubjectInHand = Objects.equals(subject, executor.subjectThing());
        Facts known = isSubjectInHand ? executor.beliefs.facts() : request.start();
        if (!executor.beliefs.ask(action, known, goal.goal, subject, isSubjectInHand)) {
            restsOnGame |= executor.beliefs.dependsOnGoal(action);
            return Report.Hindrance.of(Report.Unavailable.CHECK);
        }
        Report.Hindrance why = askTargetAndCost(action);
        restsOnGame |= why != null;
        return why;
    }

    /** A cost that is infinite or throws may be that of one target alone, so a few others are tried, and it comes after those. */
    private Report.@Nullable Hindrance askTargetAndCost(BoundAction action) {
        Report.Hindrance first = askOnce(action);
        if (unpriced == null) return first;
        String name = action.action.name();
        List<Object> tried = new ArrayList<>();
        List<Object> newlyBehind = new ArrayList<>();
        while (unpriced != null && !tried.contains(unpriced) && tried.size() < MOST_TARGETS_PRICED) {
            tried.add(unpriced);
            if (agent.backOffs
                            .add(Failure.Kind.TARGET, name, unpriced, name, BackOff.Cause.FAILED)
                            .times()
                    == 1) newlyBehind.add(unpriced);
            request.available(action.action);
            if (askOnce(action) == null) return null;
        }
        // Infinity for them all says nothing against any.
        if (first != null && first.why() == Report.Unavailable.COST)
            newlyBehind.forEach(target -> agent.backOffs.remove(Failure.Kind.TARGET, name, target));
        return first;
    }

    private Report.@Nullable Hindrance askOnce(BoundAction action) {
        unpriced = null;
        try (GameQuery<?> query = agent.query().about(action, request.start(), goal.goal, subject)) {
            Report.Hindrance why = action.target == null ? null : pick(query, action, action.target);
            if (why != null || action.pricing == null) return why;
            if (!executor.isRunning(action.action, subject)) unpriced = query.target;
            action.pricing.price().accept(query, request);
            if (!request.isAvailable(action.action)) return Report.Hindrance.of(Report.Unavailable.COST);
            unpriced = null;
            return null;
        } catch (Throwable thrown) {
            agent.report("the target or cost of " + action.action, thrown);
            return Report.Hindrance.of(Report.Unavailable.ERROR);
        }
    }

    /** An earlier step may bring a target about, so having none counts only once the preconditions hold, and for a while after. */
    private Report.@Nullable Hindrance pick(GameQuery<?> query, BoundAction action, TargetRule rule) {
        if (executor.isRunning(action.action, subject)) {
            query.target = executor.stepTarget();
            return null;
        }
        String name = action.action.name();
        Failure earlier = agent.backOffs.find(Failure.Kind.NOTHING_TO_PICK, name, subject, goal.goal);
        if (earlier == null && subject != null)
            earlier = agent.backOffs.find(Failure.Kind.NOTHING_TO_PICK, name, null, goal.goal);
        boolean possibleNow = action.action.isPossibleIn(request.start());
        if (!possibleNow && !rule.isReserved && action.pricing == null && earlier == null) return null;
        Selection selection = query.selection();
        selection.stakes = stakes(action.action);
        if (query.pick(selection) != null) {
            if (earlier != null) agent.backOffs.remove(Failure.Kind.NOTHING_TO_PICK, name, earlier.key.thing());
            return null;
        }
        Report.Hindrance why = selection.hindrance();
        waitsForStep |= selection.waitsForStakes();
        if (possibleNow && !selection.waitsForStakes())
            agent.backOffs.noteNothingToPick(name, query.hasGivenSubject ? subject : null, goal.goal);
        if (possibleNow || rule.isReserved) return why;
        BackOffPolicy policy = agent.bound().bindings.targetBackOff;
        if (earlier == null || !agent.backOffs.expectsNothing(earlier, why.why(), policy, selection.stakes))
            return null;
        waitsForStep |= !agent.backOffs.expectsNothing(earlier, why.why(), policy, BackOffs.Stakes.NONE);
        return why;
    }
}
