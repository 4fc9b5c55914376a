package dev.wits.internal.agent.deciding;

import dev.wits.agent.BackOff;
import dev.wits.agent.Loop;
import dev.wits.agent.Order;
import dev.wits.agent.Report;
import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.behaviour.HistoryEntry;
import dev.wits.domain.Action;
import dev.wits.domain.Fact;
import dev.wits.internal.agent.acting.ActivePlan;
import dev.wits.internal.agent.acting.PlanExecutor;
import dev.wits.internal.agent.acting.PlanSimulation;
import dev.wits.internal.agent.acting.Subject;
import dev.wits.internal.agent.binding.BoundAction;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.agent.core.AgentEvents;
import dev.wits.internal.agent.core.Failure;
import dev.wits.internal.agent.sensing.Beliefs;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The deciding part of an agent: when it needs a new plan.
 *
 * <p>Whatever happens only marks what it affects, and marks the agent dirty. Once a tick {@link GoalSelection} has a dirty agent
 * make a {@link PendingRequest} if the highest goal that is not blocked is not the one in hand, or if that one's plan is gone or stale.
 */
public final class Decider<A> implements AgentEvents {

    final AgentCore<A> agent;
    final Beliefs<A> beliefs;
    final PlanExecutor<A> executor;
    final PlanScheduler scheduler;
    final BlockedGoals blocked = new BlockedGoals(this);

    final Commitment commitment = new Commitment();
    final LoopDetector loops;
    final @Nullable AgentHistory history;

    /** Null until the first order. */
    @Nullable
    Orders orders;

    /** For an agent that is a tree's task: what gives the task its result, and the one goal to pursue, if there is one. */
    public @Nullable Consumer<Boolean> endTask;

    public @Nullable String pursued;

    @Nullable
    PendingRequest request;

    /** The search that goes on for a better plan than the one in hand. */
    @Nullable
    GoalSearch improvement;

    @Nullable
    Decision lastDecision;

    /** Why the plan in hand may no longer be the best. */
    @Nullable
    Trigger stale;

    /** The fact that made it so, if one did. */
    @Nullable
    Fact staleFact;

    /** What last put an awaited search out of date, for the report of the next. */
    Trigger outdatedBy = Trigger.FACT_CHANGED;

    /** Whether the game has asked it to pick again. */
    boolean picksSubjectAgain;

    boolean picksTargetAgain;

    /** Counts the times that it was marked dirty, so that an answer can tell that nothing has happened since the question. */
    int changes;

    /** Whether it is in the scheduler's queue. */
    boolean queued;

    /** The count of changes when planning was last cancelled: what happened until then asks for no plan. */
    int cancelledAt;

    boolean dirty;

    public Decider(AgentCore<A> agent, Beliefs<A> beliefs, PlanExecutor<A> executor, PlanScheduler scheduler) {
        this.agent = agent;
        this.beliefs = beliefs;
        this.executor = executor;
        this.scheduler = scheduler;
        loops = new LoopDetector(executor, scheduler.loops);
        history = agent.host.historyLength() == 0 ? null : new AgentHistory(executor);
    }

    @Override
    public void markDirty() {
        changes++;
        if (dirty || !agent.isActive()) return;
        dirty = true;
        scheduler.dirty.add(this);
    }

    @Override
    public void factChanged(Fact fact, int before, boolean planned) {
        BoundGoal goal = executor.goal();
        executor.noteChange(fact, before, planned);
        if (!planned && stale == null && goal != null && goal.dependsOn(fact) && !isStillBest(goal, fact)) {
            stale = Trigger.FACT_CHANGED;
            staleFact = fact;
        }
        GoalSearch awaited = awaited();
        // The answer will be stale as it comes.
        if (awaited != null && awaited.goal.dependsOn(fact)) staleFact = fact;
        if ((request != null || !blocked.isEmpty())
                && inputChanged(search -> search.goal.dependsOn(fact), Trigger.FACT_CHANGED)) blocked.fact = fact;
        markDirty();
    }

    /** Returns whether the plan in hand was proved the best, still works after a change, and no other can have gained. */
    private boolean isStillBest(BoundGoal goal, Fact fact) {
        GoalSearch chosen = lastDecision == null ? null : lastDecision.chosen;
        return chosen != null
                && chosen.provedBest
                && !goal.mayGainFrom(fact, beliefs.facts().code(fact))
                && PlanSimulation.planWorks(executor, beliefs.facts());
    }

    @Override
    public void availabilityChanged(Action action) {
        BoundGoal goal = executor.goal();
        if (stale == null && goal != null && goal.canUse(action)) stale = Trigger.AVAILABILITY_CHANGED;
        inputChanged(search -> search.goal.canUse(action), Trigger.AVAILABILITY_CHANGED);
        markDirty();
    }

    @Override
    public boolean retry() {
        return inputChanged(search -> search.restsOnBackOff || search.restsOnGame, Trigger.RETRY);
    }

    private boolean inputChanged(Predicate<GoalSearch> restsOnChange, Trigger trigger) {
        GoalSearch awaited = awaited();
        if (awaited != null && restsOnChange.test(awaited)) {
            awaited.outdated = true;
            outdatedBy = trigger;
        }
        boolean opened = blocked.open(restsOnChange);
        if (opened) reopened(trigger);
        return opened;
    }

    /** Notes that a blocked goal is open again. The plan in hand is no worse for that. */
    void reopened(Trigger trigger) {
        blocked.reason = trigger;
        markDirty();
    }

    @Override
    public boolean holdsNextStep() {
        return commitment.decidesFirst && request != null;
    }

    @Override
    public boolean confirmStep() {
        BoundGoal goal = executor.goal();
        ActivePlan plan = executor.plan();
        if (goal == null || plan == null || !loops.judge(goal, plan, commitment.rank)) return true;
        endImprovement();
        executor.dropPlan(StopCause.REPLANNED);
        planLost(Trigger.LOOP);
        return false;
    }

    @Override
    public void stepStarted(Action action, @Nullable Object target) {
        commitment.stepStarted();
        loops.stepStarted(action, target, commitment.rank);
        if (history != null) history.stepStarted(action, target);
    }

    @Override
    public void stepStopped(Action action, @Nullable Object target, StopCause cause) {
        loops.stepStopped(cause);
        if (history != null) history.stepStopped(action, target, cause);
    }

    void noteDecision(Trigger trigger, @Nullable BoundGoal goal, @Nullable Action step, @Nullable Object subject) {
        if (history != null)
            history.add(HistoryEntry.Kind.DECIDED, goal == null ? null : goal.goal, step, subject, trigger);
    }

    @Override
    public void stepDone(BoundAction done, boolean wasLast) {
        Action action = done.action;
        // What had to wait for this step must not have to wait for the next too.
        commitment.decidesFirst = done.uninterruptible || commitment.cheaperPlanWaits;
        if (!blocked.isEmpty()) inputChanged(search -> search.waitsForStep, Trigger.RETRY);
        if (commitment.cheaperPlanWaits && stale == null) stale = Trigger.RETRY;
        if (wasLast && stale == null) stale = Trigger.PLAN_ENDED;
        GoalSearch awaited = awaited();
        if (awaited != null) awaited.noteStep(action);
        if (improvement != null) improvement.noteStep(action);
        markDirty();
    }

    @Override
    public void planLost(Trigger trigger) {
        stale = trigger;
        GoalSearch awaited = awaited();
        if (awaited != null) awaited.outdated = true;
        markDirty();
    }

    @Override
    public void subjectUnreachable() {
        if (request != null) request.restart();
    }

    @Override
    public boolean isPlanStale() {
        return stale != null;
    }

    public boolean isPlanning() {
        return request != null || improvement != null || blocked.isSearching();
    }

    @Nullable
    GoalSearch awaited() {
        return request == null ? null : request.awaited();
    }

    @Override
    public int prefetch() {
        boolean flags = agent.backOffs.isEmpty() ^ blocked.isEmpty() ^ executor.isUninterruptible();
        return (flags ^ commitment.decidesFirst ? 1 : 0)
                + loops.planLength
                + (executor.plan() == null ? 0 : 1)
                + beliefs.facts().hashCode();
    }

    public Optional<Loop> loop() {
        return loops.loop();
    }

    public List<HistoryEntry> history() {
        return history == null ? List.of() : history.entries.entries();
    }

    public Orders orders() {
        if (orders == null) orders = new Orders(executor, this::presentOrderChanged);
        return orders;
    }

    /** Returns whether it has orders, or has yet to tell the game of the end of one. */
    public boolean hasOrders() {
        return orders != null && !(orders.open.isEmpty() && orders.ended.isEmpty());
    }

    Orders.@Nullable Given orderFor(BoundGoal goal) {
        return orders == null ? null : orders.of(goal);
    }

    /** Drops all that was worked out with the earlier order's priority, subject and back-offs. */
    private void presentOrderChanged() {
        for (BoundGoal goal : agent.bound().goals) if (orderFor(goal) != null) commitment.setOutranked(goal, false);
        if (request != null) request.restart();
        blocked.cancelSearches();
        loops.forgetLastStep();
        beliefs.catchUp();
        executor.forgetBaselineSetAside(null);
        requestAfresh(Trigger.ORDERED);
        markDirty();
    }

    /** Has every goal that is above the one in hand by now count as having drifted there, as a reload is no event in the game. */
    public void holdRivalsBack() {
        if (executor.isStepRunning()) agent.bound().goals.forEach(goal -> commitment.setOutranked(goal, true));
    }

    public void retarget() {
        picksTargetAgain = true;
        picksSubjectAgain = executor.subject() != null;
        if (picksSubjectAgain) requestAfresh(Trigger.REQUESTED);
        markDirty();
    }

    /** Asks for a plan that rests on no earlier answer. One under way goes on, so that asking each tick starves nobody. */
    public void requestAfresh(Trigger trigger) {
        if (agent.isFrozen()) stale = trigger;
        if (!agent.isActive()) return;
        blocked.openAll();
        if (request != null && request.isBeingServed()) planLost(trigger);
        stale = trigger;
        requestPlan(trigger);
    }

    public void requestPlan(Trigger trigger) {
        if (agent.isFrozen()) stale = trigger;
        if (!agent.isActive() || (request != null && request.isBeingServed())) return;
        if (request == null) {
            request = new PendingRequest(this, trigger);
            scheduler.pendingRequests++;
        }
        scheduler.enqueue(this, false);
    }

    /** Ends the pending request, answered or not. */
    void endRequest() {
        if (request != null) {
            request.restart();
            scheduler.pendingRequests--;
        }
        request = null;
        executor.requestEnded();
    }

    /** Ends any improvement, with the best that it has come to. */
    void endImprovement() {
        if (improvement != null) scheduler.abandon(improvement);
        improvement = null;
    }

    public void cancelPlanning() {
        if (!isPlanning()) return;
        cancelSearches();
        cancelledAt = changes;
        if (executor.plan() == null) blocked.retrySoon();
    }

    /** Ends all planning, and forgets which goals are blocked. */
    public void stopPlanning() {
        cancelSearches();
        blocked.clear();
    }

    /** Ends all planning. If there was any, the plan counts as stale, so that it is asked for after the thaw. */
    public void freeze() {
        boolean owesRequest = isPlanning() || stale != null || !blocked.isEmpty();
        stopPlanning();
        if (owesRequest) stale = Trigger.RESUMED;
    }

    public void thaw() {
        markDirty();
        if (stale != null) requestAfresh(stale);
    }

    /** Forgets its orders without telling the game. */
    public void dropOrders() {
        if (orders != null) orders.dropAll();
        orders = null;
    }

    /** Forgets all but the last decision and the orders. */
    public void reset() {
        stopPlanning();
        staleFact = null;
        loops.reset();
        commitment.forgetRivals();
    }

    private void cancelSearches() {
        endRequest();
        endImprovement();
        blocked.cancelSearches();
        stale = null;
    }

    /** Acts on what has changed. Returns false, as it leaves the list. */
    boolean update() {
        beliefs.observeIfOwed();
        dirty = false;
        boolean cancelled = cancelledAt == changes;
        if (agent.isFrozen()) return false;
        executor.checkStep();
        if (agent.isActive() && !executor.isUninterruptible()) {
            if (picksTargetAgain) executor.retarget();
            picksTargetAgain = false;
            if (orders != null) GoalSelection.endOrderThatIsOver(this, orders);
            if (!cancelled && agent.isActive()) GoalSelection.compareGoals(this);
        }
        if (orders != null) orders.tellGame();
        return false;
    }

    /** Acts on news from one of its searches. */
    void receive(GoalSearch search) {
        if (request != null && search.equals(request.awaited())) request.answer(search);
        else if (search.equals(improvement)) receiveImprovement(search);
        else if (blocked.isDeferred(search)) receiveDeferred(search);
    }

    private void receiveImprovement(GoalSearch search) {
        if (search.hasEnded()) improvement = null;
        if (search.hasEnded() && stale != null) markDirty();
        try {
            if (PlanImprovement.offer(this, search) || search.hasEnded()) announce();
        } catch (Throwable thrown) {
            agent.report("the cost of its plan", thrown);
        }
    }

    private void receiveDeferred(GoalSearch search) {
        if (search.hasPlan()) {
            if (request != null) request.restart();
            requestPlan(Trigger.RETRY);
        } else if (blocked.takeAnswered(search.goal) != null) {
            if (search.stopsAvoiding(agent.backOffs)) {
                search.releaseSubject();
                reopened(Trigger.RETRY);
                return;
            }
            block(search, false);
            if (executor.plan() == null) requestPlan(Trigger.RETRY);
            if (lastDecision != null && search.equals(lastDecision.searchFor(search.goal.index))) announce();
        }
    }

    /** Blocks a goal that has no plan, unless the answer is out of date already. */
    void block(GoalSearch search, boolean met) {
        Subject subject = search.subject;
        search.releaseSubject();
        Orders.Given order = orderFor(search.goal);
        if (met) executor.forgetBaselineSetAside(search.goal);
        if (search.outdated && !search.gaveUp()) {
            blocked.misses++;
            markDirty();
        } else if (order != null && (met || !search.waitsForBackOff)) {
            orders().end(
                            order,
                            met ? Order.Status.DONE : Reports.statusWithoutPlan(search, order.subject != null),
                            met ? "" : Reports.hindrances(search));
        } else if (!met || subject != null) {
            blocked.block(search);
        }
        // A subject does not lose its turn to a back-off that would hold for any other too.
        if (subject != null && !search.outdated && !search.restsOnWholeAction)
            agent.backOffs.add(
                    Failure.Kind.SUBJECT, search.goal.goal.name(), subject.thing(), "", BackOff.Cause.NO_PLAN);
    }

    /** Tells the game's listeners of the last decision. */
    void announce() {
        if (lastDecision == null || !agent.isWatched()) return;
        Report report = Reports.of(lastDecision);
        agent.services.listeners.tell(each -> each.decided(agent, report));
    }
}
