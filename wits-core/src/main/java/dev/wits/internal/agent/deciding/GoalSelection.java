package dev.wits.internal.agent.deciding;

import dev.wits.agent.Order;
import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.domain.Fact;
import dev.wits.internal.agent.acting.PlanExecutor;
import dev.wits.internal.agent.binding.BoundGoal;

/** Decides, once in a tick in which something has changed, which goal an agent is to pursue. */
final class GoalSelection {
    private GoalSelection() {}

    /** Ends the present order if its goal is met, not valid or gone, and stops what an ended order had set going. */
    static void endOrderThatIsOver(Decider<?> decider, Orders given) {
        PlanExecutor<?> executor = decider.executor;
        BoundGoal inHand = executor.goal();
        if (given.takeWithdrawal() && inHand != null)
            endGoal(decider, inHand, executor.isGoalMetIn(decider.beliefs.facts()));
        Orders.Given order = given.present();
        BoundGoal goal = order == null ? null : decider.agent.bound().goal(order.goal);
        if (order == null || (goal != null && goal.equals(executor.goal()))) return;
        double rank = goal == null ? GoalRanks.INVALID : GoalRanks.of(decider, goal);
        if (rank <= 0) given.end(order, rank == GoalRanks.MET ? Order.Status.DONE : Order.Status.INVALID, "");
    }

    /** Ends the goal in hand if it is over, and asks for a plan if another is to be pursued or that one needs it. */
    static void compareGoals(Decider<?> decider) {
        PlanExecutor<?> executor = decider.executor;
        BoundGoal inHand = executor.goal();
        double rankInHand = inHand == null ? 0 : GoalRanks.of(decider, inHand);
        if (inHand != null && (rankInHand <= 0 || executor.isSubjectLost())) {
            endGoal(decider, inHand, rankInHand == GoalRanks.MET);
            return;
        }
        decider.commitment.rank = rankInHand;
        decider.commitment.waiting = null;
        BoundGoal best = null;
        double bestRank = 0;
        for (int i = 0; i < decider.agent.bound().goals.size(); i++) {
            BoundGoal goal = decider.agent.bound().goals.get(i);
            if (decider.blocked.blocking(goal) != null) continue;
            double rank = goal.equals(inHand) ? rankInHand : GoalRanks.of(decider, goal);
            if (rank <= 0) executor.forgetBaselineSetAside(goal);
            if (inHand != null
                    && !goal.equals(inHand)
                    && decider.commitment.holdsBack(goal, rank, inHand, rankInHand, executor.isStepRunning())) {
                decider.commitment.waiting = goal;
            } else if (rank > bestRank) {
                best = goal;
                bestRank = rank;
            }
        }
        if (!decider.agent.isActive()) return;
        if (best != null
                && best.equals(inHand)
                && decider.request == null
                && PlanImprovement.putsOffReplanning(decider)) decider.blocked.retrySoon();
        else if (best != null && (!best.equals(inHand) || executor.plan() == null || decider.stale != null))
            pursue(decider, best);
        else if (decider.request != null) decider.requestPlan(decider.request.trigger);
    }

    private static void pursue(Decider<?> decider, BoundGoal best) {
        PlanExecutor<?> executor = decider.executor;
        if (!best.equals(executor.goal()) && !executor.isStepRunning()) decider.commitment.decidesFirst = true;
        if (decider.request != null && decider.request.installLatePlan(best)) return;

        if (decider.request != null && decider.request.isBeingServed()) {
            if (!decider.request.restartFor(best)) return;
        } else if (decider.blocked.misses > 1 && isJitterTick(decider)) {
            // Facts may flicker in step with the time that an answer takes, so it asks out of step.
            decider.markDirty();
            return;
        }
        boolean hasCause = decider.request != null && decider.request.trigger != Trigger.RETRY;
        decider.requestPlan(Trigger.RETRY);
        if (decider.request != null && !hasCause) giveCause(decider, decider.request, best);
    }

    /** True in half the ticks, at random. */
    private static boolean isJitterTick(Decider<?> decider) {
        long mixed = (decider.agent.number() + decider.agent.host.clock().ticks()) * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L < 0;
    }

    private static void giveCause(Decider<?> decider, PendingRequest asked, BoundGoal best) {
        PlanExecutor<?> executor = decider.executor;
        boolean isOther = !best.equals(executor.goal());
        Fact fact = isOther && decider.lastDecision != null
                ? ChangedFacts.firstOf(best.goal, decider.lastDecision.facts, decider.beliefs.facts())
                : null;
        if (decider.stale != null && (executor.goal() == null || !isOther)) {
            asked.trigger = decider.stale;
            if (decider.stale == Trigger.FACT_CHANGED && fact == null) fact = decider.staleFact;
            if (decider.stale == Trigger.FACT_CHANGED && fact == null) asked.trigger = decider.outdatedBy;
        } else if (decider.blocked.reason != null
                && fact == null
                && (!isOther || decider.blocked.wasOpened(best) || executor.goal() == null)) {
            asked.trigger = decider.blocked.reason;
            if (decider.blocked.reason == Trigger.FACT_CHANGED) fact = decider.blocked.fact;
        } else {
            boolean byFacts = executor.goal() == null && (fact != null || !decider.agent.bound().bindings.pollsGoals);
            asked.trigger = byFacts ? Trigger.FACT_CHANGED : Trigger.GOALS_REORDERED;
        }
        asked.fact = fact;
        decider.staleFact = null;
        decider.outdatedBy = Trigger.FACT_CHANGED;
    }

    private static void endGoal(Decider<?> decider, BoundGoal goal, boolean met) {
        PlanExecutor<?> executor = decider.executor;
        if (!goal.equals(executor.goal())) return;
        GoalSearch awaited = decider.awaited();
        if (decider.request != null && awaited != null && awaited.goal.equals(goal)) decider.request.restart();
        Orders.Given order = decider.orderFor(goal);
        boolean endsOrder = order != null && order.isInHand();
        Order.Status status = met
                ? Order.Status.DONE
                : endsOrder && executor.isSubjectLost() ? Order.Status.SUBJECT_LOST : Order.Status.INVALID;
        if (met) {
            decider.agent.backOffs.goalMet(goal.goal, executor.subjectThing());
            decider.loops.goalMet(goal);
        }
        decider.stale = null;
        decider.endImprovement();
        executor.dropGoal(StopCause.GOAL_ENDED);
        if (endsOrder && order != null) decider.orders().end(order, status, "");
        try {
            if (met) decider.agent.bound().bindings.onGoalMet.accept(decider.agent, goal.goal);
        } catch (Throwable thrown) {
            decider.agent.report("onGoalMet of " + goal.goal, thrown);
        }
        if (met && decider.endTask != null && decider.pursued != null) decider.endTask.accept(true);
        decider.requestPlan(Trigger.GOAL_ENDED);
    }
}
