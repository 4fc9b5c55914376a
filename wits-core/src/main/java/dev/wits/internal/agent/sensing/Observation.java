package dev.wits.internal.agent.sensing;

import dev.wits.agent.Discovery;
import dev.wits.agent.WorldProvider;
import dev.wits.domain.Choice;
import dev.wits.domain.Fact;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;
import dev.wits.internal.agent.core.GameQuery;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Combines what the providers say to one agent, to be written as one change. Pooled, as one may lead to another. */
final class Observation implements Consumer<WorldProvider> {
    /** Stands for the serial of an actor provider. */
    static final long OVERRIDES = Long.MAX_VALUE;

    private static final byte UNDECLARED = 0;
    private static final byte DECLARED = 1;
    private static final byte REPORTED = 2;

    /** Its provider threw, so it stays as it is. */
    private static final byte UNKNOWN = 3;

    private final WorldProviders world;
    private final ProviderReadings readings = new ProviderReadings();
    private @Nullable Beliefs<?> discovering;

    /** By fact. Between observations every state is UNDECLARED. */
    private byte[] states = {};

    private long[] values = {};

    /** By choice: the serial of the world provider whose value it has, as the last to be added wins. */
    private long[] saidBy = {};

    private int[] touched = {};
    private int touchedCount;

    Observation(WorldProviders world) {
        this.world = world;
    }

    void gather(Beliefs<?> observer, @Nullable Object subject) {
        gatherWorld(observer);
        askAll(observer, observer.senses.providers, subject, false);
        askAll(observer, observer.providers, subject, true);
    }

    /** Does the same for an agent whose plain senses have been asked. The two words have a bit for each of their places. */
    void gather(Beliefs<?> observer, PlainSenses senses, long answers, int[] counts, long unanswered) {
        gatherWorld(observer);
        List<ProviderSource> sources = observer.senses.providers;
        for (int i = 0, flag = 0, counter = 0; i < sources.size(); i++) {
            boolean isFlag = sources.get(i).test != null;
            int place = isFlag ? flag++ : senses.flagCount + counter++;
            int at = Internals.require(observer.facts(), senses.factAt(place)).index();
            touch(at);
            states[at] = (unanswered >>> place & 1) == 0 ? REPORTED : UNKNOWN;
            values[at] = isFlag ? answers >>> place & 1 : counts[place - senses.flagCount];
        }
    }

    private void gatherWorld(Beliefs<?> observer) {
        makeRoomFor(observer.agent.domain().facts().size());
        boolean sawWorld = !observer.seesWorld() || askWorld(observer);
        BitSet declared = observer.declared;
        for (int i = -1; declared != null && (i = declared.nextSetBit(i + 1)) >= 0; ) {
            touch(i);
            if (!sawWorld) states[i] = UNKNOWN;
        }
    }

    private void makeRoomFor(int facts) {
        if (states.length >= facts) return;
        states = new byte[facts];
        values = new long[facts];
        saidBy = new long[facts];
        touched = new int[facts];
    }

    /** Returns false if the game's discovery threw, so that what the world would have said is not known. */
    @SuppressWarnings("unchecked") // It is the brain's own.
    private boolean askWorld(Beliefs<?> observer) {
        Discovery<Object> discovery = (Discovery<Object>) observer.agent.bound().bindings.discovery;
        if (discovery == null) {
            gatherShared(observer);
            askAll(observer, world.personal, null, true);
            return true;
        }
        discovering = observer;
        try {
            discovery.discover(observer.agent.actor(), this);
            return true;
        } catch (Throwable thrown) {
            observer.agent.report("its discovery", thrown);
            return false;
        } finally {
            discovering = null;
        }
    }

    void gatherShared(Beliefs<?> observer) {
        makeRoomFor(observer.agent.domain().facts().size());
        BrainSenses senses = observer.senses;
        long version = world.version;
        // One that has switched brains takes handles that its brain does not.
        if (senses.sharedVersion == version && !observer.hasSwitched) {
            copyFrom(senses.sharedView);
            for (int i = 0; i < touchedCount; i++) observer.declare(touched[i]);
            return;
        }
        askAll(observer, world.shared, null, true);
        if (observer.hasSwitched) return;
        senses.sharedView.copyFrom(this);
        senses.sharedVersion = version;
    }

    /** Ends the observation by having a view hold it, and returns whether that held anything else. */
    boolean moveTo(Observation view) {
        boolean differs = touchedCount != view.touchedCount;
        for (int i = 0; i < touchedCount && !differs; i++) {
            int at = touched[i];
            differs = at != view.touched[i]
                    || states[at] != view.states[at]
                    || (states[at] == REPORTED && values[at] != view.values[at]);
        }
        view.copyFrom(this);
        while (touchedCount > 0) states[touched[--touchedCount]] = UNDECLARED;
        return differs;
    }

    private void copyFrom(Observation other) {
        makeRoomFor(other.states.length);
        touchedCount = other.touchedCount;
        for (int i = 0; i < touchedCount; i++) {
            int at = other.touched[i];
            touched[i] = at;
            states[at] = other.states[at];
            values[at] = other.values[at];
            saidBy[at] = other.saidBy[at];
        }
    }

    @Override
    public void accept(WorldProvider seen) {
        Beliefs<?> observer = GameQuery.require(discovering, "this observation is over; don't keep its consumer");
        if (!(seen instanceof ProviderSource source) || !world.equals(source.world)) {
            throw new IllegalArgumentException("a discovered provider must come from this runtime's addProvider");
        }
        // Among the discovered, the last to be found wins.
        ask(observer, source, null, true, 0);
    }

    private void askAll(Beliefs<?> observer, List<ProviderSource> sources, @Nullable Object subject, boolean mayGo) {
        for (int i = 0; i < sources.size(); i++) ask(observer, sources.get(i), subject, mayGo, sources.get(i).serial);
    }

    /** Asks a source that has any of the agent's facts. Those of one that may go away are remembered. */
    private void ask(Beliefs<?> observer, ProviderSource source, @Nullable Object subject, boolean mayGo, long serial) {
        if (source.removed) return;
        if (source.sensed != null) askSense(observer, source, source.sensed, mayGo, serial);
        else askProvider(observer, source, subject, mayGo, serial);
    }

    private void askSense(Beliefs<?> observer, ProviderSource source, Fact fact, boolean mayGo, long serial) {
        Fact own = Internals.find(observer.facts(), fact);
        if (own == null) return;
        int at = own.index();
        // Of the many trees in sight, one is enough.
        if (serial != OVERRIDES && source.test != null && states[at] == REPORTED && values[at] == 1) return;
        touch(at);
        if (mayGo) observer.declare(at);
        int said;
        try {
            Object actor = observer.agent.actor();
            said = source.test != null
                    ? (source.test.test(actor) ? 1 : 0)
                    : Objects.requireNonNull(source.count).applyAsInt(actor);
        } catch (Throwable thrown) {
            states[at] = UNKNOWN;
            observer.agent.report("the provider of [" + fact + "]", thrown);
            return;
        }
        merge(observer, fact, said, serial);
    }

    private void askProvider(
            Beliefs<?> observer, ProviderSource source, @Nullable Object subject, boolean mayGo, long serial) {
        boolean concerned = false;
        for (Fact fact : source.facts) {
            Fact own = Internals.find(observer.facts(), fact);
            if (own == null) continue;
            concerned = true;
            touch(own.index());
            if (mayGo) observer.declare(own.index());
        }
        if (!concerned) return;
        ProviderReadings said = source.sharedAnswer;
        if (said == null || said.isRecording()) said = readings.record(source, observer.agent, subject);
        else if (source.answeredInRound != world.round) said.record(source, observer.agent, null);
        source.answeredInRound = world.round;

        for (int i = 0; said.threw && i < source.facts.length; i++) {
            Fact own = Internals.find(observer.facts(), source.facts[i]);
            if (own != null) states[own.index()] = UNKNOWN;
        }
        for (int i = 0; !said.threw && i < said.length; i += 2)
            merge(observer, source.facts[said.pairs[i]], said.pairs[i + 1], serial);
    }

    private void touch(int factIndex) {
        if (states[factIndex] != UNDECLARED) return;
        states[factIndex] = DECLARED;
        touched[touchedCount++] = factIndex;
    }

    private void merge(Beliefs<?> observer, Fact fact, int said, long serial) {
        Fact own = Internals.find(observer.facts(), fact);
        if (own == null) return;
        int at = own.index();
        int code = own instanceof Choice ? Internals.codeFrom(own, fact, said) : said;
        if (serial == OVERRIDES || states[at] == DECLARED) {
            values[at] = code;
            states[at] = REPORTED;
            saidBy[at] = serial;
        } else if (own instanceof Choice) {
            if (serial >= saidBy[at]) values[at] = code;
            saidBy[at] = Math.max(serial, saidBy[at]);
        } else {
            values[at] = observer.senses.combining[at].applyAsLong(values[at], code);
        }
    }

    /** Writes what was gathered to the agent's facts or, for a preview, to a copy of them, and ends the observation. */
    void writeTo(Beliefs<?> observer, @Nullable WorldState preview) {
        for (int i = 0; i < touchedCount; i++) {
            int at = touched[i];
            byte state = states[at];
            states[at] = UNDECLARED;
            if (state == UNKNOWN) continue;
            Fact fact = observer.agent.domain().facts().get(at);
            int code = state == DECLARED ? fact.min() : (int) Math.max(fact.min(), Math.min(fact.max(), values[at]));
            if (preview == null) observer.store(fact, code, false);
            else preview.setCode(fact, code);
        }
        touchedCount = 0;
    }
}
