package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.domain.CostModel;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class StepsTest extends Camp {
    @Test
    void anAgentCarriesItsPlanOutAndOnlySuccessAppliesEffects() {
        Agent<Villager> agent = spawn(brain());
        tick(3);
        assertThat(agent.currentPlan().orElseThrow()).hasToString("Stock: [TakeAxe], Chop");
        assertThat(agent.get(hasAxe)).isFalse();
        finish("TakeAxe", Status.SUCCESS);
        assertThat(agent.get(hasAxe)).isTrue();
        finish("Chop", Status.FAILURE);
        assertThat(agent.get(wood)).isZero();
        finish("Gather", Status.SUCCESS);
        assertThat(agent.get(wood)).isEqualTo(1);
        assertThat(agent.currentGoal()).isEmpty();
        assertThat(villager.news())
                .containsExactly(
                        "start TakeAxe",
                        "success TakeAxe",
                        "start Chop",
                        "failure Chop",
                        "start Gather",
                        "success Gather");
    }

    @Test
    void eachAgentHasItsOwnBehaviourObjectAndKeepsIt() {
        List<Behaviour<Villager>> made = new ArrayList<>();
        behaviours.put("TakeAxe", () -> {
            made.add(new Scripted());
            return made.get(made.size() - 1);
        });
        Agent<Villager> first = spawn(brain());
        wits.spawn(first.brain(), new Villager());
        tick();
        first.suspend();
        first.resume();
        tick();
        assertThat(made).hasSize(2);
    }

    @Test
    void aStepThatWaitsForATimerIsNeverPerformed() {
        bind("Chop", new Scripted() {
            @Override
            public Status start(Run<Villager> run) {
                super.start(run);
                return run.succeedAfter(1);
            }
        });
        Agent<Villager> agent = chopping(brain());
        tick(9);
        assertThat(agent.get(wood)).isZero();
        tick();
        assertThat(agent.get(wood)).isEqualTo(1);
        assertThat(villager.performs).isZero();
    }

    @Test
    void aTicketFromAnotherThreadLandsInTheNextTickAndALateOneIsIgnored() throws Exception {
        List<Ticket> tickets = new ArrayList<>();
        bind("TakeAxe", run -> {
            tickets.add(run.ticket());
            return Status.WAITING;
        });
        Agent<Villager> agent = spawn(brain());
        tick();
        CompletableFuture.runAsync(tickets.get(0)::succeed).get();
        assertThat(agent.get(hasAxe)).isFalse();
        tick();
        tickets.get(0).fail();
        tick();
        assertThat(villager.news()).containsExactly("start Chop");
    }

    private List<Ticket> ticketsOfChop() {
        List<Ticket> tickets = new ArrayList<>();
        bind("Chop", new Scripted() {
            @Override
            public Status start(Run<Villager> run) {
                tickets.add(run.ticket());
                return super.start(run);
            }
        });
        return tickets;
    }

    @Test
    void aStepWhoseTicketIsOnItsWayIsNotTakenForBroken() {
        List<Ticket> tickets = ticketsOfChop();
        Agent<Villager> agent = chopping(brain());
        wits.timers().after(0, () -> {
            tickets.get(0).succeed();
            agent.set(hasAxe, false);
        });
        tick(2);
        assertThat(villager.news()).containsExactly("success Chop");
    }

    @Test
    void aTicketCompletedByAnotherThreadInMidTickChangesNothingInThatTick() {
        List<Ticket> tickets = ticketsOfChop();
        Agent<Villager> agent = chopping(brain());
        wits.timers().after(0, () -> {
            CompletableFuture.runAsync(tickets.get(0)::succeed).join();
            agent.set(hasAxe, false);
        });
        tick();
        assertThat(villager.news()).startsWith("aborted Chop");
    }

    @Test
    void preconditionsAreCheckedBeforeAStepIsPerformed() {
        Agent<Villager> agent = chopping(brain());
        agent.set(daylight, false);
        finish("Chop", Status.SUCCESS);
        assertThat(villager.performs).isZero();
        assertThat(villager.news()).containsExactly("aborted Chop", "start Gather");
    }

    @Test
    void availabilityIsCheckedWhenPlanningAndBeforeAStepIsPerformed() {
        AtomicBoolean sharp = new AtomicBoolean(true);
        Agent<Villager> agent = chopping(brain().available("Chop", ask -> sharp.get()));
        sharp.set(false);
        tick();
        assertThat(villager.performs).isZero();
        assertThat(villager.news()).containsExactly("aborted Chop", "start Gather");
        assertThat(decided(agent, "Stock").search().orElseThrow().unavailable())
                .isEqualTo(Map.of(domain().action("Chop"), Report.Unavailable.CHECK));
        sharp.set(true);
        tick();
        assertThat(villager.news()).containsExactly("aborted Gather", "start Chop");
    }

    @Test
    void aStepMayPayUpFront() {
        Flag fire = camp.flag("fire");
        camp.action("Light").requires(wood.atLeast(2)).effects(wood.subtract(2), fire.set());
        camp.goal("Warm").wants(fire.isTrue()).priority(20);
        AtomicInteger pile = new AtomicInteger(2);
        Agent<Villager> agent = spawn(brain().sense(wood, who -> pile.get()));
        tick();
        pile.set(0);
        tick(3);
        agent.set(hasAxe, true);
        tick(3);
        finish("Light", Status.SUCCESS);
        assertThat(villager.news()).startsWith("start Light", "success Light");
        assertThat(agent.get(fire)).isTrue();
    }

    @Test
    void aStepThatHasBecomeNeedlessIsDropped() {
        takeAxe.requires(hasAxe.isFalse());
        Agent<Villager> agent = spawn(brain());
        tick();
        agent.set(hasAxe, true);
        tick();
        assertThat(villager.news()).containsExactly("start TakeAxe", "aborted TakeAxe", "start Chop");
    }

    @Test
    void observingComesAfterTheStepSoOneThatUsedUpItsIngredientsSucceeds() {
        AtomicBoolean axe = new AtomicBoolean(true);
        bind("Chop", new Scripted() {
            @Override
            public Status perform(Run<Villager> run, double deltaSeconds) {
                axe.set(false);
                return Status.SUCCESS;
            }
        });
        chopping(brain().sense(hasAxe, who -> axe.get()));
        tick();
        assertThat(villager.news()).containsExactly("success Chop");
    }

    @Test
    void aStepThatIsStoppedFromItsOwnCallbackCommitsNoEffectsAndStopsAfterItReturns() {
        bind("Chop", new Scripted() {
            @Override
            public Status perform(Run<Villager> run, double deltaSeconds) {
                Step.of(run).agent().suspend();
                run.actor().history.add("returned");
                return Status.SUCCESS;
            }
        });
        Agent<Villager> agent = chopping(brain());
        tick();
        assertThat(villager.news()).containsExactly("returned", "aborted Chop");
        assertThat(agent.get(wood)).isZero();
    }

    @Test
    void anExceptionFailsOneStepNamesItAndLeavesOthersRunning() {
        bind("TakeAxe", new Scripted() {
            @Override
            public Status perform(Run<Villager> run, double deltaSeconds) {
                if (run.actor() == villager) throw new IllegalStateException("butterfingers");
                return Status.SUCCESS;
            }
        });
        Agent<Villager> clumsy = spawn(brain()).named("Ada");
        Agent<Villager> other = wits.spawn(clumsy.brain(), new Villager());
        tick(2);
        assertThat(takeErrors()).containsExactly("Ada, step TakeAxe: butterfingers");
        assertThat(villager.news()).containsExactly("start TakeAxe", "failure TakeAxe", "start Gather");
        assertThat(other.get(hasAxe)).isTrue();
    }

    @Test
    void closingStopsEveryRunningBehaviour() {
        Agent<Villager> agent = chopping(brain());
        wits.close();
        assertThat(villager.news()).containsExactly("aborted Chop");
        assertThatThrownBy(agent::requestReplan).hasMessageContaining("closed");
        assertThatThrownBy(() -> wits.spawn(agent.brain(), villager)).hasMessageContaining("closed");
    }

    @Test
    void actionsShareABehaviourThatReceivesTheirArguments() {
        takeAxe.behaviour("Fetch").with("item", "axe");
        bind(
                "Fetch",
                run -> Status.of(run.text("item").equals("axe") && run.name().equals("TakeAxe")));
        Agent<Villager> agent = spawn(brain());
        tick();
        assertThat(agent.get(hasAxe)).isTrue();
    }

    @Test
    void buildingListsEveryUnboundActionAndUnusedBinding() {
        camp.action("Dream");
        gather.costModel(CostModel.fromGame("distance"));
        BrainBuilder<Villager> brain = Brain.<Villager>of(domain())
                .instant("TakeAxe", "Gather", "Flee", "Chopp")
                .priority("Stok", ask -> 1)
                .target("Flee", Target.<Villager, String>of(ask -> "camp").within(1));
        assertThatThrownBy(brain::build)
                .hasMessageContainingAll(
                        "action 'Chop' has no behaviour",
                        "nothing uses behaviour(\"Chopp\")",
                        "did you mean 'Stock'",
                        "has no mover",
                        "nothing supplies cost model 'distance'")
                .hasMessageNotContaining("Dream");
    }

    @Test
    void misuseThrowsAtTheCall() {
        Flag foreign = Domain.builder().flag("wolf");
        assertThatThrownBy(() -> brain().sense(foreign, who -> true)).hasMessageContaining("another domain");
        assertThatThrownBy(() -> brain().instant("Chop")).hasMessageContaining("given twice");
        bind("Chop", new Scripted() {
            @Override
            public void stop(Run<Villager> run, Ending ending) {
                tick();
            }
        });
        Agent<Villager> agent = chopping(brain());
        assertThatThrownBy(() -> agent.set(foreign, true)).hasMessageContaining("another domain");
        wits.post(() -> CompletableFuture.runAsync(agent::suspend).join());
        tick();
        assertThat(takeErrors()).singleElement().asString().contains("use post(Runnable)");
        agent.suspend();
        assertThat(takeErrors()).singleElement().asString().contains("tick was called from inside");
    }

    @Test
    void aRunThatACallbackKeptCannotEndTheNextStep() {
        List<Run<Villager>> kept = new ArrayList<>();
        bind("TakeAxe", run -> Status.of(kept.add(run)));
        Agent<Villager> agent = spawn(brain());
        tick(2);
        assertThat(villager.news()).containsExactly("start Chop");
        Run<Villager> stale = kept.get(0);
        assertThatThrownBy(stale::ticket).hasMessageContaining("only in start or perform");
        assertThatThrownBy(() -> stale.succeedAfter(0)).hasMessageContaining("only in start or perform");
        tick(2);
        assertThat(villager.news()).isEmpty();
        agent.suspend();
        assertThatThrownBy(() -> Step.of(stale).claim("apple")).hasMessageContaining("this run is over");
    }
}
