package dev.wits.internal.agent.sensing;

import dev.wits.domain.Flag;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.definition.Bindings;
import java.util.List;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/** What the agents of one bound brain share when they observe. */
final class BrainSenses {
    final List<ProviderSource> providers;
    final LongBinaryOperator[] combining;

    /** Null if its providers are not of that kind. */
    final @Nullable PlainSenses plain;

    /** Whether any world provider has ever had one of its facts. */
    boolean seesWorld;

    /** What the shared world providers say together, as of that version. The first observer of a tick works it out for all. */
    final Observation sharedView;

    long sharedVersion = -1;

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
        plain = PlainSenses.of(brain, providers, world);
        seesWorld = world.concerns(brain.start);
        sharedView = new Observation(world);
    }
}
