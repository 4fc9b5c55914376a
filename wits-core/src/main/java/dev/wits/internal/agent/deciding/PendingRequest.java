package dev.wits.internal.agent.deciding;

import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.internal.agent.acting.ActivePlan;
import dev.wits.internal.agent.acting.PlanExecutor;
import dev.wits.internal.agent.acting.PlanSimulation;
import dev.wits.internal.agent.acting.Reserver;
import dev.wits.internal.agent.acting.Subject;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanResult;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An agent's request for a plan: it ranks the goals, has them searched from the highest down, and acts on each answer.
 *
 * <p>It is <em>queued</em> until the scheduler comes to it, then <em>choosing</em> the next goal or <em>searching</em> for one, until a goal has a plan or none is left. A restart takes it back to queued.
 */
final class PendingRequest {
    /** Sums of the same costs in another order may differ by this share. */
    private static final double ROUNDING = 1e-9;

    /** Priorities that flicker must not keep a request from ever being answered. */
    private static final int MOST_RESTARTS = 2;

    /** While it is choosing, the state is its {@link Decision}. */
    sealed interface State permits Queued, Decision, Searching {}

    record Queued() implements State {}

    record Searching(Decision decision, GoalSearch search) implements State {}

    private static final State QUEUED = new Queued();

    Trigger trigger;

    @Nullable
    Fact fact;

    /** Whether a search has found no plan, and so has cost a tick already. */
    boolean hasWaited;

    private final Decider<?> decider;
    private final PlanExecutor<?> executor;
    private final long askedNanos;
    State state = QUEUED;

    /** The agent's count of changes when the goals were ranked. */
    int rankedAt;

    boolean isRankedBetweenSteps;
    int restarts;

    /** A search whose plan no longer worked when it came, in case facts that flicker make it work again. */
    @Nullable
    Searching late;

    PendingRequest(Decider<?> decider, Trigger trigger) {
        this.decider = decider;
        this.trigger = trigger;
        executor = decider.executor;
        askedNanos = decider.scheduler.unpausedNanos();
    }

    boolean isBeingServed() {
        return !(state instanceof Queued);
    }

    @Nullable
    GoalSearch awaited() {
        return state instanceof Searching searching ? searching.search : null;
    }

    /** Drops the work on it, which starts over when the agent is next queued. */
    void restart() {
        GoalSearch search = awaited();
        state = QUEUED;
        if (search != null) decider.scheduler.discard(search);
    }

    /** Starts over if it has passed by the goal that is now the highest, and returns whether it did. */
    boolean restartFor(BoundGoal best) {
        boolean passedBy = state instanceof Searching now
                && !now.search.goal.equals(best)
                && now.decision.searchFor(best.index) == null;
        if (!passedBy || restarts++ >= MOST_RESTARTS) return false;
        restart();
        return true;
    }

    /** Goes as far as it can with one search at the most. */
    void advance() {
        if (state instanceof Queued && !executor.isUninterruptible()) rankGoals();
        while (state instanceof Decision decision) {
            if (tryNextGoal(decision)) return;
        }
    }

    private void rankGoals() {
        AgentCore<?> agent = decider.agent;
        Decision decision = new Decision(agent.bound(), trigger, fact, decider.beliefs.facts());
        state = decision;
        rankedAt = decider.changes;
        isRankedBetweenSteps = !executor.isStepRunning();
        if (agent.isWatched()) agent.services.listeners.tell(each -> each.requested(agent, trigger));
        for (BoundGoal goal : decision.brain.goals) decision.ranks[goal.index] = GoalRanks.of(decider, goal);
        BoundGoal inHand = executor.goal();
        if (inHand == null || isRankedBetweenSteps || decision.ranks.length == 1 || decision.ranks[inHand.index] <= 0)
            return;
        for (BoundGoal goal : decision.brain.goals) {
            if (goal.equals(inHand)
                    || !decider.commitment.holdsBack(
                            goal, decision.ranks[goal.index], inHand, decision.ranks[inHand.index], true)) continue;
            if (decision.heldBack == null) decision.heldBack = new BitSet();
            decision.heldBack.set(goal.index);
        }
    }

    /** Returns whether it has had a search's answer, or is waiting for one. */
    private boolean tryNextGoal(Decision decision) {
        BoundGoal goal = decision.nextGoal(executor.goal());
        if (goal == null) {
            concludeWithoutPlan(decision);
            return false;
        }
        GoalSearch arrived = decider.blocked.takeAnswered(goal);
        GoalSearch blocking = decider.blocked.blocking(goal);
        boolean isSound = decider.stale == null && executor.plan() != null && goal.equals(executor.goal());
        GoalSearch inHand = isSound && decider.lastDecision != null ? decider.lastDecision.chosen : null;
        if (arrived != null) {
            state = new Searching(decision, arrived);
            answer(arrived);
            return true;
        } else if (blocking != null) {
            decision.record(blocking);
        } else if (inHand != null && inHand.goal.equals(goal)) {
            conclude(decision, inHand);
            decider.announce();
        } else if (decider.scheduler.isAnalysedOrWait(decider, goal, hasWaited)) {
            return search(decision, goal);
        } else {
            restart();
        }
        return false;
    }

    private boolean search(Decision decision, BoundGoal goal) {
        if (goal.equals(executor.goal())) decider.endImprovement();
        GoalSearch search = new GoalSearch(decider, goal, askedNanos);

        // From here on, changes mark the search, those that the game makes while it is being asked too.
        state = new Searching(decision, search);
        RequestCapture.fill(decider, search);
        if (!search.equals(awaited())) {
            search.releaseSubject();
        } else if (search.skipped != null) {
            search.decider = null;
            refuse(decision, search);
        } else {
            decider.scheduler.submit(search, hasWaited);
            return true;
        }
        return false;
    }

    /** Acts on news from the search that it is waiting for. */
    void answer(GoalSearch search) {
        Decision decision = ((Searching) state).decision;
        if (executor.isUninterruptible()) {
            restart();
        } else if (search.hasPlan() && search.result().stepCount() > 0) {
            offer(decision, search);
        } else if ((search.gaveUp() || !search.hasEnded()) && planInHandWorks(search)) {
            accept(decision, search, null);
        } else if (search.hasEnded() || !search.borrowsSubject) {
            // A subject that is the agent's own would be lost with the goal in hand, so that search is waited for.
            hasWaited = true;
            if (search.hasEnded()) refuse(decision, search);
            else defer(decision, search);
            if (state instanceof Decision) decider.scheduler.enqueue(decider, true);
        }
    }

    /** Lets lower goals have their turn while a long search goes on. */
    private void defer(Decision decision, GoalSearch search) {
        state = decision;
        decision.record(decider.blocked.defer(search));
        if (search.goal.equals(executor.goal())) executor.dropGoal(StopCause.NO_PLAN);
    }

    /** Records that a goal has no plan, and gives it up if it is the one in hand. */
    private void refuse(Decision decision, GoalSearch search) {
        state = decision;
        boolean hadSubject = search.subject != null;
        // A colleague may be able to do what this agent cannot.
        boolean letsGo = search.subject != null
                && search.subject.claim() != null
                && !search.outdated
                && decider.orderFor(search.goal) == null;
        boolean met = search.hasPlan();
        boolean isInHand =
                search.isInHand(executor) || (search.goal.equals(executor.goal()) && executor.plan() == null);
        boolean worksAgain = search.outdated && planInHandWorks(search);
        // Another subject was tried for the goal in hand, whose own is then searched for again.
        boolean keepsSubject =
                hadSubject && !isInHand && search.goal.equals(executor.goal()) && decider.orderFor(search.goal) == null;
        if (keepsSubject || (!met && search.stopsAvoiding(decider.agent.backOffs))) {
            search.releaseSubject();
            return;
        }
        decision.record(search);
        if (met) decision.ranks[search.goal.index] = GoalRanks.MET;
        decider.block(search, met);
        if (!isInHand || (met && !hadSubject)) return;
        // A subject and a baseline outlast what is only in the way for a while.
        boolean waits = search.restsOnBackOff || search.outdated || (search.restsOnGame && !hadSubject);
        // If the facts have come back to the plan in hand, no lower goal may take over from it.
        if (worksAgain) decider.endRequest();
        else if (waits && !letsGo && (hadSubject || !search.goal.goal.changes().isEmpty()))
            executor.dropPlan(StopCause.NO_PLAN);
        else executor.dropGoal(StopCause.NO_PLAN);
    }

    private void offer(Decision decision, GoalSearch search) {
        boolean wanted = rankedAt == decider.changes || isStillWanted(decision, search.goal);
        boolean works = wanted && (search.isCurrent() || worksNow(search));
        if (!search.equals(awaited())) return;
        if (wanted && isNoBetter(search)) {
            accept(decision, search, null);
            return;
        }
        ActivePlan plan = works ? reserve(search) : null;
        if (!search.equals(awaited())) {
            if (plan != null && !plan.equals(executor.plan())) plan.releaseReservations();
        } else if (plan != null) {
            accept(decision, search, plan);
        } else {
            decider.blocked.misses++;
            if (wanted && !works && search.subject == null && !planInHandWorks(search))
                late = new Searching(decision, search);
            restart();
            decider.markDirty();
        }
    }

    /** Returns a search's plan with its targets reserved, or null if one cannot be had. That is the plan in hand if it is the same. */
    private @Nullable ActivePlan reserve(GoalSearch search) {
        ActivePlan inHand = search.isInHand(executor) ? executor.plan() : null;
        if (inHand != null && inHand.continuesAs(search.result())) return inHand;
        ActivePlan plan = ActivePlan.of(search.result());
        return Reserver.reserve(executor, search.goal, Subject.thingOf(search.subject), plan, search.request.start())
                ? plan
                : null;
    }

    /** Installs the plan that came too late, if it is for the goal that is wanted and works again. */
    boolean installLatePlan(BoundGoal best) {
        Searching missed = late;
        if (missed == null
                || !missed.search.goal.equals(best)
                || executor.subject() != null
                || !worksNow(missed.search)) return false;
        restart();
        ActivePlan plan = reserve(missed.search);
        if (plan != null && equals(decider.request) && !isBeingServed()) accept(missed.decision, missed.search, plan);
        else if (plan != null && !plan.equals(executor.plan())) plan.releaseReservations();
        return !equals(decider.request);
    }

    private boolean isStillWanted(Decision decision, BoundGoal goal) {
        double rank = GoalRanks.of(decider, goal);
        BoundGoal inHand = executor.goal();
        if (inHand == null
                || inHand.equals(goal)
                || executor.plan() == null
                || decision.searchFor(inHand.index) != null) return rank > 0;
        return rank > 0 && rank >= GoalRanks.of(decider, inHand);
    }

    private boolean worksNow(GoalSearch search) {
        return PlanSimulation.works(
                executor,
                search.goal,
                search.result().steps(),
                RequestCapture.startFor(decider, search),
                search.isInHand(executor));
    }

    private boolean planInHandWorks(GoalSearch search) {
        return search.isInHand(executor) && PlanSimulation.planWorks(executor, executor.factsBeforePaying());
    }

    /** Returns whether the plan in hand should stay: the successor would repeat a step, gain nothing, or stop a step and gain little. */
    private boolean isNoBetter(GoalSearch search) {
        ActivePlan plan = executor.plan();
        if (plan == null || !search.isInHand(executor)) return false;
        if (!search.stepsDone.isEmpty()) return planInHandWorks(search);
        PlanResult successor = search.result();
        boolean cheapest = successor.outcome() == Outcome.OPTIMAL;
        if ((cheapest && plan.current().equals(successor.step(0))) || !planInHandWorks(search)) return false;
        try {
            double left = PlanImprovement.costLeft(executor, plan, search, search.request.start());
            if (cheapest
                    ? left <= successor.cost() * (1 + ROUNDING)
                    : successor.cost() >= left * PlanImprovement.CLEARLY_CHEAPER) return true;
            boolean stopsStep = executor.isStepRunning() && !plan.current().equals(successor.step(0));
            boolean waits = stopsStep && successor.cost() > left * Commitment.WORTH_STOPPING;
            decider.commitment.cheaperPlanWaits |= waits;
            return waits;
        } catch (Throwable thrown) {
            decider.agent.host.post(() -> decider.agent.report("the cost of its plan", thrown));
            return false;
        }
    }

    /** Chooses a search's goal, with a plan or, given null, with the one in hand. */
    private void accept(Decision decision, GoalSearch search, @Nullable ActivePlan plan) {
        state = QUEUED;
        boolean isNew = plan != null && !plan.equals(executor.plan());
        boolean newSubject = isNew && !Objects.equals(search.subject, executor.subject());
        // A change is counted from the facts as they are for the new subject, which the request has.
        Facts start = search.subject == null ? decider.beliefs.facts() : search.request.start();
        if (search.isCurrent()) decider.stale = null;
        else if (decider.stale == null) decider.stale = Trigger.FACT_CHANGED;
        search.provedBest = search.hasPlan()
                && search.result().outcome() == Outcome.OPTIMAL
                && !search.restsOnBackOff
                && !decider.commitment.cheaperPlanWaits;
        decider.blocked.foundPlanFor(search.goal);
        conclude(decision, search);
        Subject subject = search.subject;
        search.subject = null;
        if (plan != null && isNew) {
            decider.noteDecision(trigger, search.goal, plan.current(), Subject.thingOf(subject));
            BoundGoal before = executor.goal();
            boolean onlyWaits = before != null
                    && !before.equals(search.goal)
                    && (decider.orderFor(before) != null
                            || (executor.plan() == null
                                    && executor.subject() == null
                                    && decision.searchFor(before.index) != null));
            if (onlyWaits) executor.setBaselineAside();
            executor.install(search.goal, subject, plan, start);
        }
        if (newSubject && decider.agent.isActive()) {
            // The search saw the facts as they are for the new subject, so observing them is no reason to search again.
            Trigger stale = decider.stale;
            decider.beliefs.observe();
            if (executor.plan() != null && decider.request == null) decider.stale = stale;
        }
        decider.announce();
    }

    private void concludeWithoutPlan(Decision decision) {
        if (executor.goal() == null) decider.stale = null;
        conclude(decision, null);
        // Only a step that has outlived its goal through a reload can have a plan and no goal.
        if (executor.goal() == null) executor.dropPlan(StopCause.NO_PLAN);
        if (trigger != Trigger.RETRY) decider.noteDecision(trigger, null, null, null);
        decider.announce();
        if (decider.agent.backOffs.endLoopWaits() && decider.retry()) return;
        if (decider.endTask != null && executor.plan() == null && !decider.blocked.isSearching())
            decider.endTask.accept(decision.isSatisfied(decider.pursued));
    }

    private void conclude(Decision decision, @Nullable GoalSearch chosen) {
        decision.chosen = chosen;
        decision.tick = decider.agent.host.clock().ticks();
        if (isRankedBetweenSteps) decider.commitment.decidesFirst = false;
        if (chosen != null) {
            decision.record(chosen);
            decider.commitment.rank = decision.ranks[chosen.goal.index];
            for (int i = 0; i < decision.ranks.length; i++)
                decider.commitment.setOutranked(
                        decision.brain.goals.get(i), decision.ranks[i] > 0 && i != chosen.goal.index);
        }
        if (!Objects.equals(decider.improvement, chosen)) decider.endImprovement();
        if (chosen != null && chosen.decider != null) decider.improvement = chosen;
        decider.endRequest();
        decider.lastDecision = decision;
        decider.blocked.requestAnswered();
        if (rankedAt != decider.changes || decider.stale != null) decider.markDirty();
    }
}
