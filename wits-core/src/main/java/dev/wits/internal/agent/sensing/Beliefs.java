package dev.wits.internal.agent.sensing;

import dev.wits.agent.Provider;
import dev.wits.blackboard.Subscription;
import dev.wits.domain.Action;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.Goal;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;
import dev.wits.internal.agent.binding.BoundAction;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.agent.core.GameQuery;
import dev.wits.internal.definition.Bindings;
import dev.wits.internal.runtime.TimerOwner;
import dev.wits.internal.runtime.TimerQueue;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sensing part of an agent: its facts, which actions are available, and when it observes. Every write goes through here. */
public final class Beliefs<A> implements TimerOwner {

    final AgentCore<A> agent;
    BrainSenses senses;
    List<ProviderSource> providers = List.of();
    boolean hasSwitched;

    /** The facts that the world's providers, or its own, have ever declared to it. */
    @Nullable
    BitSet declared;

    final Perception perception;
    WorldState facts;

    /** The actions whose check last said no. */
    @Nullable
    BitSet unavailable;

    @Nullable
    BitSet checksOfGoal;

    /** Its place among those that observe in each tick, or -1. */
    int position = -1;

    boolean observesEachTick;
    boolean owesObservation;
    private boolean observing;
    long timer;

    public Beliefs(AgentCore<A> agent, Perception perception) {
        this.agent = agent;
        this.perception = perception;
        senses = perception.sensesOf(agent.bound());
        facts = agent.bound().start.copy();
    }

    /** Returns the live facts, which others only read. */
    public WorldState facts() {
        return facts;
    }

    /** Writes one fact, for the game. */
    public void write(Fact fact, int code) {
        Fact own = Internals.require(facts, fact);
        WorldState before = beginChange();
        store(own, Internals.codeFrom(own, fact, code), false);
        announce(before);
    }

    public void writeAll(Facts other) {
        WorldState given = other instanceof WorldState state ? state : other.copy();
        if (!other.domain().equals(agent.domain())) {
            if (other.domain().facts().stream().allMatch(fact -> Internals.find(facts, fact) == null)) {
                throw new IllegalArgumentException("these facts belong to another domain; start from agent.copy()");
            }
            given = Internals.moved(given, agent.bound().start);
        }
        WorldState before = beginChange();
        for (Fact fact = null; (fact = Internals.nextDifference(facts, given, fact)) != null; )
            store(fact, given.code(fact), false);
        announce(before);
    }

    public void applyEffects(Action action) {
        WorldState before = beginChange();
        for (int i = 0; i < action.effects().size(); i++) {
            Effect effect = action.effects().get(i);
            store(effect.fact(), effect.applyTo(facts.code(effect.fact())), true);
        }
        announce(before);
    }

    /** Begins one change of any number of facts. Returns what {@link #announce} needs, if anyone is listening. */
    private @Nullable WorldState beginChange() {
        return agent.isWatched() ? facts.copy() : null;
    }

    void store(Fact fact, int code, boolean planned) {
        int before = facts.code(fact);
        if (before == code) return;
        facts.setCode(fact, code);
        forgetAnswers();
        agent.events().factChanged(fact, before, planned);
    }

    /** Tells the game's listeners of a change, now that it is whole. */
    private void announce(@Nullable WorldState before) {
        if (before == null || before.equals(facts)) return;
        WorldState after = facts.copy();
        agent.services.callingGame(() -> {
            for (Fact next = null; (next = Internals.nextDifference(before, after, next)) != null; ) {
                Fact fact = next;
                agent.services.listeners.tell(
                        each -> each.factChanged(agent, fact, before.code(fact), after.code(fact)));
            }
        });
    }

    public Subscription addProvider(Provider<? super A> provider) {
        provider.facts().forEach(fact -> Internals.require(facts, fact));
        ProviderSource source = new ProviderSource(provider, null);
        providers = Stream.concat(providers.stream(), Stream.of(source)).toList();
        schedule();
        return () -> {
            agent.host.checkThread();
            source.remove();
            providers = providers.stream().filter(each -> !each.removed).toList();
        };
    }

    void declare(int factIndex) {
        if (declared == null) declared = new BitSet();
        if (declared.get(factIndex)) return;
        declared.set(factIndex);
        forgetAnswers();
    }

    boolean seesWorld() {
        // One that has switched brains takes handles that its brain does not.
        return (senses.seesWorld || hasSwitched) && perception.world.size() > 0;
    }

    private boolean hasOtherSources() {
        return declared != null || !providers.isEmpty() || seesWorld();
    }

    long intervalNanos() {
        long ofBrain = agent.bound().bindings.observeNanos;
        return ofBrain == Bindings.NEVER ? ofBrain : Math.max(ofBrain, agent.intervalNanos());
    }

    /** Does what {@link #schedule} does, after a change of the interval. */
    public void reschedule() {
        agent.host.timers().cancel(timer);
        schedule();
    }

    /** Goes on the list or the timer that it needs now, and off any other. */
    public void schedule() {
        BoundBrain brain = agent.bound();
        long interval = intervalNanos();
        boolean asks = !senses.providers.isEmpty() || !brain.checkedActions.isEmpty() || brain.bindings.pollsGoals;
        boolean observes = agent.isActive() && (asks || hasOtherSources());
        observesEachTick = observes && interval == 0;
        if (position >= 0) perception.eachTick.update(this);
        else if (observesEachTick) perception.eachTick.add(this);

        TimerQueue timers = agent.host.timers();
        if (!observes || interval <= 0) timers.cancel(timer);
        else if (!timers.isSet(timer)) timer = timers.set(agent.phaseIn(interval), interval, this, 0);
    }

    @Override
    public void timerFired(int token) {
        observeSoon();
    }

    /** Has it observe before it next chooses a goal. */
    public void observeSoon() {
        forgetAnswers();
        if (!owesObservation) perception.once.add(this);
        owesObservation = true;
    }

    /**
     * Has one that observes at an interval do so before it decides anything. Targets are picked from the game as it is now, so with
     * older facts a goal could seem to have no plan.
     */
    public void catchUp() {
        if (intervalNanos() > 0) observeSoon();
    }

    public void observeIfOwed() {
        if (owesObservation && agent.isActive()) observe();
    }

    boolean observeOnce() {
        observeIfOwed();
        owesObservation = false;
        return false;
    }

    /** Returns its brain's plain senses, if it observes in each tick, and the world says to it what it does to all of that brain. */
    @Nullable
    PlainSenses plainSenses() {
        return observesEachTick && providers.isEmpty() && !(hasSwitched && seesWorld()) ? senses.plain : null;
    }

    void reportSense(Fact fact, Throwable thrown) {
        agent.report("the provider of [" + fact + "]", thrown);
    }

    /** Writes what those senses have said, with what the world does. */
    void takeAnswers(PlainSenses asked, long answers, int[] counts, long unanswered) {
        observing = true;
        Observation observation = perception.borrow();
        observation.gather(this, asked, answers, counts, unanswered);
        WorldState before = beginChange();
        observation.writeTo(this, null);
        perception.giveBack(observation);
        owesObservation = false;
        perception.eachTick.setAnswers(position, unanswered == 0 ? answers : ObserverList.UNKNOWN);
        announce(before);
        observing = false;
    }

    private void forgetAnswers() {
        if (position >= 0) perception.eachTick.setAnswers(position, ObserverList.UNKNOWN);
    }

    /** Observes now, for the game or for a tree's task that starts. Those that start in one tick share the world's answers. */
    public void refresh(boolean isEntry) {
        long tick = agent.host.clock().ticks();
        if (!isEntry || perception.enteredInTick != tick) perception.world.beginRound();
        if (isEntry) perception.enteredInTick = tick;
        agent.services.callingGame(this::observe);
    }

    public void observe() {
        if (observing) return;
        observing = true;
        owesObservation = false;
        if (!senses.providers.isEmpty() || hasOtherSources()) gather(agent.subject(Object.class), null);
        pollAll();
    }

    /** Ends an observation, by asking what is no fact. */
    void pollAll() {
        // A check that asks for a refresh must not be asked again.
        observing = true;
        BoundBrain brain = agent.bound();
        for (int i = 0; i < brain.checkedActions.size(); i++) poll(brain.checkedActions.get(i));
        if (brain.bindings.pollsGoals) agent.events().markDirty();
        observing = false;
    }

    /** Returns the facts that the agent would have if this were its subject. */
    public WorldState preview(@Nullable Object subject) {
        WorldState copy = facts.copy();
        gather(subject, copy);
        return copy;
    }

    private void gather(@Nullable Object subject, @Nullable WorldState preview) {
        Observation observation = perception.borrow();
        observation.gather(this, subject);
        WorldState before = beginChange();
        observation.writeTo(this, preview);
        perception.giveBack(observation);
        announce(before);
    }

    /** Asks whether an action is available now, for the goal and subject in hand, and remembers the answer. */
    public boolean poll(BoundAction action) {
        return action.check == null || ask(action, facts, agent.goalInHand(), agent.subject(Object.class), true);
    }

    /** Asks whether an action is available. An answer is remembered if the subject is the one in hand and no other goal came into it. */
    public boolean ask(
            BoundAction action, Facts known, @Nullable Goal goal, @Nullable Object subject, boolean isSubjectInHand) {
        if (action.check == null) return true;
        boolean available = false;
        try (GameQuery<A> query = agent.query()) {
            available = action.check.test(query.about(action, known, goal, subject));
            if (query.hasGivenGoal && checksOfGoal == null) checksOfGoal = new BitSet();
            if (query.hasGivenGoal && checksOfGoal != null) checksOfGoal.set(action.action.index());
        } catch (Throwable thrown) {
            agent.report("the availability of " + action.action, thrown);
        }
        if (!isSubjectInHand || available == wasAvailable(action)) return available;
        if (dependsOnGoal(action) && !Objects.equals(goal, agent.goalInHand())) return available;
        if (unavailable == null) unavailable = new BitSet();
        unavailable.set(action.action.index(), !available);
        agent.events().availabilityChanged(action.action);
        return available;
    }

    public boolean wasAvailable(BoundAction action) {
        return unavailable == null || !unavailable.get(action.action.index());
    }

    /** Returns whether an action's check has ever asked for the goal. */
    public boolean dependsOnGoal(BoundAction action) {
        return checksOfGoal != null && checksOfGoal.get(action.action.index());
    }

    /** Moves what it knows, by name, to the brain that the agent now has. */
    public void moveFrom(BoundBrain from) {
        facts = Internals.moved(facts, agent.bound().start);
        BitSet earlier = declared;
        if (earlier != null) {
            declared = new BitSet();
            earlier.stream()
                    .mapToObj(index -> Internals.find(facts, from.domain.facts().get(index)))
                    .filter(Objects::nonNull)
                    .forEach(fact -> declare(fact.index()));
        }
        hasSwitched |= !from.brain.equals(agent.brain());
        senses = perception.sensesOf(agent.bound());
        unavailable = null;
        checksOfGoal = null;
        reschedule();
    }
}
