package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Status;
import dev.wits.domain.Action;
import dev.wits.domain.Choice;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import dev.wits.internal.access.Internals;
import dev.wits.tree.Nodes;
import dev.wits.tree.Tree;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ReloadTest extends Camp {
    private final Choice<String> place = camp.choice("place", "camp", "forest", "river");

    /** The camp's domain as a file might have it after an edit: in another order, and with its parts open to change. */
    private static final class EditedDomain {
        final Domain.Builder builder = Domain.builder();
        final Flag rain = builder.flag("rain", true);
        final Counter wood = builder.counter("wood", 0, 20);
        final Flag wolf = builder.flag("wolf");
        final Flag canRun = builder.flag("can_run", true);
        final Flag daylight = builder.flag("daylight", true);
        final Flag hasAxe = builder.flag("has_axe");
        final Action.Builder chop = builder.action("Chop")
                .requires(daylight.isTrue(), hasAxe.isTrue())
                .effects(wood.add(1));

        EditedDomain() {
            builder.action("Flee").requires(canRun.isTrue()).effects(wolf.clear());
            builder.action("Gather").cost(9).effects(wood.add(1));
            builder.action("TakeAxe").effects(hasAxe.set());
            builder.goal("Survive").wants(wolf.isFalse()).priority(100);
            builder.goal("Stock").wants(wood.atLeast(2));
        }

        Domain build() {
            builder.flag("birdsong");
            builder.choice("place", "river", "camp", "forest");
            return builder.build();
        }
    }

    @Test
    void aReloadKeepsFactsByNameAndAStepWhoseActionIsUnchanged() {
        Agent<Villager> agent = chopping(brain()).set(birdsong, true);
        EditedDomain next = new EditedDomain();
        assertThat(wits.agents().replace(domain(), next.build())).isEmpty();
        assertThat(List.of(agent.get(next.hasAxe), agent.get(birdsong), agent.get(next.rain)))
                .containsOnly(true);
        tick();
        assertThat(villager.news()).isEmpty();
        assertThat(remaining(agent)).containsExactly("Chop", "Chop");
        finish("Chop", Status.SUCCESS);
        assertThat(agent.get(wood)).isEqualTo(1);
    }

    @Test
    void aStepWhoseActionChangedIsStopped() {
        chopping(brain());
        EditedDomain next = new EditedDomain();
        next.chop.requires(next.rain.isTrue());
        wits.agents().replace(domain(), next.build());
        tick();
        assertThat(villager.news()).containsExactly("aborted Chop", "start Chop");
    }

    @Test
    void handlesStayGoodThroughReloadsThatReorderValuesAndWidenRanges() {
        AtomicBoolean seen = new AtomicBoolean();
        Agent<Villager> agent = chopping(brain().sense(wolf, who -> seen.get())).set(place, "forest");
        Domain second = new EditedDomain().build();
        wits.agents().replace(domain(), second);
        wits.agents().replace(second, new EditedDomain().build());
        assertThat(agent.get(place)).isEqualTo("forest");
        assertThat(agent.satisfies(place.is("forest"))).isTrue();
        assertThat(agent.set(place, "river").get(agent.domain().choice("place")))
                .isEqualTo("river");
        assertThat(agent.copy().apply(place.set("camp")).get(second.choice("place")))
                .isEqualTo("camp");
        assertThat(agent.set(wood, 15).apply(wood.add(2)).get(wood)).isEqualTo(17);
        assertThat(agent.setAll(domain().start().set(place, "forest")).get(place))
                .isEqualTo("forest");
        wits.agents().addProvider(Provider.choice(place, who -> "camp"));
        seen.set(true);
        tick();
        assertThat(agent.get(place)).isEqualTo("camp");
        assertThat(goalOf(agent)).isEqualTo("Survive");
    }

    @Test
    void agentsSpawnedAfterAReloadHaveTheNewDomainWhicheverBrainOfItTheyHave() {
        Domain next = new EditedDomain().build();
        wits.agents().replace(domain(), next);
        Agent<Villager> agent = spawn(brain()).set(wolf, true);
        assertThat(agent.domain()).isSameAs(next);
        assertThat(wits.agents().domains()).containsExactly(next);
    }

    @Test
    void aReloadThatRemovesOrRetypesAHeldFactIsRefusedAndChangesNothing() {
        Agent<Villager> agent = chopping(brain());
        EditedDomain next = new EditedDomain();
        next.builder.choice("place", "camp", "forest");
        Domain lacking = next.builder.build();
        assertThatThrownBy(() -> wits.agents().replace(domain(), lacking))
                .hasMessageContainingAll(
                        "'birdsong', which would be removed", "'place', which would lose the value 'river'");
        EditedDomain retyped = new EditedDomain();
        retyped.builder.counter("birdsong", 0, 3);
        assertThatThrownBy(() -> wits.agents().replace(domain(), retyped.builder.build()))
                .hasMessageContaining("would become a counter");
        assertThat(agent.domain()).isSameAs(domain());
    }

    @Test
    void aFactThatTheGameNeverAskedForMayGo() {
        camp.flag("unused");
        camp.flag("asked_for");
        Internals.releaseHandles(camp);
        Agent<Villager> agent = chopping(brain());
        Flag asked = domain().flag("asked_for");
        assertThatThrownBy(() -> wits.agents().replace(domain(), new EditedDomain().build()))
                .hasMessageContaining("asked_for")
                .hasMessageNotContaining("unused");
        EditedDomain next = new EditedDomain();
        next.builder.flag("asked_for", true);
        wits.agents().replace(domain(), next.build());
        assertThat(agent.get(asked)).isFalse();
    }

    @Test
    void anActionThatAReloadBringsWithoutABehaviourIsUnavailableWithAWarning() {
        Agent<Villager> agent = chopping(brain());
        EditedDomain next = new EditedDomain();
        next.builder.action("Conjure").cost(0).effects(next.wood.add(5));
        assertThat(wits.agents().replace(domain(), next.build()))
                .singleElement()
                .asString()
                .contains("'Conjure'");
        tick();
        assertThat(remaining(agent)).containsExactly("Chop", "Chop");
        assertThat(agent.explain()).contains("Conjure is left out, as it has no behaviour");
    }

    @Test
    void aReloadFromACallbackLandsWhenTheTickEndsAndDropsOlderSearches() {
        planOnHeldWorkers();
        Agent<Villager> agent = spawn(brain());
        tick();
        Domain next = new EditedDomain().build();
        wits.timers().after(0, () -> wits.agents().replace(domain(), next));
        answer();
        assertThat(agent.domain()).isSameAs(next);
        for (int i = 0; i < 4; i++) answer();
        assertThat(agent.currentPlan().orElseThrow().steps())
                .allMatch(next.actions()::contains)
                .hasSize(3);
    }

    @Test
    void oneAgentCanSwitchToAnotherBrainLikewise() {
        Agent<Villager> agent = chopping(brain()).set(place, "river");
        Agent<Villager> other = wits.spawn(agent.brain(), new Villager());
        EditedDomain next = new EditedDomain();
        agent.switchTo(brainOf(next.build()).build());
        tick();
        assertThat(villager.news()).isEmpty();
        assertThat(remaining(agent)).containsExactly("Chop", "Chop");
        assertThat(agent.get(place)).isEqualTo("river");
        assertThat(agent.get(next.rain)).isTrue();
        assertThat(other.domain()).isSameAs(domain());
    }

    private enum Weather {
        SUN,
        RAIN,
        SNOW
    }

    private static Domain weather(String... values) {
        Domain.Builder sky = Domain.builder();
        sky.choice("weather", values);
        Internals.releaseHandles(sky);
        return sky.build();
    }

    @Test
    void aHeldChoiceMayGainValuesWhichItsOlderHandlesRead() {
        Domain first = weather("sun", "rain");
        Choice<String> text = first.choice("weather");
        Choice<Weather> constant = first.choice("weather", Weather.values());
        Agent<Villager> agent = spawn(brainOf(first));
        Domain next = weather("snow", "sun", "rain");
        wits.agents().replace(first, next);
        assertThat(agent.get(constant)).isEqualTo(Weather.SUN);
        agent.set(next.choice("weather"), "snow");
        assertThat(agent.get(text)).isEqualTo("snow");
        assertThat(agent.copy().get(constant)).isEqualTo(Weather.SNOW);
        assertThat(agent.satisfies(text.is("sun"))).isFalse();
        assertThat(agent.satisfies(text.isNot("sun"))).isTrue();
        assertThatThrownBy(() -> wits.agents().replace(first, weather("snow", "sun", "rain", "fog")))
                .hasMessageContaining("gain the value 'fog', for which its enum has no constant");
    }

    @Test
    void reloadsLeaveNoOldDomainBehindAndHandlesThatAreKeptStayGood() {
        Agent<Villager> agent = chopping(brain());
        List<WeakReference<Object>> gone = new ArrayList<>();
        Flag kept = null;
        for (int i = 0; i < 10; i++) {
            wits.agents().replace(agent.domain(), new EditedDomain().build());
            tick(2);
            if (i == 0) kept = agent.domain().flag("has_axe");
            else if (i < 8) gone.add(new WeakReference<>(agent.domain().flag("rain")));
        }
        System.gc();
        assertThat(gone).allMatch(handle -> handle.refersTo(null));
        assertThat(List.of(agent.get(kept), agent.get(hasAxe))).containsOnly(true);
    }

    @Test
    void aBrainThatNobodyUsesIsFreedAndOneThatComesBackHasTheRunningDomain() {
        Brain<Villager> staying = chopping(brain()).brain();
        Brain<Villager> returning = brain().build();
        wits.spawn(returning, new Villager()).remove();
        Domain next = new EditedDomain().build();
        wits.agents().replace(domain(), next);
        List<WeakReference<Object>> gone = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            Agent<Villager> mob = wits.spawn(brainOf(new EditedDomain().build()).build(), new Villager());
            tick(2);
            if (i < 100) gone.add(new WeakReference<>(mob.domain()));
            if (i % 2 == 0) mob.switchTo(staying);
            else mob.remove();
        }
        System.gc();
        assertThat(gone).allMatch(domain -> domain.refersTo(null));
        assertThat(wits.spawn(returning, new Villager()).domain()).isSameAs(next);
        wits.agents().addProvider(Provider.flag(wolf, who -> true));
        tick();
        assertThat(villager.news()).containsExactly("aborted Chop", "start Flee");
    }

    @Test
    void aStepThatOutlivesASwitchOfBrainsIsStoppedByTheBehaviourThatStartedIt() {
        Agent<Villager> agent = chopping(brain());
        bind("Chop", run -> {
            villager.history.add("the new Chop");
            return Status.WAITING;
        });
        agent.switchTo(brain().build());
        tick();
        finish("Chop", Status.SUCCESS);
        agent.set(wood, 0);
        tick();
        assertThat(villager.news()).containsExactly("success Chop", "the new Chop");
    }

    @Test
    void aRunningStepOutlivesASwitchBetweenSharedAndOwnBehaviours() {
        Domain.Builder chores = Domain.builder();
        chores.action("Sweep");
        chores.goal("Tidy").does("Sweep");
        Domain domain = chores.build();
        List<String> calls = new ArrayList<>();
        Function<String, Behaviour<Villager>> sweep = name -> Behaviour.eachTick((run, delta) -> {
            calls.add(name);
            return Status.RUNNING;
        });
        Supplier<Behaviour<Villager>> maker = () -> {
            calls.add("made");
            return sweep.apply("own");
        };
        Brain<Villager> own =
                Brain.<Villager>of(domain).behaviour("Sweep", maker).build();
        Brain<Villager> shared = Brain.<Villager>of(domain)
                .behaviour("Sweep", sweep.apply("shared"))
                .build();
        Agent<Villager> first = wits.spawn(shared, new Villager());
        Agent<Villager> second = wits.spawn(own, new Villager());
        tick(5);
        calls.clear();

        first.switchTo(own);
        second.switchTo(shared);
        tick();

        assertThat(calls).containsExactly("shared", "own");
    }

    @Test
    void theTimersLetGoOfAgentsAndInstancesThatAreOver() {
        bind("TakeAxe", run -> run.succeedAfter(1_000));
        Brain<Villager> brain = brain().build();
        Tree<Villager> tree = Tree.of(Nodes.<Villager>action("Sleep", run -> run.succeedAfter(1_000)));
        wits.spawn(brain, new Villager());
        wits.start(tree, new Villager());
        tick(2);
        assertThat(wits.timers().count()).isEqualTo(2);
        List<WeakReference<Object>> gone = List.of(
                new WeakReference<>(wits.agents().list().get(0)),
                new WeakReference<>(wits.trees().instances().get(0)));
        wits.agents().list().get(0).remove();
        wits.trees().instances().get(0).stop();
        tick();
        System.gc();
        assertThat(gone).allMatch(character -> character.refersTo(null));
    }
}
