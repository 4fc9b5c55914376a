package dev.wits;

import dev.wits.agent.Agent;
import dev.wits.internal.agent.AgentRuntime;
import dev.wits.internal.agent.AgentSaves;
import dev.wits.internal.claims.GameClaims;
import dev.wits.internal.runtime.Host;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveFile;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.internal.tree.TreeRuntime;
import dev.wits.internal.tree.TreeSaves;
import dev.wits.save.Restored;
import dev.wits.save.SaveException;
import dev.wits.save.SaveMapping;
import dev.wits.save.Saves;
import dev.wits.tree.TreeInstance;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The order of a save's parts: whether it is of a whole runtime, the trees, the agents, what the agents share, the trees' outlines, and what they all share.
 * Writing changes nothing, and reading nothing until all that is not one character's has been checked.
 */
final class RuntimeSaves implements Saves {
    private final Host host;
    private final TreeSaves trees;
    private final AgentRuntime agents;
    private final AgentSaves agentSaves;
    private final SaveMapping mapping;

    RuntimeSaves(Host host, TreeRuntime trees, AgentRuntime agents, SaveMapping mapping) {
        this.host = host;
        this.trees = new TreeSaves(trees, mapping);
        this.agents = agents;
        agentSaves = new AgentSaves(agents, mapping);
        this.mapping = mapping;
    }

    @Override
    public void save(OutputStream out) throws IOException {
        checkBetweenTicks();
        write(true, trees.started(), null, out);
    }

    @Override
    public void save(Agent<?> agent, OutputStream out) throws IOException {
        checkBetweenTicks();
        agentSaves.checkIsSpawned(agent);
        write(false, List.of(), agent, out);
    }

    @Override
    public void save(TreeInstance<?> instance, OutputStream out) throws IOException {
        checkBetweenTicks();
        trees.checkIsStarted(instance);
        write(false, List.of(instance), null, out);
    }

    @Override
    public void takeOut(Agent<?> agent, OutputStream out) throws IOException {
        save(agent, out);
        agentSaves.discard(agent);
        host.rethrowFromHandler();
    }

    @Override
    public void takeOut(TreeInstance<?> instance, OutputStream out) throws IOException {
        save(instance, out);
        trees.discard(instance, "the instance was taken out");
        host.rethrowFromHandler();
    }

    private void checkBetweenTicks() {
        host.checkBetweenTicks(agents.isInCallback());
        // What a callback has asked for since the last tick would be the first thing in the next.
        agents.runMigrations();
    }

    private void write(boolean isWhole, List<TreeInstance<?>> instances, @Nullable Agent<?> agent, OutputStream stream)
            throws IOException {
        SaveWriter out = new SaveWriter(mapping::idOf, isWhole ? instances.size() + agents.count() : 1);
        Saving saving = new Saving(host, out, isWhole);
        agentSaves.begin(saving);
        host.refuseTicks(true);
        List<ByteBuffer> parts;
        try {
            out.writeBoolean(isWhole);
            int group = out.beginGroup();
            for (TreeInstance<?> instance : instances) trees.write(instance, saving);
            out.endGroup(group);
            group = out.beginGroup();
            if (isWhole) agentSaves.writeSpawned(saving);
            else if (agent != null) agentSaves.write(agent, saving);
            out.endGroup(group);
            agentSaves.writeShared(saving);
            TreeSaves.writeOutlines(saving);
            saving.finish(name -> mapping.timer(name) != null);
            if (isWhole) GameClaims.write(saving);
            parts = out.finish();
        } catch (RuntimeException refusal) {
            throw new SaveException("cannot save " + saving.where() + ": " + Restoring.reason(refusal), refusal);
        } finally {
            host.refuseTicks(false);
        }
        for (ByteBuffer part : parts) stream.write(part.array(), part.arrayOffset(), part.limit());
    }

    @Override
    public Restored restore(InputStream stream) throws IOException {
        checkBetweenTicks();
        List<Restored.Dropped> dropped = new ArrayList<>();
        SaveReader in;
        try {
            in = SaveFile.read(stream, mapping::objectOf);
        } catch (IllegalArgumentException refusal) {
            throw new SaveException(Restoring.reason(refusal), refusal);
        }
        Restoring restoring;
        SaveReader savedTrees;
        SaveReader savedAgents;
        SaveReader agentsShare;
        try {
            boolean isWhole = in.readBoolean();
            savedTrees = in.readGroup();
            for (SaveReader each = savedTrees.copy(); each.hasMore(); ) each.readGroup();
            savedAgents = in.readGroup();
            for (SaveReader each = savedAgents.copy(); each.hasMore(); ) each.readGroup();
            agentsShare = in.readGroup();
            SaveReader outlines = in.readGroup();
            restoring = new Restoring(host, isWhole, in, (what, why) -> dropped.add(new Restored.Dropped(what, why)));
            TreeSaves.readOutlines(outlines, restoring);
            agentSaves.readLayouts(agentsShare, restoring);
        } catch (IllegalArgumentException refusal) {
            throw new SaveException("the save is damaged: " + refusal.getMessage(), refusal);
        }
        List<TreeInstance<?>> instances = new ArrayList<>();
        Map<String, Long> timers = Map.of();
        List<Restored.Claimed> claims = List.of();
        List<Agent<?>> restoredAgents = new ArrayList<>();
        host.refuseTicks(true);
        try {
            if (restoring.isWhole) {
                discardAll();
                // A behaviour's stop may have started others.
                discardAll();
                timers = restoring.replaceShared(mapping::timer);
                claims = GameClaims.replace(in, restoring);
            }
            while (savedTrees.hasMore())
                Optional.ofNullable(trees.read(savedTrees.readGroup(), restoring))
                        .ifPresent(instances::add);
            while (savedAgents.hasMore()) {
                Agent<?> agent = agentSaves.read(savedAgents.readGroup(), restoring);
                if (agent != null) restoredAgents.add(agent);
            }
            agentSaves.readShared(agentsShare, restoring);
            if (restoring.isWhole) trees.sortByAge();
            restoring.finish();
        } finally {
            host.refuseTicks(false);
        }
        host.rethrowFromHandler();

        return new Restored(List.copyOf(restoredAgents), List.copyOf(instances), timers, claims, List.copyOf(dropped));
    }

    private void discardAll() {
        for (TreeInstance<?> instance : trees.started()) trees.discard(instance, "a save was restored");
        agentSaves.discardAll();
    }
}
