package dev.wits.agent.engine;

import dev.wits.agent.Agent;
import dev.wits.agent.AgentListener;
import dev.wits.agent.Agents;
import dev.wits.agent.Brain;
import dev.wits.agent.Claims;
import dev.wits.agent.PlanningStatistics;
import dev.wits.agent.Provider;
import dev.wits.agent.SearchStatistics;
import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.agent.WorldProvider;
import dev.wits.agent.schedule.Settings;
import dev.wits.behaviour.host.Host;
import dev.wits.blackboard.Subscription;
import dev.wits.domain.Domain;
import dev.wits.planner.Planner;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * The agents of one runtime, and their share of its tick.
 *
 * <p>A tick goes through lists of those who have something to do, so an agent that waits is never visited. Each {@link
 * LiveAgent} holds only state; the parts here act on it.
 */
public final class Crowd implements Agents {
    final Host host;
    final Audience audience;
    final ClaimBook claims;
    final World world = new World(this);
    final Minds minds;
    final Asking asking = new Asking(this);
    final Perception perception = new Perception(this);
    final Executive executive = new Executive(this);
    final Deliberation deliberation = new Deliberation(this);
    final Scheduler scheduler;

    private final Set<LiveAgent<?>> agents = new LinkedHashSet<>();

    /** Reloads and switches, which wait until no agent is in the middle of anything. */
    private final Queue<Runnable> chores = new ArrayDeque<>();

    private int callsUnderWay;
    private boolean closed;

    /** Creates an empty crowd, and offers it to behaviours as {@link Agents}. */
    public Crowd(Host host, Settings settings) {
        this.host = host;

        audience = new Audience(host);
        claims = new ClaimBook(host);
        scheduler = new Scheduler(this, host, settings);
        minds = new Minds(world, settings.isDeterministic(), scheduler::cancel);
        host.provide(Crowd.class, this);
        host.provide(Agents.class, this);
        host.provide(Claims.class, claims);
        host.provide(Owner.class, new Owner(null));
    }

    /** Carries out the steps, observes, plans, and starts the steps that come next. */
    public void tick(double deltaSeconds) {
        doChores();
        executive.carryOut(deltaSeconds);
        perception.observeDue();
        scheduler.collect();
        deliberation.considerStirred();
        scheduler.serve();
        executive.startSteps();
    }

    /** Refuses a tick from inside a callback that a call between ticks has led to. */
    public void checkAtRest() {
        if (callsUnderWay > 0 && !host.isTicking()) {
            throw new IllegalStateException("tick was called from inside an agent's callback; use post(Runnable)");
        }
    }

    /** Adds an agent, which observes and plans in the next tick. */
    public <A> Agent<A> spawn(Brain<A> brain, A actor) {
        host.checkUsable();
        LiveAgent<A> agent = new LiveAgent<>(this, minds.of(Blueprint.of(brain)), actor);
        join(agent);
        greet(agent);
        return agent;
    }

    <A> void join(LiveAgent<A> agent) {
        if (agents.add(agent)) minds.gainAgent(agent.mind.brain);
        agent.removed = false;
        if (agent.setbacks != null) agent.setbacks.setAlarm();
        begin(agent, Trigger.STARTED);
        if (audience.isPresent()) guard(() -> audience.tell(listener -> listener.spawned(agent)));
    }

    <A> void greet(LiveAgent<A> agent) {
        Consumer<Agent<A>> onSpawn = agent.mind.bindings.onSpawn;
        if (onSpawn == null) return;
        guard(() -> {
            try {
                onSpawn.accept(agent);
            } catch (Throwable thrown) {
                agent.report("onSpawn", thrown);
            }
        });
    }

    /** Sets an agent going that was new, suspended or out of the runtime. */
    void begin(LiveAgent<?> agent, Trigger trigger) {
        agent.suspended = false;
        perception.enrol(agent);
        perception.observeSoon(agent);
        deliberation.want(agent, trigger);
    }

    /** Stops all that an agent is doing. */
    void halt(LiveAgent<?> agent, StopCause cause) {
        agent.suspended = true;
        perception.enrol(agent);
        deliberation.forgetEverything(agent);
        executive.dropGoal(agent, cause);
    }

    void leave(LiveAgent<?> agent) {
        if (!agents.remove(agent)) return;
        agent.removed = true;
        agent.step.dismissTimer();
        minds.loseAgent(agent.mind.brain);
        if (agent.setbacks != null) agent.setbacks.cancelAlarm();
        guard(() -> {
            agent.endTask(false);
            halt(agent, StopCause.REMOVED);
            audience.tell(listener -> listener.removed(agent));
        });
    }

    /** Runs work that calls into the game, and may be called between ticks. */
    void guard(Runnable work) {
        callsUnderWay++;
        try {
            work.run();
        } finally {
            callsUnderWay--;
        }
    }

    /** Does a chore now or, from inside a tick or a callback, when the tick ends or the next begins. */
    void whenAtRest(Runnable chore) {
        chores.add(chore);
        if (!host.isTicking() && callsUnderWay == 0) doChores();
    }

    /** Does the reloads and switches that were put off. */
    public void doChores() {
        for (int left = chores.size(); left > 0 && !chores.isEmpty(); left--) guard(chores.remove());
    }

    /** Refuses a call from another thread in a tick, or once every agent has been stopped for good. */
    void checkUsable() {
        if (closed) host.checkUsable();
        host.checkThread();
    }

    /** Removes every agent. */
    public void removeAll() {
        chores.clear();
        for (LiveAgent<?> agent : List.copyOf(agents)) leave(agent);
    }

    /** Ends the workers, and refuses further use. */
    public void close() {
        scheduler.close();
        closed = true;
    }

    /** Adds a listener. */
    public Subscription listen(AgentListener listener) {
        return audience.add(listener);
    }

    /** Returns the figures of planning. */
    public PlanningStatistics statistics() {
        return scheduler.statistics();
    }

    /** Sets their totals to 0. */
    public void resetStatistics() {
        scheduler.resetStatistics();
    }

    /** Has those who can see a new world provider observe from now on. */
    void worldGained(Source source, boolean isFirst) {
        boolean news = isFirst;
        for (Mind<?> mind : minds.all()) {
            if (mind.seesWorld || !source.concerns(mind.start)) continue;
            mind.seesWorld = true;
            news = true;
        }
        if (news) agents.forEach(perception::enrol);
    }

    @Override
    public List<Agent<?>> list() {
        host.checkThread();
        return List.copyOf(agents);
    }

    @Override
    public int count() {
        return agents.size();
    }

    @Override
    public List<Domain> domains() {
        host.checkThread();
        return minds.all().stream().map(mind -> mind.domain).distinct().toList();
    }

    @Override
    public Planner planner(Domain domain) {
        host.checkThread();
        return minds.plannerOf(domain);
    }

    @Override
    public void prepare(Brain<?> brain) {
        host.checkUsable();
        prepare(minds.of(Blueprint.of(brain)));
    }

    private <A> void prepare(Mind<A> mind) {
        scheduler.awaitWorker();
        for (Aim<A> aim : mind.aims) {
            mind.preparation(aim).finish();
            scheduler.makeReady(mind, aim);
        }
    }

    @Override
    public List<String> replace(Domain running, Planner next) {
        host.checkUsable();
        scheduler.awaitWorker();
        List<String> warnings = minds.replace(running, next);
        for (String warning : warnings) {
            System.getLogger("dev.wits").log(System.Logger.Level.WARNING, "After a reload, " + warning);
        }
        whenAtRest(() -> List.copyOf(agents).forEach(Migration::catchUp));
        guard(() -> audience.tell(listener -> listener.domainReplaced(running, next.domain(), warnings)));
        return warnings;
    }

    @Override
    public WorldProvider addProvider(Provider<?> provider) {
        host.checkUsable();
        return world.add(provider);
    }

    @Override
    public Subscription onSearch(BiConsumer<Agent<?>, SearchStatistics> listener) {
        host.checkUsable();
        return audience.addForSearches(Objects.requireNonNull(listener, "listener"));
    }

    @Override
    public Claims claims() {
        return claims;
    }
}
