package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.behaviour.Status;
import dev.wits.blackboard.Subscription;
import dev.wits.domain.Choice;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ObservationTest extends Camp {
    private final Choice<String> weather = camp.choice("weather", "sun", "rain", "snow");

    private WorldProvider world(Consumer<Readings> reporter, Fact... facts) {
        return wits.agents().addProvider(Provider.of((observer, out) -> reporter.accept(out), facts));
    }

    @Test
    void anAgentObservesOnceBeforeItsFirstPlanEvenIfItObservesOnlyOnRefresh() {
        AtomicBoolean seen = new AtomicBoolean(true);
        Agent<Villager> agent = spawn(brain().sense(wolf, who -> seen.get()).observeOnRefresh());
        tick();
        seen.set(false);
        tick(30);
        assertThat(villager.news()).containsExactly("start Flee");
        agent.refresh();
        assertThat(agent.get(wolf)).isFalse();
    }

    @Test
    void worldReportsCombineByOrSumAndLast() {
        Agent<Villager> agent = spawn(brain());
        for (int i = 0; i < 3; i++) {
            int number = i;
            world(out -> out.set(birdsong, number == 1), birdsong);
            world(out -> out.set(wood, 2), wood);
            world(out -> out.set(weather, List.of("sun", "snow", "rain").get(number)), weather);
        }
        tick();
        assertThat(List.<Object>of(agent.get(birdsong), agent.get(wood), agent.get(weather)))
                .containsExactly(true, 6, "rain");
        world(out -> out.set(wood, Integer.MAX_VALUE), wood);
        tick();
        assertThat(agent.get(wood)).isEqualTo(10);
    }

    @Test
    void aCounterCanTakeTheGreatestOrTheLeastReport() {
        for (int amount : new int[] {4, 7, 3, 5}) world(out -> out.set(wood, amount), wood);
        Agent<Villager> greatest = spawn(brain().combine(wood, Combine.GREATEST));
        Agent<Villager> least = spawn(brain().combine(wood, Combine.LEAST));
        tick();
        assertThat(List.of(greatest.get(wood), least.get(wood))).containsExactly(7, 3);
    }

    @Test
    void aWorldProviderIsToldWhoIsLooking() {
        wits.agents().addProvider(Provider.<Villager>flag(birdsong, observer -> observer == villager));
        Agent<Villager> first = spawn(brain());
        Agent<Villager> second = wits.spawn(first.brain(), new Villager());
        tick();
        assertThat(List.of(first.get(birdsong), second.get(birdsong))).containsExactly(true, false);
    }

    @Test
    void anActorProviderIsOneAgentsOverridesTheWorldWithFalseTooAndTheLaterWins() {
        world(out -> out.set(birdsong, true), birdsong);
        Agent<Villager> deaf = spawn(brain().sense(wood, who -> 1).sense(wood, who -> 2));
        Agent<Villager> other = wits.spawn(deaf.brain(), new Villager());
        Subscription earplugs = deaf.addProvider(Provider.flag(birdsong, who -> false));
        deaf.addProvider(Provider.counter(wood, who -> 3));
        tick();
        assertThat(List.<Object>of(deaf.get(birdsong), deaf.get(wood), other.get(birdsong), other.get(wood)))
                .containsExactly(false, 3, true, 2);
        earplugs.cancel();
        tick();
        assertThat(deaf.get(birdsong)).isTrue();
    }

    @Test
    void aFactThatNobodyReportsNowFallsToItsZeroAndOthersStay() {
        WorldProvider sun = world(out -> out.set(daylight, true), daylight);
        Agent<Villager> agent = spawn(brain()).set(birdsong, true);
        tick();
        sun.remove();
        Agent<Villager> later = wits.spawn(agent.brain(), new Villager());
        tick();
        assertThat(List.of(agent.get(daylight), later.get(daylight), agent.get(birdsong), agent.get(canRun)))
                .containsExactly(false, true, true, true);
    }

    @Test
    void anObservationReplacesADirectWriteToASensedFact() {
        Agent<Villager> agent = spawn(brain().sense(birdsong, who -> false));
        tick();
        agent.set(birdsong, true);
        tick();
        assertThat(agent.get(birdsong)).isFalse();
    }

    @Test
    void eachAgentSensesItsOwnActorAsOthersComeAndGo() {
        Random random = new Random(1);
        Brain<Villager> brain =
                brain().sense(birdsong, who -> who.answers.isEmpty()).build();
        List<Agent<Villager>> agents = new ArrayList<>();
        for (int round = 0; round < 200; round++) {
            for (int i = 0; i < 3; i++) agents.add(wits.spawn(brain, new Villager()));
            for (int i = random.nextInt(4); i > 0; i--)
                agents.remove(random.nextInt(agents.size())).remove();
            for (Agent<Villager> agent : agents) {
                switch (random.nextInt(12)) {
                    case 0 -> agent.actor().answers.put("song", Status.SUCCESS);
                    case 1 -> agent.actor().answers.clear();
                    case 2 -> agent.suspend();
                    case 3 -> agent.set(birdsong, random.nextBoolean());
                    default -> agent.resume();
                }
            }
            tick();
            assertThat(agents)
                    .allMatch(agent -> agent.isSuspended()
                            || agent.get(birdsong) == agent.actor().answers.isEmpty());
        }
    }

    @Test
    void anObservationIsAtomic() {
        List<Boolean> seenMeanwhile = new ArrayList<>();
        Agent<Villager> agent = spawn(brain());
        world(out -> out.set(birdsong, true), birdsong);
        world(out -> seenMeanwhile.add(agent.get(birdsong)), wolf);
        tick();
        assertThat(seenMeanwhile).containsExactly(false);
        assertThat(agent.get(birdsong)).isTrue();
    }

    @Test
    void aGameCanPlugInItsOwnDiscoveryAndARemovedProviderIsNeverCalled() {
        AtomicInteger calls = new AtomicInteger();
        WorldProvider near = world(out -> out.set(wood, calls.incrementAndGet()), wood);
        world(out -> out.set(wood, 5), wood);
        Agent<Villager> agent = spawn(brain().discovery((observer, seen) -> seen.accept(near)));
        tick();
        assertThat(agent.get(wood)).isEqualTo(1);
        near.remove();
        tick();
        assertThat(calls).hasValue(1);
        assertThat(agent.get(wood)).isZero();
    }

    @Test
    void aProviderThatIsRemovedInTheMiddleOfAnObservationIsNotCalled() {
        List<WorldProvider> doomed = new ArrayList<>();
        world(out -> doomed.get(0).remove(), wood);
        doomed.add(world(out -> out.set(wolf, true), wolf));
        Agent<Villager> agent = spawn(brain());
        tick();
        assertThat(agent.get(wolf)).isFalse();
    }

    @Test
    void aSharedProviderIsAskedOnceATick() {
        AtomicInteger calls = new AtomicInteger();
        wits.agents().addProvider(Provider.shared(out -> out.set(wood, calls.incrementAndGet()), wood));
        Brain<Villager> brain = brain().build();
        for (int i = 0; i < 50; i++) wits.spawn(brain, new Villager());
        tick(3);
        assertThat(calls).hasValue(3);
        assertThat(wits.agents().list()).allMatch(agent -> agent.get(wood) == 3);
    }

    @Test
    void agentsOfAnotherDomainDoNotAskAWorldProvider() {
        wits.agents().addProvider(Provider.<Villager>flag(wolf, observer -> observer.performs >= 0));
        Domain.Builder other = Domain.builder();
        Flag namesake = other.flag("wolf");
        Agent<String> stranger = wits.spawn(Brain.<String>of(other.build()).build(), "stranger");
        tick();
        assertThat(stranger.get(namesake)).isFalse();
    }

    @Test
    void observingAtAnIntervalIsStaggered() {
        AtomicInteger calls = new AtomicInteger();
        Brain<Villager> brain = brain().sense(birdsong, who -> calls.incrementAndGet() < 0)
                .observeEvery(1)
                .build();
        for (int i = 0; i < 100; i++) wits.spawn(brain, new Villager());
        tick(10);
        List<Integer> perTick = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            calls.set(0);
            tick();
            perTick.add(calls.get());
        }
        assertThat(perTick).allMatch(count -> count >= 7 && count <= 13);
        assertThat(perTick.stream().mapToInt(count -> count).sum()).isEqualTo(100);
    }

    @Test
    void aLargeCrowdObservesInGroupsThatAreStillSpreadEvenly() {
        AtomicInteger calls = new AtomicInteger();
        Brain<Villager> brain = brain().sense(birdsong, who -> calls.incrementAndGet() < 0)
                .observeEvery(0.6)
                .build();
        for (int i = 0; i < 2400; i++) wits.spawn(brain, new Villager());
        tick(6);
        for (int i = 0; i < 6; i++) {
            calls.set(0);
            tick();
            assertThat(calls.get()).isBetween(300, 500);
        }
    }

    @Test
    void aProviderThatThrowsOrReportsAnUndeclaredFactLeavesItsFactsAsTheyWere() {
        world(out -> out.set(wolf, true), daylight);
        world(out -> out.set(wood, 4), wood);
        Agent<Villager> agent = spawn(brain());
        tick();
        assertThat(List.<Object>of(agent.get(daylight), agent.get(wolf), agent.get(wood)))
                .containsExactly(true, false, 4);
        assertThat(takeErrors()).singleElement().asString().contains("villager 1", "without declaring it");
    }

    @Test
    void aSenseThatThrowsLeavesItsFlagAndSparesTheOthers() {
        Agent<Villager> agent = spawn(brain().sense(daylight, who -> {
                    throw new IllegalStateException("blinded");
                })
                .sense(birdsong, who -> true));
        tick();
        assertThat(List.of(agent.get(daylight), agent.get(birdsong))).containsExactly(true, true);
        assertThat(takeErrors()).singleElement().asString().contains("daylight", "blinded");
    }

    @Test
    void sharedProvidersCombineWithOthersAsIfEachAgentHadAskedThem() {
        Random random = new Random(1);
        List<WorldProvider> present = new ArrayList<>();
        List<Integer> numbers = new ArrayList<>();
        Agent<Villager> first = spawn(brain());
        Agent<Villager> second = wits.spawn(first.brain(), new Villager());
        for (int round = 0; round < 300; round++) {
            if (present.size() > random.nextInt(8)) {
                int gone = random.nextInt(present.size());
                present.remove(gone).remove();
                numbers.remove(gone);
            } else {
                int number = random.nextInt(3);
                Consumer<Readings> reporter = out -> {
                    out.set(wood, number);
                    out.set(weather, weather.values().get(number));
                };
                present.add(
                        random.nextBoolean()
                                ? world(reporter, wood, weather)
                                : wits.agents().addProvider(Provider.shared(reporter, wood, weather)));
                numbers.add(number);
            }
            tick();
            int sum = Math.min(10, numbers.stream().mapToInt(number -> number).sum());
            int last = numbers.isEmpty() ? 0 : numbers.get(numbers.size() - 1);
            for (Agent<Villager> agent : List.of(first, second))
                assertThat(List.of(agent.get(wood), agent.code(weather)))
                        .as("round %d", round)
                        .containsExactly(sum, last);
        }
    }
}
