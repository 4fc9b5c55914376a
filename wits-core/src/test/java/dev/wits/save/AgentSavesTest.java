package dev.wits.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.wits.Wits;
import dev.wits.WitsListener;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.agent.BrainBuilder;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.domain.Action;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import dev.wits.planner.Economies;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AgentSavesTest {
    private final Smithy game = new Smithy(Smithy.settings(), "");

    private static Smithy another(String patch) {
        return new Smithy(Smithy.settings(), patch);
    }

    private static List<String> dropped(Restored restored) {
        return restored.dropped().stream().map(Object::toString).toList();
    }

    @Test
    void aGameThatIsSavedAtAnyTickGoesOnAsOneThatNeverWas() throws IOException {
        Smithy untouched = another("");
        untouched.begin();
        game.begin();
        for (int tick = 0; tick < 60; tick++) {
            Smithy restored = another("");
            assertThat(dropped(restored.mapping.restore(restored.wits, game.mapping.save(game.wits))))
                    .isEmpty();
            Smithy reference = another("");
            reference.begin();
            reference.play(tick);
            assertThat(restored.play(60))
                    .as("saved at %d", tick)
                    .isEqualTo(reference.play(60))
                    .isNotEmpty();
            assertThat(game.play(1)).isEqualTo(untouched.play(1));
        }
    }

    @Test
    void aSaveFromACallbackBetweenTicksIsRefusedAsThat() {
        List<Throwable> refusals = new ArrayList<>();
        game.begin();
        game.wits.listen(new WitsListener() {
            @Override
            public void removed(Agent<?> agent) {
                refusals.add(catchThrowable(() -> game.mapping.save(game.wits)));
            }
        });

        game.wits.agents().list().get(0).remove();

        assertThat(refusals)
                .extracting(Throwable::getMessage)
                .containsExactly("saving and restoring are for between ticks, outside every callback");
    }

    @Test
    void aRuntimeInUseGoesBackToTheSaveAndSaysWhatItsAgentsAreDoing() throws IOException {
        game.begin();
        byte[] save = game.mapping.save(game.wits);
        List<String> expected = game.play(90);
        Restored restored = game.mapping.restore(game.wits, save);
        assertThat(game.log).noneMatch(line -> line.contains("cancelled"));
        game.log.clear();
        assertThat(restored.agents().get(2).explain())
                .contains("Di is doing Hammer, at ", "Forge (priority 1): chosen", "Safe: it is met");
        assertThat(restored.agents().get(0).backOffs()).isNotEmpty();
        assertThat(restored.agents().get(0).orders()).hasSize(1);
        assertThat(game.play(90)).isEqualTo(expected);
    }

    @Test
    void oneThatIsTakenOutGoesOnHoursLaterInAnotherRuntimeWithItsClaims() throws IOException {
        Agent<String> smith = game.hammering("Di");
        smith.order("Forge", null);
        byte[] save = game.mapping.takeOut(game.wits, smith);
        assertThat(game.log).containsExactly("Di stops hammering: ABORTED");
        assertThat(game.wits.agents().claims().count() + game.wits.timers().count())
                .isZero();

        Smithy zone = new Smithy(Smithy.settings().workers(0), "");
        zone.wits.tick(9000);
        Agent<?> moved = zone.mapping.restore(zone.wits, save).agents().get(0);
        assertThat(zone.wits.agents().claims().holders(zone.anvils.get(0))).containsExactly("Di");
        assertThat(zone.play(100))
                .startsWith("0 Di has hammered 1.25 at old anvil")
                .anyMatch(line -> line.endsWith("Forge: it is done"));
        assertThat(moved.get(zone.domain.counter("swords"))).isGreaterThanOrEqualTo(7);
    }

    @Test
    void aTargetThatIsGoneOrAnothersNowIsLost() throws IOException {
        byte[] save = game.mapping.takeOut(game.wits, game.hammering("Di"));
        game.wits.agents().claims().claim(game.anvils.get(0), "Bo");
        assertThat(dropped(game.mapping.restore(game.wits, save)))
                .containsExactly("Di, step Hammer: old anvil is claimed by [Bo]");

        Smithy later = another("");
        later.mapping.with(later.anvils.remove(0).name(), null);
        assertThat(dropped(later.mapping.restore(later.wits, save)))
                .containsExactly("Di, step Hammer: its target no longer exists");
        assertThat(later.play(12)).anyMatch(line -> line.endsWith("Di has hammered 0.25 at new anvil"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            additions         | true  |
            no mood           | true  | brain 'smith', fact 'mood': it no longer exists
            other moods       | true  | Di, 'mood = proud': that value no longer exists
            renamed step      | true  | Di, its plan from Quench on: that action no longer exists
            cheaper hammering | false | Di, step Hammer: it starts again, as its action has changed
            renamed goal      | false | Di, goal Forge: it no longer exists
            """)
    void afterAPatchWhatFitsGoesOnAndTheRestIsListed(String patch, boolean stepGoesOn, String loss) throws IOException {
        game.hammering("Di");
        Smithy patched = another(patch);
        Restored restored = patched.mapping.restore(patched.wits, game.mapping.save(game.wits));
        assertThat(dropped(restored)).isEqualTo(loss == null ? List.of() : List.of(loss));
        assertThat(patched.play(100).contains("0 Di has hammered 1.25 at old anvil"))
                .isEqualTo(stepGoesOn);
        assertThat(restored.agents().get(0).get(patched.domain.counter("swords")))
                .isGreaterThanOrEqualTo(7);
    }

    @Test
    void aValueThatNoLongerFitsIsListedOnce() throws IOException {
        game.hammering("Di");
        Smithy patched = another("fewer swords");
        assertThat(dropped(patched.mapping.restore(patched.wits, game.mapping.save(game.wits))))
                .containsExactly("Di, 'swords = 5': it is out of range now, and becomes 3");
    }

    @Test
    void savingRefusesWhatItCannotWriteByName() {
        Agent<String> smith = game.hammering("Di");
        game.mapping.with("old anvil", null);
        assertThatThrownBy(() -> game.mapping.takeOut(game.wits, smith))
                .isInstanceOf(SaveException.class)
                .hasMessage("cannot save Di, Hammer: the mapping has no id for the Place 'old anvil'");
        assertThat(smith.isRemoved()).isFalse();
        Agent<String> twin = game.wits.spawn(another("").brain, "Bo").named("Bo");
        assertThatThrownBy(() -> game.mapping.takeOut(game.wits, twin))
                .hasMessageContaining("Bo: the mapping finds another brain named 'smith'");
    }

    @Test
    void aStepWithUnsavedStateOrATicketStartsAgainAndNothingElseDoes() throws IOException {
        Domain.Builder chores = Domain.builder();
        Counter done = chores.counter("done", 0, 2);
        chores.action("Wait").effects(done.add(1));
        chores.goal("Finish").wants(done.atLeast(2));
        List<Ticket> tickets = new ArrayList<>();
        Brain<String> brain = Brain.<String>of(chores.build())
                .behaviour("Wait", run -> {
                    tickets.add(run.ticket());
                    return Status.WAITING;
                })
                .build();
        game.wits.spawn(brain, "Al").named("Al");
        game.play(4);
        tickets.remove(0).succeed();
        game.play(2);
        Restored restored = game.mapping.with(brain).restore(game.wits, game.mapping.save(game.wits));
        assertThat(dropped(restored)).containsExactly("Al, step Wait: it starts again, as it waited on a ticket");
        game.play(1);
        assertThat(restored.agents().get(0).currentPlan().orElseThrow().position())
                .isEqualTo(1);
        tickets.get(1).succeed();
        game.play(1);
        assertThat(restored.agents().get(0).get(done)).isEqualTo(2);
    }

    /** Agents that share long searches and a preparation that takes many ticks. */
    private static final class Economy {
        final List<String> log = new ArrayList<>();
        final NameMapping mapping = new NameMapping();
        final Wits wits;
        final Brain<String> brain;

        Economy(int kind, int workers) {
            wits = Smithy.settings()
                    .deterministic(9_000)
                    .workers(workers)
                    .planningMemoryBytes(9 << 20)
                    .build();
            Domain domain = kind < 0 ? Economies.merchant().build() : Economies.large(kind);
            BrainBuilder<String> builder = Brain.<String>of(domain).maxImprovementWork(150_000);
            domain.actions().stream()
                    .map(Action::behaviour)
                    .distinct()
                    .forEach(name -> builder.behaviour(name, run -> run.succeedAfter(0.6)));
            if (kind >= 0)
                builder.carry(who -> new double[] {0})
                        .pathCost("walk", ask -> new double[] {ask.action().index() % 7}, (action, place, carried) -> {
                            double cost = action.cost() + Math.abs(place[0] - carried[0]);
                            carried[0] = place[0];
                            return cost;
                        });
            brain = builder.build();
            mapping.with(brain);
        }

        void playUntil(long tick) {
            while (wits.clock().ticks() < tick) {
                if (wits.clock().ticks() % 7 == 0 && wits.agents().count() < 4) wits.spawn(brain, "someone");
                wits.tick(Smithy.DELTA);
                log.add(wits.agents().list().stream()
                        .map(agent -> agent.isPlanning() + " " + agent.currentPlan())
                        .toList()
                        .toString());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 1, 2})
    void searchesAndPreparationThatAreUnderWayEndOnTheSameTicks(int kind) throws IOException {
        Economy original = new Economy(kind, 0);
        Map<Integer, byte[]> saves = new TreeMap<>();
        for (int tick : new int[] {1, 2, 4, 9, 16, 23, 31, 47, 70}) {
            original.playUntil(tick);
            saves.put(tick, original.mapping.save(original.wits));
        }
        original.playUntil(120);
        assertThat(original.log.subList(0, 47))
                .filteredOn(line -> line.contains("true"))
                .hasSizeGreaterThan(20);
        for (int tick : saves.keySet()) {
            Economy restored = new Economy(kind, tick % 3);
            assertThat(dropped(restored.mapping.restore(restored.wits, saves.get(tick))))
                    .isEmpty();
            restored.playUntil(120);
            restored.wits.close();
            assertThat(restored.log).as("saved at %d", tick).isEqualTo(original.log.subList(tick, 120));
        }
    }

    @Test
    void outsideDeterministicModeAnAgentThatWasPlanningAsksAgain() throws IOException {
        game.wits.spawn(game.brain, "Al");
        game.play(1);
        Smithy other = new Smithy(Wits.builder().workers(0).planningBudgetMillis(Double.POSITIVE_INFINITY), "");
        other.mapping.restore(other.wits, game.mapping.save(game.wits));
        assertThat(other.play(3)).anyMatch(line -> line.endsWith("Al starts Fetch"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5, 14, 18})
    void aFrozenAgentHoldsItsStepClaimsAndTimersAlsoThroughASave(int after) throws IOException {
        Smithy reference = another("");
        reference.hammering("Di");
        reference.play(after);
        Agent<String> smith = game.hammering("Di");
        game.play(after);
        int claims = game.wits.agents().claims().count();
        smith.freeze();
        assertThat(game.play(200)).isEmpty();
        assertThat(smith.explain()).contains("It is frozen.");
        Smithy later = another("");
        Agent<?> restored = later.mapping
                .restore(later.wits, game.mapping.save(game.wits))
                .agents()
                .get(0);
        assertThat(later.play(50)).isEmpty();
        assertThat(later.wits.agents().claims().count()).isEqualTo(claims);
        restored.thaw();
        assertThat(later.play(30)).isEqualTo(reference.play(30)).isNotEmpty();
    }

    @Test
    void aBackOffDoesNotRunOutWhileItsAgentIsFrozen() {
        Agent<String> smith = game.hammering("Di").set(game.domain.flag("alarm"), true);
        while (smith.backOffs().isEmpty()) game.play(1);
        double until = smith.backOffs().get(0).untilSeconds();
        smith.freeze();
        game.play(40);
        smith.thaw();
        assertThat(smith.backOffs().get(0).untilSeconds()).isEqualTo(until + 10);
    }

    @Test
    void slowedAgentsPerformAndObserveSeldomInDifferentTicksWithTheSummedDelta() {
        Domain.Builder road = Domain.builder();
        Flag there = road.flag("there");
        road.action("Walk").effects(there.set());
        road.goal("Arrive").wants(there.isTrue());
        Map<Long, Integer> callsByTick = new TreeMap<>();
        Brain<double[]> brain = Brain.<double[]>of(road.build())
                .sense(there, walked -> walked[1]++ < 0)
                .behaviour("Walk", Behaviour.eachTick((run, delta) -> {
                    run.actor()[0] += delta;
                    callsByTick.merge(run.clock().ticks(), 1, Integer::sum);
                    return Status.RUNNING;
                }))
                .build();
        List<Agent<double[]>> agents = Stream.generate(() -> game.wits.spawn(brain, new double[2]))
                .limit(80)
                .toList();
        game.play(4);
        agents.forEach(agent -> Arrays.fill(agent.actor(), 0));
        agents.forEach(agent -> agent.tickEvery(2));
        callsByTick.clear();
        game.play(81);
        assertThat(callsByTick.values()).allMatch(calls -> calls >= 7 && calls <= 13);
        assertThat(agents).allMatch(agent -> agent.actor()[1] <= 11);
        agents.forEach(agent -> agent.tickEvery(0));
        game.play(1);
        assertThat(agents).allMatch(agent -> agent.actor()[0] == 82 * Smithy.DELTA);
    }

    /** These files were written by the first release of each format, and are never written again. */
    @Test
    void savesOfFormatOneStillOpen() throws IOException {
        Smithy whole = another("");
        Restored restored = whole.mapping.restore(whole.wits, kept("agents-1.save"));
        assertThat(dropped(restored)).isEmpty();
        assertThat(restored.agents()).extracting(Agent::actor).isEqualTo(List.of("Ada", "Bo", "Di", "Ed"));
        assertThat(restored.agents().get(0).orders().get(0).subject()).contains(whole.pile);
        assertThat(whole.wits.agents().count()).isEqualTo(5);
        assertThat(whole.play(1)).anyMatch(line -> line.startsWith("0 Di has hammered 1.5 at"));

        Smithy alone = another("");
        assertThat(dropped(alone.mapping.restore(alone.wits, kept("agent-1.save"))))
                .isEmpty();
        assertThat(alone.play(1)).singleElement().asString().startsWith("0 Di has hammered 1.5 at");
        assertThat(alone.wits.agents().list().get(0).get(alone.domain.choice("mood")))
                .isEqualTo("proud");
    }

    private static byte[] kept(String name) throws IOException {
        try (InputStream in = AgentSavesTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    @Test
    void noChangeToASaveBreaksTheRuntimeOrLeavesAnythingBehind() throws IOException {
        Agent<String> smith = game.begin();
        List<byte[]> saves = List.of(game.mapping.save(game.wits), game.mapping.takeOut(game.wits, smith));
        Random random = new Random(1);
        int runs = Integer.getInteger("wits.fuzzRuns", 3_000);
        int refused = 0;
        for (int run = 0; run < runs; run++) {
            byte[] save = saves.get(run % 4 == 0 ? 1 : 0).clone();
            for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
                int at = 12 + random.nextInt(save.length - 16);
                save[at] = (byte) (random.nextInt(4) == 0 ? random.nextInt() : save[at] ^ 8 << random.nextInt(4));
            }
            CRC32 checksum = new CRC32();
            checksum.update(save, 0, save.length - Integer.BYTES);
            ByteBuffer.wrap(save).putInt(save.length - Integer.BYTES, (int) checksum.getValue());
            // The game's own code may well throw, given a target of another class.
            Smithy target = new Smithy(Wits.builder().deterministic().workers(0).onError((where, thrown) -> {}), "");
            try {
                Restored restored = target.mapping.restore(target.wits, save);
                target.play(12);
                target.wits.agents().list().forEach(Agent::explain);
                restored.claims().forEach(claimed -> claimed.claim().release());
            } catch (SaveException refusal) {
                refused++;
            } catch (RuntimeException broken) {
                throw new AssertionError("run " + run, broken);
            }
            target.wits.close();
            assertThat(target.wits.agents().claims().count())
                    .as("claims of run %d", run)
                    .isZero();
            assertThat(target.wits.timers().count()).as("timers of run %d", run).isZero();
        }
        assertThat(refused).isBetween(runs / 20, runs * 9 / 10);
    }
}
