package dev.wits.internal.agent.core;

import dev.wits.agent.AgentListener;
import dev.wits.internal.claims.ClaimRegistry;
import dev.wits.internal.runtime.Host;
import dev.wits.internal.runtime.Listeners;
import java.util.ArrayList;
import java.util.List;

/** What the agents of one runtime share. */
public final class AgentServices {
    public final Host host;
    public final Listeners<? extends AgentListener> listeners;
    public final ClaimRegistry claims;

    /** Whether the runtime has stopped every agent for good. */
    public boolean closed;

    /** One query may lead to another, so there may be several. They stay in place, as the collector makes each store of one dear. */
    private final List<GameQuery<?>> queries = new ArrayList<>();

    /** What a closed query has, so that it holds on to no character. */
    final BackOffs noBackOffs;

    private int callsUnderWay;

    public AgentServices(Host host, Listeners<? extends AgentListener> listeners) {
        this.host = host;
        this.listeners = listeners;
        claims = new ClaimRegistry(host);
        noBackOffs = new BackOffs(host, null);
    }

    /** Runs work that calls into the game, and may be called between ticks. */
    public void callingGame(Runnable work) {
        callsUnderWay++;
        try {
            work.run();
        } finally {
            callsUnderWay--;
        }
    }

    /** Returns a query about nothing yet, which the caller closes. */
    @SuppressWarnings("unchecked") // A closed query holds nothing of its last actor's class.
    public <A> GameQuery<A> query() {
        int free = 0;
        while (free < queries.size() && queries.get(free).isOpen) free++;
        if (free == queries.size()) queries.add(new GameQuery<>(this));
        GameQuery<A> query = (GameQuery<A>) queries.get(free);
        query.isOpen = true;
        return query;
    }

    public boolean isCallingGame() {
        return callsUnderWay > 0;
    }
}
