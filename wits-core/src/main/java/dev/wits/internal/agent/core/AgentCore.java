package dev.wits.internal.agent.core;

import dev.wits.agent.Agent;
import dev.wits.agent.BackOff;
import dev.wits.agent.Brain;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Subscription;
import dev.wits.domain.Domain;
import dev.wits.domain.Goal;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.claims.ClaimRegistry;
import dev.wits.internal.runtime.Host;
import dev.wits.names.Names;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Who an agent is. Its sensing, deciding and acting each have a part of their own, and only read this. */
public abstract class AgentCore<A> implements Agent<A>, ClaimRegistry.Waiter {
    protected enum Life {
        ACTIVE,
        SUSPENDED,
        /** The game has it in {@code onSpawn}, and it is then given its saved state. */
        RESTORING,
        REMOVED
    }

    /** Up to this number each agent has its own phase. The groups then have 8, and double as the numbers do. */
    private static final long ALONE_IN_PHASE = 128;

    public final AgentServices services;
    public final Host host;
    public final BackOffs backOffs;

    /** The names of the brains that it has switched from, whose handles it still takes. */
    public List<String> earlierBrains = List.of();

    protected BoundBrain bound;
    protected Life life = Life.ACTIVE;
    protected boolean frozen;

    /** The least time between its turns. */
    protected long intervalNanos;

    private final A actor;
    private final long number;
    private @Nullable Blackboard board;
    protected @Nullable String name;
    private boolean debug;
    private int watches;

    protected AgentCore(AgentServices services, BoundBrain bound, A actor, long number) {
        this.services = services;
        this.host = services.host;
        this.bound = bound;
        this.actor = Objects.requireNonNull(actor, "actor");
        this.number = number;
        backOffs = new BackOffs(host, this);
    }

    public abstract AgentEvents events();

    public abstract @Nullable Goal goalInHand();

    /** Refuses a call from another thread in a tick, or once the runtime has stopped every agent for good. */
    protected final void checkUsable() {
        if (services.closed) host.checkUsable();
        host.checkThread();
    }

    public final BoundBrain bound() {
        return bound;
    }

    public final boolean isActive() {
        return life == Life.ACTIVE && !frozen;
    }

    public final long intervalNanos() {
        return intervalNanos;
    }

    @Override
    public boolean isFrozen() {
        return frozen;
    }

    /** Returns whether anyone hears of its detailed events. */
    public final boolean isWatched() {
        return watches > 0 && !services.listeners.isEmpty();
    }

    public final void report(String what, Throwable thrown) {
        host.report(name() + ", " + what, thrown);
    }

    /**
     * Returns its place within an interval, one of a few that successive agents spread evenly over. In a crowd, up to 64 in a row share
     * one: those that were spawned together are mostly neighbours, and look at the same things while those are in the processor's cache.
     */
    public final long phaseIn(long intervalNanos) {
        int groupBits = number < ALONE_IN_PHASE ? 0 : Math.min(6, Long.SIZE - Long.numberOfLeadingZeros(number / 32));
        return (long) (intervalNanos * ((((number >>> groupBits) * 0x9E3779B97F4A7C15L) >>> 56) / 256.0));
    }

    /** Returns a query about it, which the caller closes. */
    public final GameQuery<A> query() {
        return services.<A>query().by(this);
    }

    @Override
    public boolean claimEnded() {
        return events().retry();
    }

    @Override
    public List<BackOff> backOffs() {
        host.checkThread();
        return backOffs.list(actor);
    }

    @Override
    public void clearBackOffs() {
        checkUsable();
        backOffs.clear(actor, any -> true);
    }

    @Override
    public long number() {
        return number;
    }

    @Override
    public String name() {
        return name != null ? name : bound.bindings.name + " " + number;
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
    @SuppressWarnings("unchecked") // It is only ever given brains for its actor.
    public Brain<A> brain() {
        return (Brain<A>) bound.brain;
    }

    @Override
    public Domain domain() {
        return bound.domain;
    }

    @Override
    public Agent<A> board(Blackboard newBoard) {
        checkUsable();
        board = Objects.requireNonNull(newBoard, "board");
        return this;
    }

    @Override
    public Optional<Blackboard> board() {
        return Optional.ofNullable(board);
    }

    @Override
    public boolean isSuspended() {
        return life == Life.SUSPENDED;
    }

    @Override
    public boolean isRemoved() {
        return life == Life.REMOVED;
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
        checkUsable();
        watches++;
        AtomicBoolean cancelled = new AtomicBoolean();
        return () -> watches -= cancelled.getAndSet(true) ? 0 : 1;
    }

    @Override
    public String toString() {
        return name();
    }
}
