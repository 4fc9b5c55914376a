package dev.wits.internal.agent;

import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.agent.Loop;
import dev.wits.agent.Order;
import dev.wits.agent.Plan;
import dev.wits.agent.Provider;
import dev.wits.agent.Report;
import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.behaviour.HistoryEntry;
import dev.wits.blackboard.Subscription;
import dev.wits.domain.Choice;
import dev.wits.domain.Counter;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import dev.wits.domain.WorldState;
import dev.wits.internal.agent.acting.PlanExecutor;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.agent.core.AgentEvents;
import dev.wits.internal.agent.core.GameQuery;
import dev.wits.internal.agent.deciding.Decider;
import dev.wits.internal.agent.deciding.Reports;
import dev.wits.internal.agent.sensing.Beliefs;
import dev.wits.internal.definition.BrainDefinition;
import dev.wits.internal.runtime.TimerBatch;
import dev.wits.time.nanos.Durations;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one kind of {@link Agent}. It puts the three parts together, hands them the game's calls, and owns its life cycle. */
final class LiveAgent<A> extends AgentCore<A> {
    final Beliefs<A> beliefs;
    final Decider<A> decider;

    final AgentRuntime runtime;
    final PlanExecutor<A> executor;

    /** Its place in the {@link AgentList}. */
    int position = AgentList.NONE;

    LiveAgent(AgentRuntime runtime, Brain<A> brain, A actor, long number) {
        super(runtime.services, runtime.brains.of(brain), actor, number);
        this.runtime = runtime;
        beliefs = new Beliefs<>(this, runtime.perception);
        executor = new PlanExecutor<>(this, beliefs, runtime.steps);
        decider = new Decider<>(this, beliefs, executor, runtime.planning);
    }

    /** Enters the runtime, for the first time or again. */
    void join(boolean isNew) {
        enlist();
        backOffs.setTimer();
        activate(Trigger.STARTED);
        services.callingGame(() -> {
            if (!services.listeners.isEmpty()) services.listeners.tell(each -> each.spawned(this));
            if (isNew) callOnSpawn();
        });
    }

    private void enlist() {
        if (position == AgentList.NONE) {
            runtime.agents.add(this);
            runtime.brains.gainAgent(bound.brain);
        }
    }

    private void callOnSpawn() {
        try {
            bound.bindings.onSpawn.accept(this);
        } catch (Throwable thrown) {
            report("onSpawn", thrown);
        }
    }

    /** Lets the game have one that is about to be given its saved state. It asks for nothing meanwhile. */
    void beginRestoring() {
        life = Life.RESTORING;
        services.callingGame(this::callOnSpawn);
        decider.dropOrders();
        life = Life.REMOVED;
    }

    void restoreSettings(@Nullable String savedName, boolean isFrozen, long savedIntervalNanos) {
        if (savedName != null) name = savedName;
        frozen = isFrozen;
        intervalNanos = savedIntervalNanos;
    }

    @Nullable
    String givenName() {
        return name;
    }

    /** Enters the runtime as it was saved, asking for nothing. */
    void rejoin(boolean isSuspended) {
        enlist();
        life = isSuspended ? Life.SUSPENDED : Life.ACTIVE;
        beliefs.schedule();
    }

    void noteEarlierBrain(String brain) {
        if (!earlierBrains.contains(brain))
            earlierBrains =
                    Stream.concat(earlierBrains.stream(), Stream.of(brain)).toList();
    }

    void announceJoining() {
        if (!isRemoved()) services.callingGame(() -> services.listeners.tell(each -> each.spawned(this)));
    }

    /** Ends the timers of one that is out of the runtime. */
    void stopTimers() {
        beliefs.schedule();
        backOffs.cancelTimer();
        executor.release();
    }

    void hold() {
        if (frozen) return;
        frozen = true;
        beliefs.schedule();
        decider.freeze();
        executor.freeze();
        backOffs.freeze();
    }

    void letGo(TimerBatch timers) {
        if (!frozen) return;
        frozen = false;
        backOffs.thaw();
        executor.thaw(timers);
        beliefs.schedule();
        beliefs.observeSoon();
        decider.thaw();
    }

    /** Has it observe, and then plan with no regard to earlier answers. */
    void askAfresh(Trigger trigger) {
        if (life != Life.ACTIVE) return;
        beliefs.observeSoon();
        decider.markDirty();
        decider.requestAfresh(trigger);
    }

    void setInterval(long nanos) {
        if (nanos == intervalNanos) return;
        intervalNanos = nanos;
        beliefs.reschedule();
        executor.tickEvery(nanos);
    }

    private void activate(Trigger trigger) {
        life = Life.ACTIVE;
        beliefs.schedule();
        beliefs.observeSoon();
        decider.requestPlan(trigger);
        if (decider.hasOrders()) decider.markDirty();
    }

    private void stopAll(StopCause cause) {
        beliefs.schedule();
        decider.reset();
        executor.dropGoal(cause);
    }

    /** Moves to the running edition of its brain's domain, if it is not there. */
    void catchUp() {
        moveTo(runtime.brains.of(bound.brain));
    }

    /** Moves to another edition of its domain, or to another brain. Only while no callback of its is running. */
    private void moveTo(BoundBrain to) {
        BoundBrain from = bound;
        if (to.equals(from)) return;
        decider.reset();
        executor.moveTo(to);
        // The step's stop may have asked for a plan.
        decider.reset();
        if (!to.brain.equals(from.brain) && !isRemoved()) {
            runtime.brains.gainAgent(to.brain);
            runtime.brains.loseAgent(from.brain);
        }
        if (!to.brain.equals(from.brain)) noteEarlierBrain(from.brain.name());
        bound = to;
        beliefs.moveFrom(from);
        if (to.brain.equals(from.brain)) decider.holdRivalsBack();
        askAfresh(Trigger.RELOADED);
    }

    @Override
    public AgentEvents events() {
        return decider;
    }

    @Override
    public int code(Fact fact) {
        return beliefs.facts().code(fact);
    }

    @Override
    public WorldState copy() {
        return beliefs.facts().copy();
    }

    @Override
    public Agent<A> set(Flag flag, boolean value) {
        return write(flag, value ? 1 : 0);
    }

    @Override
    public Agent<A> set(Counter counter, int value) {
        return write(counter, value);
    }

    @Override
    public <T> Agent<A> set(Choice<T> choice, T value) {
        return write(choice, choice.codeOf(value));
    }

    @Override
    public Agent<A> apply(Effect effect) {
        long value = effect.adds() ? (long) code(effect.fact()) + effect.value() : effect.value();
        return write(effect.fact(), (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, value)));
    }

    private Agent<A> write(Fact fact, int code) {
        checkUsable();
        beliefs.write(fact, code);
        return this;
    }

    @Override
    public Agent<A> setAll(Facts other) {
        checkUsable();
        beliefs.writeAll(other);
        return this;
    }

    @Override
    public Subscription addProvider(Provider<? super A> provider) {
        checkUsable();
        return beliefs.addProvider(provider);
    }

    @Override
    public void refresh() {
        checkUsable();
        if (!isRemoved() && life != Life.RESTORING) beliefs.refresh(false);
    }

    @Override
    public void requestReplan() {
        checkUsable();
        decider.requestAfresh(Trigger.REQUESTED);
    }

    @Override
    public void retarget() {
        checkUsable();
        decider.retarget();
    }

    @Override
    public Order order(String goal, @Nullable Object subject) {
        checkUsable();
        return decider.orders().give(goal, subject, true);
    }

    @Override
    public Order queueOrder(String goal, @Nullable Object subject) {
        checkUsable();
        return decider.orders().give(goal, subject, false);
    }

    @Override
    public List<Order> orders() {
        host.checkThread();
        return decider.hasOrders() ? decider.orders().list() : List.of();
    }

    @Override
    public Optional<Loop> loop() {
        return decider.loop();
    }

    @Override
    public List<HistoryEntry> history() {
        host.checkThread();
        return decider.history();
    }

    @Override
    public boolean isPlanning() {
        return decider.isPlanning();
    }

    @Override
    public void cancelPlanning() {
        checkUsable();
        decider.cancelPlanning();
    }

    @Override
    public void suspend() {
        checkUsable();
        if (life != Life.ACTIVE) return;
        life = Life.SUSPENDED;
        services.callingGame(() -> stopAll(StopCause.SUSPENDED));
    }

    @Override
    public void resume() {
        checkUsable();
        if (isSuspended()) activate(Trigger.RESUMED);
    }

    @Override
    public void freeze() {
        checkUsable();
        migrate(this::hold);
    }

    @Override
    public void thaw() {
        checkUsable();
        migrate(() -> {
            TimerBatch timers = new TimerBatch(host.wheel());
            letGo(timers);
            timers.resumeAll();
        });
    }

    @Override
    public void tickEvery(double seconds) {
        checkUsable();
        long nanos = Durations.toNanos(seconds);
        migrate(() -> setInterval(nanos));
    }

    @Override
    public void switchTo(Brain<A> brain) {
        checkUsable();
        BrainDefinition.of(brain);
        migrate(() -> moveTo(runtime.brains.of(brain)));
    }

    /** What {@code onSpawn} asks for in a restore would be done after it, and undo the saved state. */
    private void migrate(Runnable migration) {
        if (life != Life.RESTORING) runtime.migrate(migration);
    }

    @Override
    public void remove() {
        host.checkThread();
        if (!runtime.agents.remove(this)) return;
        life = Life.REMOVED;
        executor.release();
        runtime.brains.loseAgent(bound.brain);
        backOffs.cancelTimer();
        services.callingGame(() -> {
            if (decider.endTask != null) decider.endTask.accept(false);
            stopAll(StopCause.REMOVED);
            if (decider.hasOrders()) decider.orders().cancelAll();
            services.listeners.tell(each -> each.removed(this));
        });
    }

    @Override
    public Optional<Goal> currentGoal() {
        return Optional.ofNullable(goalInHand());
    }

    @Override
    public @Nullable Goal goalInHand() {
        BoundGoal inHand = executor.goal();
        return inHand == null ? null : inHand.goal;
    }

    @Override
    public Optional<Plan> currentPlan() {
        return executor.snapshot();
    }

    @Override
    public <T> @Nullable T subject(Class<T> type) {
        return GameQuery.as(type, executor.subjectThing());
    }

    @Override
    public Optional<Report> lastReport() {
        host.checkThread();
        return Reports.last(decider);
    }

    @Override
    public String explain() {
        host.checkThread();
        return Reports.explain(decider);
    }
}
