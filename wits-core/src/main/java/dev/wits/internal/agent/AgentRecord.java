package dev.wits.internal.agent;

import static dev.wits.internal.agent.core.SavedValues.bit;
import static dev.wits.internal.agent.core.SavedValues.has;

import dev.wits.agent.Brain;
import dev.wits.agent.Trigger;
import dev.wits.internal.agent.acting.BehaviourSaves;
import dev.wits.internal.agent.acting.ExecutorSaves;
import dev.wits.internal.agent.binding.BrainLayout;
import dev.wits.internal.agent.core.BackOffsSaves;
import dev.wits.internal.agent.core.SavedValues;
import dev.wits.internal.agent.deciding.DeciderSaves;
import dev.wits.internal.agent.deciding.LoopSaves;
import dev.wits.internal.agent.deciding.PlanningSaves;
import dev.wits.internal.agent.sensing.BeliefsSaves;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.time.nanos.Durations;
import org.jspecify.annotations.Nullable;

/**
 * One agent in a save, in two halves: what it <em>keeps</em> even while it is out of the runtime, as a tree's task is between two
 * entries, and its <em>run</em>: the goal, plan, step and planning.
 */
final class AgentRecord<A> {
    private static final int BRAIN_IS_KNOWN = 1;
    private static final int NAMED = 1 << 1;
    private static final int FROZEN = 1 << 2;
    private static final int DEBUG = 1 << 3;
    private static final int PACED = 1 << 4;
    private static final int SWITCHED = 1 << 5;

    final LiveAgent<A> agent;
    private final BrainLayout layout;
    private final boolean hasAllOrders;
    private final @Nullable Brain<A> known;

    private AgentRecord(LiveAgent<A> agent, BrainLayout layout, @Nullable Brain<A> known, boolean hasAllOrders) {
        this.known = known;
        this.hasAllOrders = hasAllOrders;
        this.agent = agent;
        this.layout = layout;
    }

    /** Takes the brain that the reader will know without the mapping, if there is one. */
    static void writeKept(LiveAgent<?> agent, @Nullable Brain<?> known, Saving saving) {
        SaveWriter out = saving.out;
        SavedBrains brains = SavedBrains.of(saving);
        boolean isKnown = agent.brain().equals(known);
        saving.about(agent, null);
        if (!isKnown) brains.checkIsFound(agent.brain());
        int bits = bit(BRAIN_IS_KNOWN, isKnown)
                | bit(NAMED, agent.givenName() != null)
                | bit(FROZEN, agent.isFrozen())
                | bit(DEBUG, agent.isDebug())
                | bit(PACED, agent.intervalNanos() != 0)
                | bit(SWITCHED, !agent.earlierBrains.isEmpty());
        out.writeInt(bits);
        out.writeInt(brains.placeOf(agent.bound()));
        out.writeLong(agent.number());
        if (has(bits, NAMED)) out.writeText(agent.givenName());
        saving.about(agent, "its actor");
        out.writeObject(agent.actor());
        if (has(bits, PACED)) out.writeLong(agent.intervalNanos());
        if (has(bits, SWITCHED)) {
            agent.earlierBrains.forEach(out::writeText);
            out.writeNull();
        }
        BeliefsSaves.write(agent.beliefs, saving);
        BackOffsSaves.write(agent.backOffs, saving);
        DeciderSaves.write(agent.decider, saving);
        BehaviourSaves.write(agent.executor, saving);
    }

    /** Returns an agent that is out of the runtime, or throws and leaves nothing of it. */
    @SuppressWarnings("unchecked") // The game's mapping vouches for the classes of the actor and the brain.
    static <A> AgentRecord<A> readKept(
            AgentRuntime runtime, @Nullable Brain<A> known, SaveReader in, Restoring restoring) {
        SavedBrains brains = SavedBrains.of(restoring);
        int bits = in.readInt();
        BrainLayout layout = brains.layouts.get(in.readIndex(brains.layouts.size()));
        long number = restoring.number(in);
        String name = has(bits, NAMED) ? in.readText() : null;
        LiveAgent<A> agent;
        try {
            Object actor = in.readObject();
            Brain<A> brain = has(bits, BRAIN_IS_KNOWN) ? known : (Brain<A>) brains.find(layout.name);
            if (actor == null) throw new IllegalArgumentException("its actor no longer exists");
            if (brain == null)
                throw new IllegalArgumentException("the mapping finds no brain named '" + layout.name + "'");
            agent = new LiveAgent<>(runtime, brain, (A) actor, number);
        } catch (RuntimeException unfit) {
            restoring.about(name != null ? name : layout.name + " " + number);
            throw unfit;
        }
        Object before = restoring.about(agent);
        layout.match(agent.bound(), restoring);
        long intervalNanos = has(bits, PACED) ? in.readLong(0, Durations.MAX_NANOS) : 0;
        while (has(bits, SWITCHED) && !in.readsNull()) {
            String earlierName = in.readText();
            Brain<?> earlier = brains.finder(known).apply(earlierName);
            agent.noteEarlierBrain(earlierName);
            if (earlier != null) BeliefsSaves.takeHandles(agent.beliefs, runtime.brains.of(earlier));
        }
        agent.beginRestoring();
        agent.restoreSettings(name, has(bits, FROZEN), intervalNanos);
        if (has(bits, DEBUG)) agent.debug(true);
        boolean hasAllOrders;
        try {
            BeliefsSaves.read(agent.beliefs, layout, in, restoring);
            BackOffsSaves.read(agent.backOffs, in, restoring);
            hasAllOrders = DeciderSaves.read(agent.decider, in, restoring);
            BehaviourSaves.read(agent.executor, in, restoring);
        } catch (RuntimeException unfit) {
            discard(agent);
            throw unfit;
        }
        brains.noteRead(agent);
        if (known != null) restoring.about(before);
        return new AgentRecord<>(agent, layout, known, hasAllOrders);
    }

    static void writeRun(LiveAgent<?> agent, Saving saving) {
        saving.out.writeBoolean(agent.isSuspended());
        SavedValues.writePosition(saving, agent.position);
        int group = saving.out.beginGroup();
        ExecutorSaves.write(agent.executor, saving);
        saving.out.endGroup(group);
        LoopSaves.writeLastStep(agent.decider, saving.out);
        PlanningSaves.write(agent.decider, saving);
    }

    /** Has the agent join the runtime and go on, or throws and leaves it out. */
    void readRun(SaveReader in, Restoring restoring) {
        boolean isSuspended = in.readBoolean();
        int position = SavedValues.readPosition(in);
        if (position >= 0) SavedBrains.of(restoring).order.note(agent, position, restoring);
        SaveReader acting = in.readGroup();
        agent.rejoin(isSuspended);
        Object before = restoring.about(agent);
        try {
            boolean isWhole = ExecutorSaves.read(
                    agent.executor, layout, SavedBrains.of(restoring).finder(known), acting, restoring);
            LoopSaves.readLastStep(agent.decider, in);
            DeciderSaves.startHistory(agent.decider);
            if (!isWhole || !hasAllOrders || !PlanningSaves.read(agent.decider, layout, in, restoring))
                agent.askAfresh(Trigger.RESTORED);

        } catch (RuntimeException unfit) {
            discard(agent);
            throw unfit;
        } finally {
            restoring.about(before);
        }
        if (!agent.isRemoved()) SavedBrains.of(restoring).noteJoined(agent);
        if (!agent.services.listeners.isEmpty()) restoring.afterwards(Long.MAX_VALUE, agent::announceJoining);
    }

    /** Removes an agent that goes on elsewhere, or was never whole, so the game is not told that its orders have ended. */
    static void discard(LiveAgent<?> agent) {
        agent.decider.dropOrders();
        agent.remove();
        agent.stopTimers();
    }
}
