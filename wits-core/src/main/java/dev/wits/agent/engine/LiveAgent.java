package dev.wits.agent.engine;

import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.agent.Plan;
import dev.wits.agent.Provider;
import dev.wits.agent.Report;
import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Subscription;
import dev.wits.domain.Choice;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;
import dev.wits.names.Names;
import dev.wits.time.queue.Prefetch;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one kind of {@link Agent}: its state, and the calls of the game, which it hands to the parts of its crowd. */
final class LiveAgent<A> implements Agent<A>, Prefetch {
    final Crowd crowd;
    final A actor;
    final long number;
    Mind<A> mind;
    WorldState facts;
    boolean suspended;
    boolean removed;
    boolean debug;
    int watches;

    @Nullable
    Blackboard board;

    private @Nullable String name;

    // What Perception keeps.
    boolean observesEachTick;
    boolean listedToObserve;
    boolean owesObservation;
    boolean observing;
    boolean hasSwitched;
    long observeTimer;
    List<Source> providers = List.of();

    /** Set while it observes through the fast path, instead of by {@link #observesEachTick}. */
    @Nullable
    FlagSenses senseTable;

    int senseSeat;

    /** The facts that the world's providers, or its own, have ever declared to it. */
    @Nullable
    BitSet declared;

    /** The actions whose check last said no. */
    @Nullable
    BitSet unavailable;

    // What Executive keeps.
    final StepRun<A> step;

    @Nullable
    Aim<A> goal;

    /** Its own route while it has a plan. */
    @Nullable
    Route route;

    final Route ownRoute;

    @Nullable
    Subject subject;

    ClaimBook.@Nullable Hold planClaims;

    @Nullable
    Setbacks setbacks;

    @Nullable
    Object @Nullable [] behaviours;

    boolean listedToStart;

    /** True after an uninterruptible step: what had to wait for it must not have to wait for the next too. */
    boolean startsAfterAnswer;

    // What Deliberation keeps.
    boolean stirred;
    boolean queued;

    /** Counts the times that it was stirred, so that an answer can tell that nothing has happened since the question. */
    int stirrings;

    /** That count when planning was last cancelled: what stirred it until then asks for no plan. */
    int cancelledAt;

    /** Why the plan in hand may no longer be the best. */
    @Nullable
    Trigger stale;

    /** Whether it was proved the best, with no action left out for having failed. */
    boolean planWasBest;

    /** The request that is pending. It has a {@link #round} once the scheduler has come to it. */
    @Nullable
    Trigger wanted;

    long askedNanos;

    @Nullable
    Round<A> round;

    /** The search that goes on for a better plan than the one in hand. */
    @Nullable
    Attempt<A> improving;

    final Minutes<A> minutes;

    @Nullable
    Hurdles<A> hurdles;

    /** Set while a tree's task is running it. */
    @Nullable
    Pursuit<A> task;

    LiveAgent(Crowd crowd, Mind<A> mind, A actor) {
        this.crowd = crowd;
        this.mind = mind;
        this.actor = Objects.requireNonNull(actor, "actor");
        number = crowd.host.nextNumber();
        facts = mind.start.copy();
        step = new StepRun<>(this);
        ownRoute = new Route();
        minutes = new Minutes<>(mind);
    }

    /** Reads what carrying out its plan needs. The test of the actor's class reads that object for the game. */
    @Override
    public int prefetch(int depth) {
        if (depth == 0) return (int) number + Prefetch.of(crowd) + Prefetch.of(route) + Prefetch.of(task);
        return step.prefetch() + ownRoute.prefetch() + (actor instanceof Route ? 1 : 0);
    }

    int prefetchForPlanning(int depth) {
        return prefetch(depth) + (depth == 0 ? 0 : minutes.prefetch() + (round == null ? 0 : round.prefetch()));
    }

    Setbacks setbacks() {
        if (setbacks == null) setbacks = new Setbacks(crowd.host, () -> crowd.deliberation.retry(this));
        return setbacks;
    }

    Hurdles<A> hurdles() {
        if (hurdles == null) hurdles = new Hurdles<>(this);
        return hurdles;
    }

    @Nullable
    Object subjectThing() {
        return subject == null ? null : subject.thing();
    }

    /** Returns its place within an interval, one of a few that successive agents spread evenly over. */
    long phaseIn(long intervalNanos) {
        return (long) (intervalNanos * (((number * 0x9E3779B97F4A7C15L) >>> 56) / 256.0));
    }

    void endTask(boolean succeeded) {
        if (task != null) task.end(succeeded);
    }

    void report(String what, Throwable thrown) {
        crowd.host.report(name() + ", " + what, thrown);
    }

    @Override
    public long number() {
        return number;
    }

    @Override
    public String name() {
        return name != null ? name : mind.bindings.name + " " + number;
    }

    @Override
    public Agent<A> named(String newName) {
        name = Names.title("an agent", newName);
        return this;
    }

    @Override
    public A actor() {
        return actor;
    }

    @Override
    public Brain<A> brain() {
        return mind.brain;
    }

    @Override
    public Domain domain() {
        return mind.domain;
    }

    @Override
    public int code(Fact fact) {
        return facts.code(fact);
    }

    @Override
    public WorldState copy() {
        return facts.copy();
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
        if (!effect.adds()) return write(effect.fact(), effect.value());
        long sum = (long) code(effect.fact()) + effect.value();
        return write(effect.fact(), (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, sum)));
    }

    private Agent<A> write(Fact fact, int code) {
        crowd.checkUsable();
        Fact own = Internals.require(facts, fact);
        Changes.write(this, own, Internals.codeFrom(own, fact, code));
        return this;
    }

    @Override
    public Agent<A> setAll(Facts other) {
        crowd.checkUsable();
        Changes.replace(this, other);
        return this;
    }

    @Override
    public Subscription addProvider(Provider<? super A> provider) {
        crowd.checkUsable();
        provider.facts().forEach(fact -> Internals.require(facts, fact));
        Source source = new Source(provider);
        providers = Stream.concat(providers.stream(), Stream.of(source)).toList();
        crowd.perception.enrol(this);
        return () -> {
            crowd.host.checkThread();
            source.removed = true;
            providers = providers.stream().filter(each -> !each.removed).toList();
        };
    }

    @Override
    public Agent<A> board(Blackboard newBoard) {
        crowd.checkUsable();
        board = Objects.requireNonNull(newBoard, "board");
        return this;
    }

    @Override
    public Optional<Blackboard> board() {
        return Optional.ofNullable(board);
    }

    @Override
    public void requestReplan() {
        crowd.checkUsable();
        crowd.deliberation.startAfresh(this, Trigger.REQUESTED);
    }

    @Override
    public boolean isPlanning() {
        return wanted != null || improving != null || (hurdles != null && hurdles.isSearching());
    }

    @Override
    public void cancelPlanning() {
        crowd.checkUsable();
        crowd.deliberation.cancel(this);
    }

    @Override
    public void suspend() {
        crowd.checkUsable();
        if (!suspended) crowd.guard(() -> crowd.halt(this, StopCause.SUSPENDED));
    }

    @Override
    public void resume() {
        crowd.checkUsable();
        if (suspended && !removed) crowd.begin(this, Trigger.RESUMED);
    }

    @Override
    public boolean isSuspended() {
        return suspended && !removed;
    }

    @Override
    public void refresh() {
        crowd.checkUsable();
        if (!removed) crowd.perception.refresh(this);
    }

    @Override
    public void switchTo(Brain<A> brain) {
        crowd.checkUsable();
        Blueprint<A> blueprint = Blueprint.of(brain);
        crowd.whenAtRest(() -> Migration.move(this, crowd.minds.of(blueprint)));
    }

    @Override
    public void remove() {
        crowd.host.checkThread();
        crowd.leave(this);
    }

    @Override
    public boolean isRemoved() {
        return removed;
    }

    @Override
    public Optional<Goal> currentGoal() {
        return goal == null ? Optional.empty() : Optional.of(goal.goal);
    }

    @Override
    public Optional<Plan> currentPlan() {
        return route == null ? Optional.empty() : Optional.of(route.snapshot(step));
    }

    @Override
    public <T> @Nullable T subject(Class<T> type) {
        return Subject.as(type, subjectThing());
    }

    @Override
    public Optional<Report> lastReport() {
        crowd.host.checkThread();
        return Optional.ofNullable(minutes.round()).map(Reports::of);
    }

    @Override
    public String explain() {
        crowd.host.checkThread();
        return Reports.explain(this);
    }

    @Override
    public Agent<A> debug(boolean on) {
        debug = on;
        return this;
    }

    @Override
    public boolean isDebug() {
        return debug;
    }

    @Override
    public Subscription watch() {
        crowd.checkUsable();
        watches++;
        AtomicBoolean cancelled = new AtomicBoolean();
        return () -> {
            if (!cancelled.getAndSet(true)) watches--;
        };
    }

    @Override
    public String toString() {
        return name();
    }
}
