package dev.wits.internal.agent;

import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.agent.Trigger;
import dev.wits.blackboard.Blackboard;
import dev.wits.internal.agent.acting.ExecutorSaves;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BrainLayout;
import dev.wits.internal.agent.core.SavedValues;
import dev.wits.internal.agent.deciding.DeciderSaves;
import dev.wits.internal.agent.deciding.PlanningSaves;
import dev.wits.internal.agent.deciding.SchedulerSaves;
import dev.wits.internal.claims.ClaimRegistry;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.save.SaveMapping;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The agents' share of a save: those that the game spawned, and what all agents share, nested or not. */
public final class AgentSaves {
    private static final int MAX_BRAINS = 1_000_000;
    private static final int BATCH = 32;

    private static final class Absent implements ClaimRegistry.Waiter {
        @Override
        public boolean claimEnded() {
            return false;
        }
    }

    private final AgentRuntime runtime;
    private final SaveMapping mapping;

    @SuppressWarnings("UnusedVariable") // It keeps the compiler from dropping the reads.
    private int prefetched;

    public AgentSaves(AgentRuntime runtime, SaveMapping mapping) {
        this.runtime = runtime;
        this.mapping = mapping;
    }

    /** Refuses an agent that cannot be saved by itself. */
    public void checkIsSpawned(Agent<?> given) {
        if (!(given instanceof LiveAgent<?> agent) || !runtime.agents.contains(agent))
            throw new IllegalArgumentException(given + " is not in this runtime");
        if (agent.decider.endTask != null)
            throw new IllegalArgumentException(given + " runs as a task; save the tree that runs it");
    }

    /** Call it before any tree or agent is written. */
    public void begin(Saving saving) {
        runtime.planning.awaitWorker();
        if (saving.isWhole) {
            runtime.agents.closeGaps();
            runtime.steps.closeGaps();
            runtime.perception.closeGaps();
        }
        saving.shared(SavedBrains.class, () -> new SavedBrains(mapping::brain));
    }

    /** Writes each agent that is no tree's task as a group, oldest first. */
    public void writeSpawned(Saving saving) {
        List<LiveAgent<?>> agents = runtime.agents.members();
        for (int from = 0; from < agents.size(); from += BATCH) {
            LiveAgent<?>[] batch =
                    agents.subList(from, Math.min(agents.size(), from + BATCH)).toArray(new LiveAgent<?>[0]);
            prefetch(batch);
            for (LiveAgent<?> agent : batch) if (agent.decider.endTask == null) write(agent, saving);
        }
    }

    /** A crowd does not fit the processor's caches. Reads in short loops wait for memory side by side. */
    private void prefetch(LiveAgent<?>[] batch) {
        int sum = 0;
        for (LiveAgent<?> agent : batch) sum += ExecutorSaves.prefetchStep(agent.executor);
        for (LiveAgent<?> agent : batch) sum += DeciderSaves.prefetchLoops(agent.decider);
        for (LiveAgent<?> agent : batch) sum += PlanningSaves.prefetch(agent.decider);
        for (LiveAgent<?> agent : batch) sum += ExecutorSaves.prefetchPlan(agent.executor);
        for (LiveAgent<?> agent : batch)
            sum += agent.beliefs.facts().hashCode() + agent.backOffs.all().size();
        for (LiveAgent<?> agent : batch) sum += DeciderSaves.prefetchSetbacks(agent.decider);
        prefetched = sum;
    }

    /** Writes one of those. */
    public void write(Agent<?> spawned, Saving saving) {
        LiveAgent<?> agent = (LiveAgent<?>) spawned;
        int group = saving.out.beginGroup();
        AgentRecord.writeKept(agent, null, saving);
        saving.about(agent, "its board");
        saving.givenBoard(agent.board().orElse(null));
        AgentRecord.writeRun(agent, saving);
        saving.out.endGroup(group);
    }

    /** Writes the brains, and for a whole runtime who waits for what, as a group. Call it once every tree and agent has been written. */
    public void writeShared(Saving saving) {
        SaveWriter out = saving.out;
        SavedBrains brains = SavedBrains.of(saving);
        boolean isExact = saving.isWhole && runtime.planning.isDeterministic();
        if (isExact) runtime.brains.all().forEach(brains::placeOf);
        int all = out.beginGroup();
        for (BoundBrain brain : brains.places.keySet()) {
            int group = out.beginGroup();
            BrainLayout.write(brain, out);
            out.endGroup(group);
        }
        out.writeNull();
        if (saving.isWhole) {
            out.writeLong(runtime.steps.runsPaced);
            writeWaiters(out);
        }
        if (isExact)
            SchedulerSaves.write(
                    runtime.planning,
                    List.copyOf(brains.places.keySet()),
                    runtime.brains.all().collect(Collectors.toSet()),
                    out);
        out.endGroup(all);
    }

    private void writeWaiters(SaveWriter out) {
        runtime.services.claims.forEachAwaited((thing, waiters) -> {
            int group = out.beginGroup();
            SavedValues.writeRemembered(out, thing);
            for (ClaimRegistry.Waiter waiter : waiters)
                out.writeLong(waiter instanceof Agent<?> agent ? agent.number() : 0);
            out.endGroup(group);
        });
        out.writeNull();
    }

    /** Takes the beginning of that group, before any tree or agent is read. It changes nothing. */
    public void readLayouts(SaveReader in, Restoring restoring) {
        SavedBrains saved = restoring.shared(SavedBrains.class, () -> new SavedBrains(mapping::brain));
        // One that never gets its run must keep no timer.
        restoring.afterwards(Long.MAX_VALUE, () -> {
            for (LiveAgent<?> agent : saved.unjoined) if (agent.isRemoved()) agent.stopTimers();
        });
        List<BrainLayout> layouts = saved.layouts;
        while (!in.readsNull()) {
            if (layouts.size() == MAX_BRAINS)
                throw new IllegalArgumentException("it has more than " + MAX_BRAINS + " brains");
            layouts.add(new BrainLayout(in.readGroup()));
        }
        runtime.planning.awaitWorker();
    }

    /** Removes an agent that goes on elsewhere. */
    public void discard(Agent<?> agent) {
        AgentRecord.discard((LiveAgent<?>) agent);
    }

    /** Makes room for a whole runtime's agents. */
    public void discardAll() {
        runtime.agents.members().forEach(agent -> agent.decider.dropOrders());
        runtime.removeAll();
        runtime.steps.clear();
        runtime.perception.clear();
        if (runtime.planning.isDeterministic()) runtime.planning.clear();
    }

    /** Restores what {@link #write} wrote, or lists it as dropped and returns null. */
    public @Nullable Agent<?> read(SaveReader in, Restoring restoring) {
        restoring.about("an agent");
        try {
            AgentRecord<Object> record = AgentRecord.readKept(runtime, null, in, restoring);
            Blackboard board = restoring.board(in);
            if (board != null) record.agent.board(board);
            record.readRun(in, restoring);
            return record.agent;
        } catch (RuntimeException unfit) {
            restoring.drop(null, unfit);
            return null;
        }
    }

    /** Takes the rest of the group, once every tree and agent has been read. */
    public void readShared(SaveReader in, Restoring restoring) {
        if (!restoring.isWhole) return;
        SavedBrains saved = SavedBrains.of(restoring);
        try {
            runtime.steps.runsPaced = in.readLong();
            while (!in.readsNull()) readWaiters(in.readGroup(), saved, restoring);
            if (!runtime.planning.isDeterministic() || !in.hasMore()) return;
            List<@Nullable BoundBrain> brains = new ArrayList<>();
            for (BrainLayout layout : saved.layouts) brains.add(unchangedBrainOf(layout, saved));
            runtime.brains.all().filter(brain -> !brains.contains(brain)).forEach(SchedulerSaves::forgetPreparation);
            SchedulerSaves.read(
                    runtime.planning,
                    brains,
                    number -> Optional.ofNullable(saved.agent(number))
                            .map(agent -> agent.decider)
                            .orElse(null),
                    in,
                    restoring);
        } catch (RuntimeException unfit) {
            restoring.about("the agents");
            restoring.drop("their planning", "it starts afresh, as " + Restoring.reason(unfit));
            restoring.afterwards(Long.MAX_VALUE, this::planAfresh);
        }
    }

    private void planAfresh() {
        runtime.agents.members().forEach(agent -> agent.decider.stopPlanning());
        if (runtime.planning.isDeterministic()) runtime.planning.clear();
        runtime.agents.members().forEach(agent -> agent.askAfresh(Trigger.RESTORED));
    }

    private void readWaiters(SaveReader in, SavedBrains saved, Restoring restoring) {
        Object thing = SavedValues.readRemembered(in);
        while (thing != null && in.hasMore()) {
            LiveAgent<?> agent = saved.agent(in.readLong());
            // One that has left keeps its place among the waiters, as it would have.
            ClaimRegistry.Waiter waiter = agent != null ? agent : new Absent();
            restoring.afterwards(Long.MAX_VALUE, () -> runtime.services.claims.await(thing, waiter));
        }
    }

    private @Nullable BoundBrain unchangedBrainOf(BrainLayout layout, SavedBrains saved) {
        BoundBrain brain = layout.brain();
        if (brain == null) {
            Brain<?> found = saved.find(layout.name);
            brain = found != null
                    ? runtime.brains.of(found)
                    : runtime.brains
                            .all()
                            .filter(bound -> bound.bindings.name.equals(layout.name))
                            .findFirst()
                            .orElse(null);
        }
        return brain != null && layout.fits(brain) ? brain : null;
    }
}
