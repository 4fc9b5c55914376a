package dev.wits.internal.agent.acting;

import dev.wits.agent.Step;
import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.behaviour.Arguments;
import dev.wits.behaviour.Behaviour;
import dev.wits.blackboard.Blackboard;
import dev.wits.domain.Action;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.Goal;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;
import dev.wits.internal.agent.binding.BoundAction;
import dev.wits.internal.agent.core.GameQuery;
import dev.wits.internal.claims.ClaimRegistry;
import dev.wits.internal.definition.BehaviourSource;
import dev.wits.internal.definition.Bindings;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs an agent's steps, one after another, and knows what the running one has paid up front. */
final class StepRun<A> extends TargetedRun<A> {
    private final PlanExecutor<A> executor;

    @Nullable
    BoundAction action;

    /** The behaviours that the agent has made, by slot. */
    @Nullable
    Behaviour<?> @Nullable [] behaviours;

    /** The facts as they were before one that the step may pay with first changed. */
    @Nullable
    WorldState beforePaying;

    /** For a step that began before a switch of brains: that brain, whose target rule it keeps. */
    @Nullable
    Bindings formerBrain;

    /** The mover or behaviour that was running at a switch, for as long as it runs, and its brain. */
    @Nullable
    Behaviour<A> formerBehaviour;

    @Nullable
    Bindings brainOfFormerBehaviour;

    /** What the last task with a target inside the running step has met with, if it failed. */
    Blame.@Nullable TaskFailure taskFailure;

    /** How the last step stopped and where, until the next begins. */
    @Nullable
    StopCause lastCause;

    @Nullable
    Object lastTarget;

    StepRun(PlanExecutor<A> executor, StepScheduler steps) {
        super(steps, executor.agent.actor());
        this.executor = executor;
    }

    void about(BoundAction next, @Nullable Goal forGoal, @Nullable Object goalSubject) {
        action = next;
        rule = next.target;
        goal = forGoal;
        subject = goalSubject;
    }

    void begin(BoundAction next, @Nullable Reservation reserved) {
        lastCause = null;
        taskFailure = null;
        lastTarget = null;
        about(next, executor.agent.goalInHand(), executor.subjectThing());
        begin(reserved);
        // Steps start after a tick's turns, so the next is its first.
        if (needsTurns() && knownObstacle() == null) beginRoutine();
    }

    BoundAction action() {
        return Objects.requireNonNull(action);
    }

    /** Goes on as a step of the same action in another domain, with the target that it has. */
    void moveTo(BoundAction same, WorldState start) {
        action = same;
        endRoutine();
        if (beforePaying != null) beforePaying = Internals.moved(beforePaying, start);
    }

    /** Forgets the behaviours of the brain that the agent is leaving, except the one that is running. */
    void forgetBehaviours() {
        if (isRunning() && formerBrain == null) formerBrain = executor.agent.bound().bindings;
        if (isRunning() && !startsAgain && formerBehaviour == null) {
            formerBehaviour = behaviour(phase == Phase.MOVING);
            brainOfFormerBehaviour = executor.agent.bound().bindings;
        }
        behaviours = null;
    }

    boolean isRunning(Action other, @Nullable Object forSubject) {
        return isRunning() && action().action.equals(other) && Objects.equals(subject, forSubject);
    }

    void noteChange(Fact fact, int before) {
        if (beforePaying != null || phase != Phase.ACTING || !action().paysWith(fact)) return;
        beforePaying = executor.beliefs.facts().copy();
        beforePaying.setCode(fact, before);
    }

    /** Returns the facts with those changes undone that lie on the way to the step's own effects. */
    WorldState undoPayments(WorldState before) {
        WorldState restored = executor.beliefs.facts().copy();
        for (Effect payment : action().payments) {
            int was = before.code(payment.fact());
            int willBe = payment.applyTo(was);
            int is = restored.code(payment.fact());
            boolean between = payment.adds() && is >= Math.min(was, willBe) && is <= Math.max(was, willBe);
            if (is == willBe || between) restored.setCode(payment.fact(), was);
        }
        return restored;
    }

    /** Returns why the step cannot go on, by what the agent knows, without asking the game. */
    @Nullable
    StopCause knownObstacle() {
        WorldState facts = executor.beliefs.facts();
        boolean holds = phase == Phase.ACTING
                ? facts.satisfies(action().invariants)
                : action().action.isPossibleIn(facts);
        if (!holds) return StopCause.PRECONDITION_BROKEN;
        return executor.beliefs.wasAvailable(action()) ? null : StopCause.UNAVAILABLE;
    }

    /** Reads what the end of a step will need. */
    @Override
    protected int prefetch() {
        return prefetchOwn()
                + (executor.plan == null ? 0 : executor.plan.steps.length)
                + executor.agent.events().prefetch();
    }

    @Override
    GameQuery<A> query() {
        return executor.agent.query().about(action(), executor.beliefs.facts(), goal, subject);
    }

    @Override
    @Nullable
    StopCause obstacle() {
        if (executor.subject() != null && !executor.isUninterruptible() && executor.isSubjectLost()) {
            // Whether the goal was met is for the observation that follows to tell.
            executor.losePlan(Trigger.STEP_BROKEN);
            return StopCause.GOAL_ENDED;
        }
        executor.beliefs.poll(action());
        return knownObstacle();
    }

    @Override
    boolean isToldOfObstacles() {
        Subject inHand = executor.subject();
        return (inHand == null || inHand.rule().lost == null) && action().check == null;
    }

    @Override
    boolean isUninterruptible() {
        return phase == Phase.ACTING && action().uninterruptible;
    }

    @Override
    List<ClaimRegistry.Hold> amountsGivenUp() {
        return List.of();
    }

    @Override
    void entering() {
        beforePaying = null;
        formerBehaviour = null;
    }

    @Override
    Behaviour<A> behaviour(boolean mover) {
        return formerBehaviour != null && mover == (phase == Phase.MOVING)
                ? formerBehaviour
                : behaviourFrom(source(mover));
    }

    void forgetFormerBrains() {
        formerBrain = null;
        formerBehaviour = null;
        brainOfFormerBehaviour = null;
    }

    private BehaviourSource source(boolean mover) {
        return Objects.requireNonNull(mover ? executor.agent.bound().bindings.mover : action().behaviour);
    }

    @SuppressWarnings("unchecked") // A brain's behaviours are for its actors.
    Behaviour<A> behaviourFrom(BehaviourSource source) {
        if (source.slot() == BehaviourSource.SHARED) return (Behaviour<A>) BehaviourSource.make(source.factory());
        if (behaviours == null)
            behaviours = new Behaviour<?>[executor.agent.bound().bindings.slots.size()];
        @Nullable Behaviour<?>[] own = behaviours;
        if (own[source.slot()] == null) own[source.slot()] = BehaviourSource.make(source.factory());
        return (Behaviour<A>) Objects.requireNonNull(own[source.slot()]);
    }

    @Override
    boolean isShared(boolean mover) {
        return (formerBehaviour == null ? source(mover) : formerSource(mover)).slot() == BehaviourSource.SHARED;
    }

    BehaviourSource formerSource(boolean mover) {
        Bindings former = Objects.requireNonNull(brainOfFormerBehaviour);
        return GameQuery.require(
                mover ? former.mover : former.behaviours.get(action().action.behaviour()),
                "the brain that began it has changed");
    }

    @Override
    List<Behaviour<?>> ownBehaviours() {
        return behaviours == null
                ? List.of()
                : Arrays.stream(behaviours).filter(Objects::nonNull).toList();
    }

    @Override
    void beginning() {
        executor.agent.events().stepStarted(action().action, target);
        if (executor.agent.isWatched())
            steps.services.listeners.tell(each -> each.stepStarted(executor.agent, action().action, target));
    }

    @Override
    void ending(StopCause cause) {
        beforePaying = null;
        forgetFormerBrains();
        lastCause = cause;
        lastTarget = target;
        executor.stepEnding(action(), cause);
    }

    @Override
    void ended(@Nullable Object left, StopCause cause) {
        Action stopped = action().action;
        subject = null;
        executor.agent.events().stepStopped(stopped, left, cause);
        if (executor.agent.isRemoved()) release();
        if (executor.plan() == null) ClaimRegistry.releaseAll(executor.planClaims);
        if (executor.agent.isWatched())
            steps.services.listeners.tell(each -> each.stepStopped(executor.agent, stopped, left, cause));
    }

    @Override
    protected void report(Throwable thrown) {
        executor.agent.report("step " + name(), thrown);
    }

    @Override
    boolean isOver() {
        return !isRunning() && executor.agent.isRemoved();
    }

    @Override
    PlanExecutor<?> executor() {
        return executor;
    }

    @Override
    public String name() {
        return action == null ? "" : action.action.name();
    }

    @Override
    public Arguments arguments() {
        return action == null ? Arguments.NONE : action.arguments;
    }

    @Override
    public boolean hasBoard() {
        return executor.agent.board().isPresent();
    }

    @Override
    public Blackboard board() {
        return GameQuery.requireBoard(executor.agent.board().orElse(null));
    }

    @Override
    public <T> T runtime(Class<T> part) {
        if (part == Step.class) return part.cast(this);
        return part == StepScheduler.Owner.class ? part.cast(new StepScheduler.Owner(executor)) : host().part(part);
    }
}
