package dev.wits.internal.agent;

import dev.wits.agent.Agent;
import dev.wits.agent.AgentListener;
import dev.wits.agent.Agents;
import dev.wits.agent.BackOff;
import dev.wits.agent.Brain;
import dev.wits.agent.Claims;
import dev.wits.agent.Provider;
import dev.wits.agent.SearchStatistics;
import dev.wits.agent.WorldProvider;
import dev.wits.behaviour.Behaviour;
import dev.wits.blackboard.Subscription;
import dev.wits.domain.Domain;
import dev.wits.internal.agent.acting.StepScheduler;
import dev.wits.internal.agent.acting.TargetTask;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.binding.BrainRegistry;
import dev.wits.internal.agent.binding.StoredValues;
import dev.wits.internal.agent.core.AgentServices;
import dev.wits.internal.agent.deciding.PlanScheduler;
import dev.wits.internal.agent.scheduling.Settings;
import dev.wits.internal.agent.sensing.Perception;
import dev.wits.internal.definition.TargetRule;
import dev.wits.internal.platform.Distinct;
import dev.wits.internal.runtime.Host;
import dev.wits.internal.runtime.Listeners;
import dev.wits.internal.runtime.Log;
import dev.wits.planner.Planner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** The agents of one runtime, and their share of its tick. Each phase goes through a list of those with something to do, so an agent that waits is never visited. */
public final class AgentRuntime implements Agents {
    private static final int MOST_FOLLOWING = 64;

    public final PlanScheduler planning;

    final AgentServices services;
    final Perception perception;
    final StepScheduler steps;
    final BrainRegistry brains;
    final AgentList agents = new AgentList();

    private final Host host;

    /** Reloads, switches of brain and changes of pace, which wait until no agent is in the middle of anything. */
    private final Queue<Runnable> migrations = new ArrayDeque<>();

    public AgentRuntime(Host host, Settings settings, Listeners<? extends AgentListener> listeners) {
        this.host = host;
        services = new AgentServices(host, listeners);
        perception = new Perception(host);
        steps = new StepScheduler(services);
        planning = new PlanScheduler(host, settings);
        brains = new BrainRegistry(settings.isDeterministic(), this::forget);
        host.provide(Agents.class, this);
        host.provide(Claims.class, services.claims);
    }

    public void tick(double deltaSeconds) {
        runMigrations();
        steps.performSteps(deltaSeconds);
        perception.observe();
        planning.tick();
        steps.startSteps();
    }

    public boolean isInCallback() {
        return services.isCallingGame();
    }

    /** Refuses a tick from inside a callback that a call between ticks has led to. */
    public void checkNotInCallback() {
        if (isInCallback() && !host.isTicking())
            throw new IllegalStateException("tick was called from inside an agent's callback; use post(Runnable)");
    }

    public <A> Agent<A> spawn(Brain<A> brain, A actor) {
        host.checkUsable();
        LiveAgent<A> agent = new LiveAgent<>(this, brain, actor, host.nextNumber());
        agent.join(true);
        return agent;
    }

    /** Makes the task of a brain, given a goal's name or nothing, or of a target rule. */
    public Behaviour<?> taskOf(Object definition, List<?> given) {
        if (definition instanceof Brain<?> brain)
            return new GoalTask<>(this, brain, given.isEmpty() ? null : (String) given.get(0));
        return new TargetTask<>(steps, (TargetRule) definition, given);
    }

    /** Runs a migration now or, from inside a tick or a callback, when the tick ends or the next begins. */
    void migrate(Runnable migration) {
        migrations.add(migration);
        if (!host.isTicking() && !services.isCallingGame()) runMigrations();
    }

    /** Runs those that wait, and those that they lead to. The bound is for a callback that asks for another each time. */
    public void runMigrations() {
        for (int left = migrations.size() + MOST_FOLLOWING; left > 0 && !migrations.isEmpty(); left--)
            services.callingGame(migrations.remove());
    }

    private void forget(BoundBrain brain) {
        perception.forget(brain);
        endUnusedPreparation(brain);
    }

    private void endUnusedPreparation(BoundBrain brain) {
        if (!brain.searches.isInUse()) planning.endPreparation(brain);
    }

    public void removeAll() {
        migrations.clear();
        agents.members().forEach(LiveAgent::remove);
    }

    /** Ends the workers, and refuses further use. */
    public void close() {
        planning.close();
        services.closed = true;
    }

    @Override
    public List<Agent<?>> list() {
        host.checkThread();
        return List.copyOf(agents.members());
    }

    @Override
    public int count() {
        return agents.size();
    }

    @Override
    public List<Domain> domains() {
        host.checkThread();
        return brains.all()
                .map(brain -> brain.domain)
                .filter(Distinct.elements())
                .toList();
    }

    @Override
    public Planner planner(Domain domain) {
        host.checkThread();
        return brains.all()
                .filter(brain -> brain.domain.equals(domain))
                .map(brain -> brain.planner)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no brain is running that domain here; see domains()"));
    }

    @Override
    public void prepare(Brain<?> brain) {
        host.checkUsable();
        planning.awaitWorker();
        BoundBrain bound = brains.of(brain);
        for (BoundGoal goal : bound.goals) {
            goal.preparation.finish();
            goal.readAnalysis(bound);
        }
        planning.endPreparation(bound);
    }

    @Override
    public List<String> replace(Domain running, Planner next) {
        host.checkUsable();
        planning.awaitWorker();
        List<BoundBrain> before = brains.all().toList();
        List<String> warnings = brains.replace(
                running,
                next,
                agents.members().stream().map(agent -> new StoredValues(agent, agent.bound(), agent.beliefs.facts())));
        warnings.forEach(warning -> Log.warn("After a reload, " + warning));
        migrate(() -> {
            agents.members().forEach(LiveAgent::catchUp);
            // In the rest of a tick, agents may have set the old editions' preparation going again.
            before.forEach(this::endUnusedPreparation);
        });
        services.callingGame(
                () -> services.listeners.tell(each -> each.domainReplaced(running, next.domain(), warnings)));
        return warnings;
    }

    @Override
    public WorldProvider addProvider(Provider<?> provider) {
        host.checkUsable();
        return perception.add(provider, () -> agents.members().forEach(agent -> agent.beliefs.schedule()));
    }

    @Override
    public Subscription onSearch(BiConsumer<Agent<?>, SearchStatistics> listener) {
        host.checkUsable();
        return planning.searchListeners.add(listener);
    }

    @Override
    public List<BackOff> backOffs() {
        host.checkThread();
        List<BackOff> all = new ArrayList<>();
        agents.members().forEach(agent -> all.addAll(agent.backOffs()));
        steps.forEachTaskBackOffs((actor, backOffs) -> all.addAll(backOffs.list(actor)));
        return List.copyOf(all);
    }

    @Override
    public void clearBackOffs(Predicate<BackOff> which) {
        host.checkUsable();
        agents.members().forEach(agent -> agent.backOffs.clear(agent.actor(), which));
        steps.forEachTaskBackOffs((actor, backOffs) -> backOffs.clear(actor, which));
    }

    @Override
    public Claims claims() {
        return services.claims;
    }
}
