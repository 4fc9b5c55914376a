package dev.wits.internal.agent.deciding;

import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.internal.agent.acting.ActivePlan;
import dev.wits.internal.agent.acting.PlanExecutor;
import dev.wits.internal.agent.acting.PlanSimulation;
import dev.wits.internal.agent.acting.Subject;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanResult;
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

    private sealed interface State {}

    private record Queued() implements State {}

    private record Choosing(Decision decision) implements State {}

    private record Searching(Decision decision, GoalSearch search) implements State {}

    private static final State QUEUED = new Queued();

    final Trigger trigger;

    /** Whether a search has found no plan, and so has cost a tick already. */
    private boolean hasWaited;

    private final Decider<?> decider;
    private final PlanExecutor<?> executor;
    private final long askedNanos = System.nanoTime();
    private State state = QUEUED;

    /** The agent's count of changes when the goals were ranked. */
    private int rankedAt;

    private int restarts;

    /** A search whose plan no longer worked when it came, in case facts that flicker make it work again. */
    private @Nullable Searching late;

    PendingRequest(Decider<?> decider, Trigger trigger) {
        this.decider = decider;
        this.trigger = trigger;
        executor = decider.executor;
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
                && now.decision.searches[best.index] == null;
        if (!passedBy || restarts++ >= MOST_RESTARTS) return false;
        restart();
        return true;
    }

    /** Goes as far as it can with one search at the most. */
    void advance() {
        if (state instanceof Queued && !executor.isUninterruptible()) rankGoals();
        while (state instanceof Choosing choosing) {
            if (tryNextGoal(choosing.decision)) return;
        }
    }

    private void rankGoals() {
        AgentCore<?> agent = decider.agent;
        Decision decision = new Decision(agent.bound(), trigger, decider.beliefs.facts());
        state = new Choosing(decision);
        rankedAt = decider.changes;
        if (agent.isWatched()) agent.services.listeners.tell(each -> each.requested(agent, trigger));
        for (BoundGoal goal : decision.brain.goals) decision.ranks[goal.index] = GoalRanks.of(decider, goal);
    }

    /** Returns whether it has had a search's answer, or is waiting for one. */
    private boolean tryNextGoal(Decision decision) {
        BoundGoal goal = decision.nextGoal();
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
            accept(decision, search, false);
        } else if (search.hasEnded() || !search.borrowsSubject) {
            // A subject that is the agent's own would be lost with the goal in hand, so that search is waited for.
            hasWaited = true;
            if (search.hasEnded()) refuse(decision, search);
            else defer(decision, search);
            if (state instanceof Choosing) decider.scheduler.enqueue(decider, true);
        }
    }

    /** Lets lower goals have their turn while a long search goes on. */
    private void defer(Decision decision, GoalSearch search) {
        state = new Choosing(decision);
        decision.record(decider.blocked.defer(search));
        if (search.goal.equals(executor.goal())) executor.dropGoal(StopCause.NO_PLAN);
    }

    /** Records that a goal has no plan, and gives it up if it is the one in hand. */
    private void refuse(Decision decision, GoalSearch search) {
        state = new Choosing(decision);
        boolean hadSubject = search.subject != null;
        boolean met = search.hasPlan();
        decision.record(search);
        if (met) decision.ranks[search.goal.index] = GoalRanks.MET;
        decider.block(search, met);
        if (!search.goal.equals(executor.goal()) || (met && !hadSubject)) return;
        // If the facts have come back to the plan in hand, no lower goal may take over from it.
        if (search.outdated && planInHandWorks(search)) decider.endRequest();
        else if (hadSubject && (search.restsOnBackOff || search.outdated)) executor.dropPlan(StopCause.NO_PLAN);
        else executor.dropGoal(StopCause.NO_PLAN);
    }

    private void offer(Decision decision, GoalSearch search) {
        boolean wanted = rankedAt == decider.changes || isStillWanted(decision, search.goal);
        boolean works = wanted && (search.isCurrent() || worksNow(search));
        if (!search.equals(awaited())) return;
        if (wanted && isNoBetter(search)) {
            accept(decision, search, false);
        } else if (works) {
            accept(decision, search, true);
        } else {
            decider.blocked.misses++;
            if (wanted && search.subject == null && !planInHandWorks(search)) late = new Searching(decision, search);
            restart();
            decider.markDirty();
        }
    }

    /** Installs the plan that came too late, if it is for the goal that is wanted and works again. */
    boolean installLatePlan(BoundGoal best) {
        Searching missed = late;
        if (missed == null
                || !missed.search.goal.equals(best)
                || executor.subject() != null
                || !worksNow(missed.search)) return false;
        restart();
        accept(missed.decision, missed.search, true);
        return true;
    }

    private boolean isStillWanted(Decision decision, BoundGoal goal) {
        double rank = GoalRanks.of(decider, goal);
        BoundGoal inHand = executor.goal();
        if (inHand == null || inHand.equals(goal) || executor.plan() == null || decision.searches[inHand.index] != null)
            return rank > 0;
        return rank > 0 && rank >= GoalRanks.of(decider, inHand);
    }

    private boolean worksNow(GoalSearch search) {
        return PlanSimulation.works(
                executor, search.goal, search.result().steps(), RequestCapture.startFor(decider, search));
    }

    private boolean planInHandWorks(GoalSearch search) {
        return search.goal.equals(executor.goal()) && PlanSimulation.planWorks(executor, executor.factsBeforePaying());
    }

    /** Returns whether the plan in hand should stay: the successor would repeat a step, or stop one and gain nothing. */
    private boolean isNoBetter(GoalSearch search) {
        ActivePlan plan = executor.plan();
        if (plan == null || !search.goal.equals(executor.goal())) return false;
        if (!search.stepsDone.isEmpty()) return planInHandWorks(search);
        PlanResult successor = search.result();
        boolean cheapest = successor.outcome() == Outcome.OPTIMAL;
        if ((cheapest && plan.current().equals(successor.step(0))) || !planInHandWorks(search)) return false;
        try {
            double left = PlanImprovement.costLeft(executor, plan, search, search.request.start());
            return cheapest
                    ? left <= successor.cost() * (1 + ROUNDING)
                    : successor.cost() >= left * PlanImprovement.CLEARLY_CHEAPER;
        } catch (Throwable thrown) {
            decider.agent.host.post(() -> decider.agent.report("the cost of its plan", thrown));
            return false;
        }
    }

    /** Chooses a search's goal, with its plan or with the one in hand. */
    private void accept(Decision decision, GoalSearch search, boolean installs) {
        state = QUEUED;
        if (search.isCurrent()) decider.stale = null;
        else if (decider.stale == null) decider.stale = Trigger.FACT_CHANGED;
        search.provedBest = search.hasPlan() && search.result().outcome() == Outcome.OPTIMAL && !search.restsOnBackOff;
        decider.blocked.foundPlanFor(search.goal);
        conclude(decision, search);
        Subject subject = search.subject;
        search.subject = null;
        boolean newSubject = installs && !Objects.equals(subject, executor.subject());
        ActivePlan inHand = search.goal.equals(executor.goal()) && !newSubject ? executor.plan() : null;
        if (installs && (inHand == null || !inHand.continuesAs(search.result())))
            executor.install(search.goal, subject, ActivePlan.of(search.result()));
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
        decider.announce();
        if (decider.endTask != null && executor.plan() == null && !decider.blocked.isSearching())
            decider.endTask.accept(decision.isSatisfied(decider.pursued));
    }

    private void conclude(Decision decision, @Nullable GoalSearch chosen) {
        decision.chosen = chosen;
        decision.tick = decider.agent.host.clock().ticks();
        if (chosen != null) decision.record(chosen);
        if (!Objects.equals(decider.improvement, chosen)) decider.endImprovement();
        if (chosen != null && chosen.decider != null) decider.improvement = chosen;
        decider.endRequest();
        decider.lastDecision = decision;
        decider.blocked.requestAnswered();
        if (rankedAt != decider.changes || decider.stale != null) decider.markDirty();
    }
}
