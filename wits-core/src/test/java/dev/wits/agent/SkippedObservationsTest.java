package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Wits;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * An agent with plain senses is left alone while nothing has changed. Its facts must be those of a twin that observes in full, as it
 * has a provider of its own.
 */
class SkippedObservationsTest {
    private static final int FACTS = 8;
    private static final int THROWS = -99;

    private final Domain.Builder builder = Domain.builder();
    private final List<Fact> facts = IntStream.range(0, FACTS)
            .<Fact>mapToObj(i -> i % 2 == 0 ? builder.flag("f" + i) : builder.counter("c" + i, -2, 5))
            .toList();
    private final Flag spare = builder.flag("spare");
    private final Domain domain = builder.build();

    /** One of the two runtimes. An actor, and the world, is what it would say for each fact. */
    private static final class Side {
        final Wits wits =
                Wits.builder().workers(0).onError((where, thrown) -> {}).build();
        final List<Agent<int[]>> agents = new ArrayList<>();
        final List<WorldProvider> providers = new ArrayList<>();
    }

    private static int read(int[] values, Fact fact) {
        if (values[fact.index()] == THROWS) throw new IllegalStateException();
        return values[fact.index()];
    }

    private static void report(Readings out, int[] values, Fact fact) {
        int said = read(values, fact);
        if (fact instanceof Counter counter) out.set(counter, said);
        else if (said != 0) out.set((Flag) fact, said > 2);
    }

    private Brain<int[]> randomBrain(Random random) {
        BrainBuilder<int[]> brain = Brain.of(domain);
        for (Fact fact : facts) {
            if (random.nextInt(3) > 0) continue;
            if (fact instanceof Counter counter) brain.sense(counter, actor -> read(actor, fact));
            else brain.sense((Flag) fact, actor -> read(actor, fact) > 2);
        }
        return brain.build();
    }

    private Consumer<Side> randomEvent(Random random, List<Brain<int[]>> brains, int[] world, Side model) {
        Fact fact = facts.get(random.nextInt(FACTS));
        int who = random.nextInt(model.agents.size());
        int value = random.nextInt(8) == 0 ? THROWS : random.nextInt(-4, 9);
        int provider = random.nextInt(Math.max(1, model.providers.size()));
        Brain<int[]> brain = brains.get(random.nextInt(brains.size()));
        return switch (random.nextInt(24)) {
            case 0, 1 ->
                side -> side.providers.add(
                        side.wits.agents().addProvider(Provider.shared(out -> report(out, world, fact), fact)));
            case 2 ->
                side -> side.providers.add(side.wits
                        .agents()
                        .addProvider(Provider.<int[]>of((actor, out) -> report(out, actor, fact), fact)));
            case 3, 4, 5, 6 ->
                side -> {
                    if (!side.providers.isEmpty())
                        side.providers.remove(provider).remove();
                };
            case 7, 8 ->
                side -> {
                    if (fact instanceof Counter counter) side.agents.get(who).set(counter, 4);
                    else side.agents.get(who).set((Flag) fact, value > 0);
                };
            case 9 -> side -> side.agents.get(who).suspend();
            case 10, 11, 12 -> side -> side.agents.get(who).resume();
            case 13 -> side -> side.agents.get(who).refresh();
            case 14 ->
                side -> {
                    Agent<int[]> leaver = side.agents.remove(who);
                    leaver.remove();
                    spawn(side, brain, leaver.actor(), side.equals(model));
                };
            case 15, 16, 17, 18 -> side -> world[fact.index()] = value;
            default -> side -> side.agents.get(who).actor()[fact.index()] = value;
        };
    }

    private void spawn(Side side, Brain<int[]> brain, int[] actor, boolean observesInFull) {
        Agent<int[]> agent = side.wits.spawn(brain, actor);
        if (observesInFull) agent.addProvider(Provider.flag(spare, unused -> false));
        side.agents.add(agent);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void factsAreThoseOfAFullObservation(int seed) {
        Random random = new Random(seed);
        for (int game = 0; game < 25; game++) play(random);
    }

    private void play(Random random) {
        List<Brain<int[]>> brains = List.of(randomBrain(random), randomBrain(random));
        int[] world = new int[FACTS];
        Side plain = new Side();
        Side full = new Side();
        for (int i = 0; i < 8; i++) {
            int[] actor = new int[FACTS];
            spawn(plain, brains.get(i / 4), actor, false);
            spawn(full, brains.get(i / 4), actor, true);
        }
        for (int tick = 0; tick < 150; tick++) {
            for (int events = random.nextInt(4); events > 0; events--)
                List.of(plain, full).forEach(randomEvent(random, brains, world, full));
            plain.wits.tick(0.1);
            full.wits.tick(0.1);

            assertThat(plain.agents.stream().map(Agent::copy))
                    .isEqualTo(full.agents.stream().map(Agent::copy).toList());
        }
        plain.wits.close();
        full.wits.close();
    }
}
