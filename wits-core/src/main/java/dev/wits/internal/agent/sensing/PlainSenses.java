package dev.wits.internal.agent.sensing;

import dev.wits.domain.Fact;
import dev.wits.internal.access.Internals;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.platform.Distinct;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A brain's providers, where each is a plain function for a fact of its own. An {@link ObserverList} can then tell that an observation
 * would change nothing, without the agent: the functions answer as before, and so do the world's shared providers.
 */
final class PlainSenses {
    /** The senses of flags. For a brain with none, it has one that never says yes. */
    final Predicate<Object>[] tests;

    final ToIntFunction<Object>[] counts;

    /** A sense's place is among the flags' senses and then the counters'. */
    final int flagCount;

    /** Whether an observation also asks for the availability of actions or the ranks of goals. */
    final boolean polls;

    /** Whether the shared providers say anything else than in the last pass. */
    boolean hasWorldChanged;

    // As the present pass found the world.
    private long pass = -1;
    private long worldVersion;
    private boolean isWorldShared;

    private final WorldProviders world;
    private final List<ProviderSource> byPlace;
    private final boolean discovers;
    private final Observation lastSharedView;

    @SuppressWarnings("unchecked") // Arrays of generic types.
    private PlainSenses(BoundBrain brain, List<ProviderSource> senses, WorldProviders world) {
        List<ProviderSource> ofFlags =
                senses.stream().filter(sense -> sense.test != null).toList();
        List<ProviderSource> ofCounters =
                senses.stream().filter(sense -> sense.test == null).toList();
        Predicate<Object> never = actor -> false;
        flagCount = ofFlags.size();
        tests = (flagCount == 0 ? Stream.of(never) : ofFlags.stream().map(sense -> sense.test))
                .toArray(Predicate[]::new);
        counts = ofCounters.stream().map(sense -> sense.count).toArray(ToIntFunction[]::new);
        byPlace = Stream.concat(ofFlags.stream(), ofCounters.stream()).toList();
        polls = brain.bindings.pollsGoals || !brain.checkedActions.isEmpty();
        discovers = brain.bindings.discovery != null;
        this.world = world;
        lastSharedView = new Observation(world);
    }

    /** Returns null if a provider is of another kind, or they are too many for a word to have a bit for each. */
    static @Nullable PlainSenses of(BoundBrain brain, List<ProviderSource> providers, WorldProviders world) {
        long facts = providers.stream()
                .map(source -> source.sensed == null ? null : Internals.find(brain.start, source.sensed))
                .filter(Objects::nonNull)
                .filter(Distinct.elements())
                .count();
        return facts == providers.size() && facts < Long.SIZE ? new PlainSenses(brain, providers, world) : null;
    }

    Fact factAt(int place) {
        return Objects.requireNonNull(byPlace.get(place).sensed);
    }

    boolean hasBegun(long passNumber) {
        return pass == passNumber;
    }

    /** Returns whether the world says the same to all the brain's agents, and the game has not changed it since the pass began. */
    boolean knowsWorld() {
        return isWorldShared && worldVersion == world.version;
    }

    /** Looks at the world for all the brain's agents, as the first of them has its turn in a pass. */
    void beginPass(long number, Beliefs<?> first) {
        pass = number;
        worldVersion = world.version;
        isWorldShared = !first.seesWorld() || (!discovers && world.personal.isEmpty());
        hasWorldChanged = isWorldShared && first.perception.updateSharedView(lastSharedView, first);
    }
}
