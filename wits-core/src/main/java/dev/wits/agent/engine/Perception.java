package dev.wits.agent.engine;

import dev.wits.domain.WorldState;
import dev.wits.time.Timers;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides who observes when, and has them do it. An agent with nothing to observe is on no list. */
final class Perception {
    private final Crowd crowd;
    private final Roster<LiveAgent<?>> eachTick = new Roster<>();
    private final Roster<FlagSenses> tables = new Roster<>();
    private final Roster<LiveAgent<?>> once = new Roster<>();
    private final Predicate<LiveAgent<?>> regularVisit = this::visitRegularly;
    private final Predicate<LiveAgent<?>> singleVisit = this::visitOnce;
    private final Deque<Observation> spare = new ArrayDeque<>();
    private long enteredInTick = -1;

    Perception(Crowd crowd) {
        this.crowd = crowd;
    }

    static boolean seesWorld(LiveAgent<?> agent) {
        // One that has switched brains takes handles that its mind does not.
        return (agent.mind.seesWorld || agent.hasSwitched) && agent.crowd.world.size() > 0;
    }

    private static boolean hasOtherSources(LiveAgent<?> agent) {
        return agent.declared != null || !agent.providers.isEmpty() || seesWorld(agent);
    }

    /** Puts an agent on the list or the timer that it needs now, and takes it off any other. */
    void enrol(LiveAgent<?> agent) {
        long interval = agent.mind.bindings.observeNanos;
        boolean observes = !agent.suspended && (agent.mind.observes() || hasOtherSources(agent));
        FlagSenses table = observes && interval == 0 && !hasOtherSources(agent) ? agent.mind.flagSenses : null;
        seat(agent, table);
        agent.observesEachTick = observes && interval == 0 && table == null;
        if (agent.observesEachTick && !agent.listedToObserve) {
            agent.listedToObserve = true;
            eachTick.add(agent);
        }
        if (!observes || interval <= 0) {
            cancelTimer(agent);
        } else if (agent.observeTimer == Timers.NONE) {
            agent.observeTimer =
                    crowd.host.timers().set(agent.phaseIn(interval), interval, token -> observeSoon(agent), 0);
        }
    }

    private void seat(LiveAgent<?> agent, @Nullable FlagSenses table) {
        if (Objects.equals(table, agent.senseTable)) return;
        if (agent.senseTable != null) agent.senseTable.unseat(agent);
        if (table == null) return;
        table.seat(agent);
        if (!table.listed) tables.add(table);
        table.listed = true;
    }

    void cancelTimer(LiveAgent<?> agent) {
        crowd.host.timers().cancel(agent.observeTimer);
        agent.observeTimer = Timers.NONE;
    }

    /** Has an agent observe before it next chooses a goal. */
    void observeSoon(LiveAgent<?> agent) {
        if (agent.senseTable != null) agent.senseTable.forgetAnswers(agent);
        if (agent.owesObservation) return;
        agent.owesObservation = true;
        once.add(agent);
    }

    /**
     * Has an agent that observes at an interval do so before it decides anything. Targets are picked from the game as it
     * is now, so with older facts a goal could seem to have no plan.
     */
    void catchUp(LiveAgent<?> agent) {
        if (agent.mind.bindings.observeNanos > 0) observeSoon(agent);
    }

    /** Makes the observation that {@link #observeSoon} asked for, if it is still owed. */
    void settle(LiveAgent<?> agent) {
        if (agent.owesObservation && !agent.suspended) observe(agent);
    }

    void observeDue() {
        crowd.world.closeGaps();
        crowd.world.moveOn();
        tables.sweep(FlagSenses::observeAll);
        eachTick.sweep(regularVisit);
        once.sweep(singleVisit);
    }

    private boolean visitRegularly(LiveAgent<?> agent) {
        if (agent.observesEachTick) observe(agent);
        else agent.listedToObserve = false;
        return agent.listedToObserve;
    }

    private boolean visitOnce(LiveAgent<?> agent) {
        settle(agent);
        agent.owesObservation = false;
        return false;
    }

    void refresh(LiveAgent<?> agent) {
        crowd.world.moveOn();
        crowd.guard(() -> observe(agent));
    }

    /** Observes for a tree's task that starts. Those that start in one tick share the shared providers' answers. */
    void enter(LiveAgent<?> agent) {
        if (enteredInTick != crowd.host.clock().ticks()) crowd.world.moveOn();
        enteredInTick = crowd.host.clock().ticks();
        crowd.guard(() -> observe(agent));
    }

    <A> void observe(LiveAgent<A> agent) {
        if (agent.observing) return;
        agent.observing = true;
        agent.owesObservation = false;
        Mind<A> mind = agent.mind;
        if (!mind.sources.isEmpty() || hasOtherSources(agent)) gather(agent, agent.subjectThing(), null);
        for (int i = 0; i < mind.checkedDeeds.size(); i++) crowd.asking.poll(agent, mind.checkedDeeds.get(i));
        if (mind.bindings.pollsGoals) crowd.deliberation.stir(agent);
        agent.observing = false;
    }

    /** Returns the facts that the agent would have if this were its subject. */
    WorldState preview(LiveAgent<?> agent, @Nullable Object subject) {
        WorldState facts = agent.facts.copy();
        gather(agent, subject, facts);
        return facts;
    }

    private void gather(LiveAgent<?> agent, @Nullable Object subject, @Nullable WorldState preview) {
        Observation observation = spare.isEmpty() ? new Observation(crowd.world) : spare.pop();
        observation.gather(agent, subject);
        WorldState before = Changes.before(agent);
        observation.writeTo(agent, preview);
        spare.push(observation);
        Changes.announce(agent, before);
    }
}
