package dev.wits.agent.engine;

import dev.wits.agent.Combine;
import dev.wits.agent.Discovery;
import dev.wits.agent.WorldProvider;
import dev.wits.domain.Choice;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Combines what the providers say to one agent, to be written as one change. Pooled, as one may lead to another. */
final class Observation implements Consumer<WorldProvider> {
    private static final byte UNDECLARED = 0;
    private static final byte DECLARED = 1;
    private static final byte REPORTED = 2;

    /** Its provider threw, so it stays as it is. */
    private static final byte UNKNOWN = 3;

    /** Stands for the serial of an actor provider. */
    private static final long OVERRIDES = Long.MAX_VALUE;

    private final World world;
    private final Recording recording = new Recording();
    private @Nullable LiveAgent<?> agent;

    /** By fact. Between observations every state is UNDECLARED. */
    private byte[] states = {};

    private long[] values = {};

    /** By choice: the serial of the world provider whose value it has, as the last to be added wins. */
    private long[] saidBy = {};

    private int[] touched = {};
    private int touchedCount;

    /** Set if the game's discovery threw, so that what the world would have said is not known. */
    private boolean blind;

    Observation(World world) {
        this.world = world;
    }

    <A> void gather(LiveAgent<A> observer, @Nullable Object subject) {
        agent = observer;
        int factCount = observer.domain().facts().size();
        if (states.length < factCount) {
            states = new byte[factCount];
            values = new long[factCount];
            saidBy = new long[factCount];
            touched = new int[factCount];
        }
        if (Perception.seesWorld(observer)) gatherWorld(observer);
        BitSet declared = observer.declared;
        if (declared != null) {
            for (int i = declared.nextSetBit(0); i >= 0; i = declared.nextSetBit(i + 1)) {
                touch(i);
                if (blind) states[i] = UNKNOWN;
            }
        }
        gatherOwn(observer, observer.mind.sources, subject, false);
        gatherOwn(observer, observer.providers, subject, true);
    }

    private <A> void gatherWorld(LiveAgent<A> observer) {
        Discovery<? super A> discovery = observer.mind.bindings.discovery;
        if (discovery == null) {
            gatherShared(observer);
            seeAll(observer, world.personal);
            return;
        }
        try {
            discovery.discover(observer.actor, this);
        } catch (Throwable thrown) {
            blind = true;
            observer.report("its discovery", thrown);
        }
    }

    private void gatherShared(LiveAgent<?> observer) {
        Digest digest = observer.mind.digest;
        long edition = world.edition;
        // One that has switched brains takes handles that its mind does not.
        if (digest.edition == edition && !observer.hasSwitched) {
            copyFrom(digest, observer);
            return;
        }
        seeAll(observer, world.shared);
        if (!observer.hasSwitched) copyTo(digest, edition);
    }

    private void copyFrom(Digest digest, LiveAgent<?> observer) {
        for (int i = 0; i < digest.count; i++) {
            int at = digest.facts[i];
            touch(at);
            remember(observer, at);
            states[at] = digest.states[i];
            values[at] = digest.values[i];
            saidBy[at] = digest.saidBy[i];
        }
    }

    private void copyTo(Digest digest, long edition) {
        digest.edition = edition;
        digest.resize(touchedCount);
        for (int i = 0; i < touchedCount; i++) {
            int at = touched[i];
            digest.facts[i] = at;
            digest.states[i] = states[at];
            digest.values[i] = values[at];
            digest.saidBy[i] = saidBy[at];
        }
    }

    @Override
    public void accept(WorldProvider seen) {
        if (agent == null) throw new IllegalStateException("this observation is over; don't keep its consumer");
        if (!(seen instanceof World.Member member) || !member.belongsTo(world)) {
            throw new IllegalArgumentException("a discovered provider must come from this runtime's addProvider");
        }
        // Among the discovered, the last to be found wins.
        see(agent, member, 0);
    }

    private void seeAll(LiveAgent<?> observer, List<World.Member> members) {
        for (int i = 0; i < members.size(); i++) {
            World.Member member = members.get(i);
            see(observer, member, member.serial);
        }
    }

    private void see(LiveAgent<?> observer, World.Member member, long serial) {
        if (!member.removed && declare(observer, member, true))
            merge(observer, member, member.ask(observer, recording), serial);
    }

    private void gatherOwn(LiveAgent<?> observer, List<Source> sources, @Nullable Object subject, boolean mayGo) {
        for (int i = 0; i < sources.size(); i++) {
            Source source = sources.get(i);
            if (source.removed || !declare(observer, source, mayGo)) continue;
            merge(observer, source, recording.record(source, observer, subject, observer.board), OVERRIDES);
        }
    }

    /** Returns whether the source has any of the agent's facts. Those of one that may go away are remembered. */
    private boolean declare(LiveAgent<?> observer, Source source, boolean mayGo) {
        boolean any = false;
        for (Fact fact : source.facts) {
            Fact own = Internals.find(observer.facts, fact);
            if (own == null) continue;
            any = true;
            touch(own.index());
            if (mayGo) remember(observer, own.index());
        }
        return any;
    }

    private static void remember(LiveAgent<?> observer, int factIndex) {
        if (observer.declared == null) observer.declared = new BitSet();
        observer.declared.set(factIndex);
    }

    private void touch(int factIndex) {
        if (states[factIndex] != UNDECLARED) return;
        states[factIndex] = DECLARED;
        touched[touchedCount++] = factIndex;
    }

    private void merge(LiveAgent<?> observer, Source source, Recording said, long serial) {
        if (said.threw()) {
            for (Fact fact : source.facts) {
                Fact own = Internals.find(observer.facts, fact);
                if (own != null) states[own.index()] = UNKNOWN;
            }
            return;
        }
        for (int i = 0; i < said.count(); i++) {
            Fact fact = source.facts[said.place(i)];
            Fact own = Internals.find(observer.facts, fact);
            if (own == null) continue;
            int at = own.index();
            int code = own instanceof Choice ? Internals.codeFrom(own, fact, said.code(i)) : said.code(i);
            if (serial == OVERRIDES || states[at] == DECLARED) {
                values[at] = code;
                states[at] = REPORTED;
                saidBy[at] = serial;
            } else if (own instanceof Choice) {
                if (serial >= saidBy[at]) values[at] = code;
                saidBy[at] = Math.max(serial, saidBy[at]);
            } else {
                values[at] = combine(own, observer.mind.combining[at], values[at], code);
            }
        }
    }

    private static long combine(Fact fact, Combine rule, long soFar, int code) {
        if (fact instanceof Flag) return soFar | code;

        return switch (rule) {
            case SUM -> soFar + code;
            case GREATEST -> Math.max(soFar, code);
            case LEAST -> Math.min(soFar, code);
        };
    }

    /** Writes what was gathered to the agent's facts or, for a preview, to a copy of them, and ends the observation. */
    void writeTo(LiveAgent<?> observer, @Nullable WorldState preview) {
        List<Fact> facts = observer.domain().facts();
        for (int i = 0; i < touchedCount; i++) {
            int at = touched[i];
            byte state = states[at];
            states[at] = UNDECLARED;
            if (state == UNKNOWN) continue;
            Fact fact = facts.get(at);
            int code = state == DECLARED ? fact.min() : (int) Math.max(fact.min(), Math.min(fact.max(), values[at]));
            if (preview == null) Changes.store(observer, fact, code, false);
            else preview.setCode(fact, code);
        }
        touchedCount = 0;
        blind = false;
        agent = null;
    }
}
