package dev.wits.agent.engine;

import dev.wits.agent.Step;
import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.behaviour.Arguments;
import dev.wits.behaviour.Behaviour;
import dev.wits.blackboard.Blackboard;
import dev.wits.domain.Action;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;
import dev.wits.time.queue.Prefetch;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The activity that carries out an agent's steps, one after another. */
final class StepRun<A> extends Activity<A> {
    private final LiveAgent<A> agent;
    private @Nullable Deed<A> deed;
    private @Nullable Object subject;

    /** The facts as they were before one that the step may pay with first changed. */
    private @Nullable WorldState beforePaying;

    StepRun(LiveAgent<A> agent) {
        super(agent.crowd);
        this.agent = agent;
    }

    void begin(Deed<A> next) {
        deed = next;
        subject = agent.subjectThing();
        begin(next.target);
    }

    Deed<A> deed() {
        return Objects.requireNonNull(deed);
    }

    /** Goes on as a step of the same action in another domain. */
    void moveTo(Deed<A> same, WorldState start) {
        deed = same;
        if (beforePaying != null) beforePaying = Internals.moved(beforePaying, start);
    }

    boolean isRunning(Action action, @Nullable Object goalSubject) {
        return isRunning() && deed().action.equals(action) && Objects.equals(subject, goalSubject);
    }

    /** Returns whether no plan or goal may take over now. */
    boolean isShielded() {
        return isAnswered() || (isActing() && deed().uninterruptible);
    }

    boolean mayHavePaid() {
        return beforePaying != null;
    }

    void noteChangeOf(Fact fact) {
        if (beforePaying == null && isActing() && deed().paysWith(fact)) beforePaying = agent.facts.copy();
    }

    /**
     * Returns the facts with what the running step has paid up front put back, so that a new plan does not set out to
     * earn it again. A change is taken for payment if it lies on the way to the step's own effect, unless it has made the
     * step needless.
     */
    Facts factsBeforePaying() {
        WorldState before = beforePaying;
        Route route = agent.route;
        if (before == null || route == null || Rehearsal.works(agent, route, route.position + 1, agent.facts)) {
            return agent.facts;
        }
        WorldState restored = agent.facts.copy();
        for (Effect payment : deed().payments) {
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
        Deed<A> running = deed();
        boolean holds = isActing() ? agent.facts.satisfies(running.standing) : running.action.isPossibleIn(agent.facts);
        if (!holds) return StopCause.PRECONDITION_BROKEN;
        return Asking.wasAvailable(agent, running) ? null : StopCause.UNAVAILABLE;
    }

    @Override
    @Nullable
    StopCause obstacle() {
        if (agent.subject != null && !isShielded() && crowd.asking.isSubjectLost(agent)) {
            // Whether the goal was met is for the observation that follows to tell.
            agent.route = null;
            crowd.deliberation.planLost(agent, Trigger.STEP_BROKEN);
            return StopCause.GOAL_ENDED;
        }
        crowd.asking.poll(agent, deed());
        return knownObstacle();
    }

    @Override
    int prefetch() {
        return super.prefetch() + Prefetch.of(beforePaying);
    }

    @Override
    void beginning() {
        if (crowd.audience.follows(agent)) crowd.audience.tell(listener -> listener.stepStarted(agent, deed().action));
    }

    @Override
    @Nullable
    Object pick(Targeting<A, ?> by) {
        try (Question<A> ask = crowd.asking.question()) {
            return ask.about(agent, deed(), agent.facts, subject).pick();
        }
    }

    @Override
    Behaviour<A> mover() {
        return behaviourFrom(Objects.requireNonNull(agent.mind.bindings.mover));
    }

    @Override
    Behaviour<A> behaviour() {
        return behaviourFrom(Objects.requireNonNull(deed().maker));
    }

    @SuppressWarnings("unchecked") // Each slot holds what its maker made.
    private Behaviour<A> behaviourFrom(Maker<A> maker) {
        if (maker.slot() == Maker.SHARED) return maker.make();
        if (agent.behaviours == null) agent.behaviours = new Object[agent.mind.bindings.slots];
        @Nullable Object[] own = agent.behaviours;
        if (own[maker.slot()] == null) own[maker.slot()] = maker.make();
        return (Behaviour<A>) Objects.requireNonNull(own[maker.slot()]);
    }

    @Override
    void ending(StopCause cause) {
        beforePaying = null;
        crowd.executive.stepEnding(agent, deed(), cause);
    }

    @Override
    void ended(StopCause cause) {
        subject = null;
        Action action = deed().action;
        if (agent.removed) dismissTimer();
        if (agent.route == null) Executive.releasePlanClaims(agent);
        if (crowd.audience.follows(agent)) crowd.audience.tell(listener -> listener.stepStopped(agent, action, cause));
    }

    @Override
    void report(Throwable thrown) {
        agent.report("step " + name(), thrown);
    }

    @Override
    LiveAgent<?> owner() {
        return agent;
    }

    @Override
    @Nullable
    Blackboard boardOrNull() {
        return agent.board;
    }

    @Override
    public A actor() {
        return agent.actor;
    }

    @Override
    public String name() {
        return deed().action.name();
    }

    @Override
    public Arguments arguments() {
        return deed().arguments;
    }

    @Override
    public <T> @Nullable T subject(Class<T> type) {
        return Subject.as(type, subject);
    }

    @Override
    public <T> T runtime(Class<T> part) {
        if (part == Step.class) return part.cast(this);
        return part == Owner.class ? part.cast(new Owner(agent)) : crowd.host.part(part);
    }
}
