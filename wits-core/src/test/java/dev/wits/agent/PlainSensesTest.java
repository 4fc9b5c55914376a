package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Wits;
import dev.wits.WitsListener;
import dev.wits.blackboard.Subscription;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Agents that observe in each tick, with brains whose providers are all plain functions. */
class PlainSensesTest {
    private static final int FLAGS = 20;

    private static final class Body {
        final int senses;
        final boolean[] truth = new boolean[FLAGS];
        final boolean[] throwing = new boolean[FLAGS];
        final boolean[] lastSaid = new boolean[FLAGS];

        Body(int senses) {
            this.senses = senses;
        }
    }

    private record Call(Body body, int sense) {}

    private final List<Call> calls = new ArrayList<>();
    private final List<Throwable> errors = new ArrayList<>();
    private final Domain.Builder builder = Domain.builder();
    private final List<Flag> flags =
            IntStream.range(0, FLAGS).mapToObj(i -> builder.flag("f" + i)).toList();
    private final Domain domain = builder.build();
    private final Wits wits = Wits.builder()
            .workers(0)
            .onError((where, thrown) -> errors.add(thrown))
            .build();

    @AfterEach
    void close() {
        wits.close();
    }

    private Brain<Body> brainWith(int senses) {
        BrainBuilder<Body> brain = Brain.of(domain);
        IntStream.range(0, senses)
                .forEach(i -> brain.sense(flags.get(i), body -> {
                    calls.add(new Call(body, i));
                    if (body.throwing[i]) throw new IllegalStateException();
                    body.lastSaid[i] = body.truth[i];
                    return body.truth[i];
                }));
        return brain.build();
    }

    @Test
    void eachSenseIsAskedOnceInOrderAndItsFlagKeepsItsLastAnswer() {
        Random random = new Random(1);
        List<Brain<Body>> brains =
                IntStream.rangeClosed(0, FLAGS).mapToObj(this::brainWith).toList();
        List<Agent<Body>> agents = new ArrayList<>();
        for (int row = 0; row < 2 * FLAGS; row++) {
            int senses = 1 + row % FLAGS;
            for (int i = random.nextInt(4); i >= 0; i--) agents.add(wits.spawn(brains.get(senses), new Body(senses)));
        }
        wits.tick(0.1);
        for (int tick = 0; tick < 100; tick++) {
            List<Call> expected = new ArrayList<>();
            for (Agent<Body> agent : agents) {
                Body body = agent.actor();
                for (int i = 0; i < body.senses; i++) {
                    body.truth[i] ^= random.nextInt(30) == 0;
                    body.throwing[i] = random.nextInt(40) == 0;
                    expected.add(new Call(body, i));
                }
            }
            calls.clear();
            errors.clear();

            wits.tick(0.1);

            assertThat(calls).isEqualTo(expected);
            assertThat(errors).hasSize((int) expected.stream()
                    .filter(call -> call.body.throwing[call.sense])
                    .count());
            assertThat(agents)
                    .allMatch(agent -> IntStream.range(0, FLAGS)
                            .allMatch(i -> agent.get(flags.get(i)) == agent.actor().lastSaid[i]));
        }
    }

    /** Has the agent's first sense change in the next tick, and the game act on that, in the middle of the pass. */
    private void onNextChangeOf(Agent<Body> agent, Runnable reaction) {
        agent.watch();
        agent.actor().truth[0] ^= true;
        wits.listen(new WitsListener() {
            @Override
            public void factChanged(Agent<?> changed, Fact fact, int before, int after) {
                if (fact.name().equals("f0")) reaction.run();
            }
        });
    }

    @Test
    void aChangeToTheWorldInAPassReachesTheLaterAgentsAtOnce() {
        Flag night = flags.get(1);
        wits.agents().addProvider(Provider.shared(out -> {}, night));
        Brain<Body> brain = brainWith(1);
        Agent<Body> first = wits.spawn(brain, new Body(1));
        Agent<Body> second = wits.spawn(brain, new Body(1));
        wits.tick(0.1);
        WorldProvider dark = wits.agents().addProvider(Provider.shared(out -> out.set(night, true), night));
        onNextChangeOf(first, dark::remove);
        wits.tick(0.1);
        assertThat(List.of(first.get(night), second.get(night))).containsExactly(true, false);

        wits.agents().addProvider(Provider.shared(out -> out.set(night, true), night));
        wits.tick(0.1);

        assertThat(second.get(night)).isTrue();
    }

    @Test
    void aRefreshFromAListenerDoesNotObserveWithinTheObservation() {
        Agent<Body> agent = wits.spawn(brainWith(1), new Body(1));
        wits.tick(0.1);
        onNextChangeOf(agent, agent::refresh);
        calls.clear();

        wits.tick(0.1);

        assertThat(calls).hasSize(1);
    }

    @Test
    void anAgentThatAListenerGivesAProviderStillHasItsActionsChecked() {
        Domain.Builder chores = Domain.builder();
        Flag first = chores.flag("f0");
        chores.action("Rest");
        Flag other = chores.flag("other");
        List<Inquiry<Body>> checks = new ArrayList<>();
        Agent<Body> agent = wits.spawn(
                Brain.<Body>of(chores.build())
                        .sense(first, body -> body.truth[0])
                        .instant("Rest")
                        .available("Rest", checks::add)
                        .build(),
                new Body(1));
        wits.tick(0.1);
        onNextChangeOf(agent, () -> agent.addProvider(Provider.flag(other, body -> true)));
        checks.clear();

        wits.tick(0.1);

        assertThat(checks).hasSize(1);
        assertThatThrownBy(() -> checks.get(0).isFree("bed")).hasMessageContaining("this inquiry is over");
        wits.tick(0.1);
        assertThat(agent.get(other)).isTrue();
    }

    @Test
    void aFactFallsToZeroOnceItsProviderHasGoneEvenIfThatNeverChangedIt() {
        Flag night = flags.get(1);
        Agent<Body> agent = wits.spawn(brainWith(1), new Body(1));
        wits.agents().addProvider(Provider.shared(out -> {}, flags.get(2)));
        agent.set(night, true);
        wits.tick(0.1);
        WorldProvider dark = wits.agents().addProvider(Provider.flag(night, anyone -> true));
        agent.refresh();
        dark.remove();

        wits.tick(0.1);

        assertThat(agent.get(night)).isFalse();
    }

    @Test
    void oneWhoseOnlyProviderHasGoneAsksNothing() {
        Agent<Body> leaver = wits.spawn(brainWith(1), new Body(1));
        Agent<Body> agent = wits.spawn(brainWith(0), new Body(0));
        Subscription own = agent.addProvider(Provider.<Body>flag(flags.get(0), body -> calls.add(new Call(body, 0))));
        own.cancel();
        leaver.remove();
        calls.clear();

        for (int i = 0; i < 3; i++) wits.tick(0.1);

        assertThat(calls).isEmpty();
        assertThat(errors).isEmpty();
    }
}
