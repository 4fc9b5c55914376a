package dev.wits.internal.agent.sensing;

import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import dev.wits.internal.access.Internals;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.definition.Bindings;
import dev.wits.internal.platform.Distinct;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongBinaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the agents of one bound brain share when they observe. */
final class BrainSenses {
    final List<ProviderSource> providers;
    final LongBinaryOperator[] combining;

    /** If plain senses of flags are all that the brain observes with: those, and their flags. Their answers then fit a word. */
    final Predicate<Object> @Nullable [] flagSenses;

    final Fact[] flags;

    /** Whether any world provider has ever had one of its facts. */
    boolean seesWorld;

    /** What the shared world providers say together, as of that version. The first observer of a tick works it out for all. */
    final Observation sharedView;

    long sharedVersion = -1;

    @SuppressWarnings("unchecked") // An array of a generic type.
    BrainSenses(BoundBrain brain, WorldProviders world) {
        Bindings bindings = brain.bindings;
        providers = bindings.providers.stream()
                .map(provider -> new ProviderSource(provider, null))
                .toList();
        combining = brain.domain.facts().stream()
                .map(fact -> fact instanceof Flag
                        ? (LongBinaryOperator) Math::max
                        : bindings.combining.getOrDefault(fact.name(), Math::addExact))
                .toArray(LongBinaryOperator[]::new);
        flags = providers.stream()
                .flatMap(source -> Arrays.stream(source.facts))
                .map(fact -> Internals.find(brain.start, fact))
                .filter(Objects::nonNull)
                .filter(Distinct.elements())
                .toArray(Fact[]::new);
        boolean onlyFlags = providers.stream().allMatch(source -> source.test != null)
                && providers.size() == flags.length
                && flags.length < Long.SIZE;
        boolean polls = bindings.pollsGoals || !brain.checkedActions.isEmpty();
        flagSenses = onlyFlags && !polls && !providers.isEmpty()
                ? providers.stream().map(source -> source.test).toArray(Predicate[]::new)
                : null;
        seesWorld = world.concerns(brain.start);
        sharedView = new Observation(world);
    }
}
