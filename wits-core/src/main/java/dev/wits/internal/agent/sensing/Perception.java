package dev.wits.internal.agent.sensing;

import dev.wits.agent.Provider;
import dev.wits.agent.WorldProvider;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.runtime.Host;
import dev.wits.internal.runtime.WorkList;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** A runtime's phase of observing: its world providers, and who observes when. An agent with nothing to observe is on no list. */
public final class Perception {
    final WorldProviders world;
    final ObserverList eachTick = new ObserverList();
    final WorkList<Beliefs<?>> once = new WorkList<>(Beliefs::observeOnce);
    private final Deque<Observation> spare = new ArrayDeque<>();

    /** The tick in which a tree's task last began to run an agent. */
    long enteredInTick = -1;

    private final Map<BoundBrain, BrainSenses> senses = new HashMap<>();

    public Perception(Host host) {
        world = new WorldProviders(host);
    }

    /** Has those observe whose turn it is. */
    public void observe() {
        world.closeGaps();
        world.beginRound();
        eachTick.observeAll();
        once.visitAll();
    }

    /** Returns an empty observation, which the caller gives back. */
    Observation borrow() {
        return spare.isEmpty() ? new Observation(world) : spare.pop();
    }

    void giveBack(Observation ended) {
        spare.push(ended);
    }

    /** Has a view hold what the shared providers say to an agent, and returns whether that has changed it. */
    boolean updateSharedView(Observation view, Beliefs<?> observer) {
        Observation now = borrow();
        if (observer.seesWorld()) now.gatherShared(observer);
        boolean hasChanged = now.moveTo(view);
        giveBack(now);
        return hasChanged;
    }

    /** Numbers the agents that observe in each tick from 0, as a save has them. */
    public void closeGaps() {
        eachTick.closeGaps();
    }

    /** Makes room for a whole runtime's agents, once the present ones have been removed. */
    public void clear() {
        eachTick.removeIdle();
    }

    /** Adds a world provider, and runs {@code onNews} if agents that saw nothing of the world now may. */
    public WorldProvider add(Provider<?> provider, Runnable onNews) {
        ProviderSource source = world.add(provider);
        boolean news = world.size() == 1;
        for (Map.Entry<BoundBrain, BrainSenses> entry : senses.entrySet()) {
            if (entry.getValue().seesWorld || !source.concerns(entry.getKey().start)) continue;
            entry.getValue().seesWorld = true;
            news = true;
        }
        if (news) onNews.run();
        return source;
    }

    BrainSenses sensesOf(BoundBrain brain) {
        BrainSenses known = senses.get(brain);
        return known != null ? known : senses.computeIfAbsent(brain, unused -> new BrainSenses(brain, world));
    }

    public void forget(BoundBrain brain) {
        senses.remove(brain);
    }
}
