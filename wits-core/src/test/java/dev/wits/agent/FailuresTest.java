package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.domain.CostModel;
import dev.wits.tree.Nodes;
import dev.wits.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FailuresTest extends Camp {
    private final List<String> trees = new ArrayList<>(List.of("oak", "pine", "birch"));
    private final Target<Villager, String> tree = Target.nearest(ask -> trees, (who, name) -> name.length());
    private final List<String> tried = new ArrayList<>();

    private Status failAt(Run<Villager> run) {
        tried.add(run.target(String.class));
        return run.endAfter(40, Status.FAILURE);
    }

    @Test
    void targetsThatHaveFailedComeLastAndThenTakeTurns() {
        gather.requires(birdsong.isTrue());
        bind("Chop", this::failAt);
        spawn(brain().target("Chop", tree)).set(hasAxe, true);
        while (tried.size() < 7) tick();
        assertThat(tried).containsExactly("oak", "pine", "birch", "oak", "pine", "birch", "oak");
    }

    @Test
    void anotherWayComesFirstOnlyOnceEveryTargetHasBeenTried() {
        trees.add("willow");
        bind("Chop", this::failAt);
        Agent<Villager> agent = spawn(brain().target("Chop", tree)).set(hasAxe, true);
        tick(3000);
        assertThat(tried).containsExactly("oak", "pine", "birch", "willow", "oak");
        assertThat(remaining(agent)).containsExactly("Gather");
    }

    @Test
    void onlyBeingUnreachableBarsATargetForOtherActions() {
        trees.retainAll(List.of("oak"));
        Agent<Villager> agent = spawn(brain().mover(run -> Status.FAILURE)
                        .target("Chop", tree.within(1))
                        .target("Gather", tree))
                .set(hasAxe, true);
        tick(3);
        assertThat(villager.news()).isEmpty();
        assertThat(agent.explain())
                .contains("Gather is left out, as it failed a moment ago at oak, and is backed off until 5.1 s");
        assertThat(agent.backOffs())
                .contains(
                        new BackOff(villager, Optional.empty(), Optional.of("oak"), BackOff.Cause.UNREACHABLE, 1, 5.1));
    }

    @Test
    void theGameClearsBackOffsAndTheAgentTriesAgainAtOnce() {
        gather.requires(birdsong.isTrue());
        Agent<Villager> agent = chopping(brain().backOff(60, 60));
        finish("Chop", Status.FAILURE);
        wits.agents().clearBackOffs(backOff -> backOff.name().equals(Optional.of("Gather")));
        tick();
        assertThat(wits.agents().backOffs())
                .extracting(BackOff::name, BackOff::cause)
                .containsExactly(tuple(Optional.of("Chop"), BackOff.Cause.FAILED));
        agent.clearBackOffs();
        tick();
        assertThat(villager.news()).containsExactly("failure Chop", "start Chop");
        assertThat(agent.backOffs()).isEmpty();
    }

    @Test
    void aStepWithNoTargetThatFailsCountsAgainstItsSubject() {
        gather.requires(birdsong.isTrue());
        Agent<Villager> agent = chopping(brain().subject("Stock", tree));
        finish("Chop", Status.FAILURE);
        assertThat(agent.subject(String.class)).isEqualTo("pine");
        assertThat(villager.news()).containsExactly("failure Chop", "start Chop");
    }

    @Test
    void aTaskTurnsToOtherTargetsTooAndTheGameCanListAndClearThat() {
        wits.start(Tree.of(Nodes.action("Fell", tree.task(Behaviour.<Villager>succeed(), this::failAt))), villager);
        while (tried.size() < 3) tick();
        assertThat(wits.agents().backOffs())
                .extracting(BackOff::actor, backOff -> backOff.thing().orElseThrow())
                .containsExactly(tuple(villager, "oak"), tuple(villager, "pine"));
        wits.agents().clearBackOffs(backOff -> backOff.thing().equals(Optional.of("pine")));
        while (tried.size() < 4) tick();
        assertThat(tried).containsExactly("oak", "pine", "birch", "pine");
    }

    @Test
    void aTaskThatKeepsBeingAbortedOnATargetTriesAnother() {
        wits.start(
                Tree.of(Nodes.action("Fell", tree.task(Behaviour.<Villager>succeed(), this::failAt))
                        .timeLimit(1)),
                villager);
        while (tried.size() < 4) tick();
        assertThat(tried).containsExactly("oak", "oak", "oak", "pine");
    }

    @Test
    void aReportTellsNothingToPickFromAllClaimedAndByWhom() {
        trees.retainAll(List.of("oak"));
        Claims.Claim claim = wits.agents().claims().claim("oak", "Bob").orElseThrow();
        Agent<Villager> agent = spawn(brain().target("Chop", tree.claimed())
                        .target("Gather", Target.of(ask -> null))
                        .subject("Survive", tree.claimed()))
                .set(hasAxe, true)
                .set(wolf, true);
        tick();
        assertThat(agent.explain())
                .contains(
                        "Chop is left out, as all that it could pick is claimed, oak by Bob",
                        "Gather is left out, as it has no target to pick",
                        "there is no subject to pick; all that it could pick is claimed, oak by Bob");
        assertThat(decided(agent, "Survive").hindrance().orElseThrow().holders())
                .containsExactly("Bob");
        claim.release();
    }

    @Test
    void whatAnEarlierStepDropsIsPlannedForAgainThoughItWasOnceMissing() {
        gather.requires(birdsong.isTrue());
        trees.clear();
        Agent<Villager> agent = spawn(brain().target("Chop", tree)).set(hasAxe, true);
        tick();
        agent.set(hasAxe, false);
        tick(2);
        finish("TakeAxe", Status.SUCCESS);
        tick(2);
        assertThat(villager.news()).containsExactly("start TakeAxe", "success TakeAxe");
        agent.set(hasAxe, false);
        tick(40);
        assertThat(villager.news()).isEmpty();
        tick(30);
        assertThat(villager.news()).containsExactly("start TakeAxe");
    }

    @Test
    void aCostThatIsInfiniteOrATestThatThrowsForOneTargetLeavesTheOthers() {
        chop.costModel(CostModel.fromGame("path"));
        Agent<Villager> agent = chopping(brain().cost(
                        "path", ask -> ask.target(String.class).equals("pine") ? Double.POSITIVE_INFINITY : 1)
                .target("Chop", tree.lostWhen(name -> {
                    if (name.equals("oak")) throw new IllegalStateException("no trunk");
                    return false;
                })));
        assertThat(agent.currentPlan().orElseThrow().target()).contains("birch");
        assertThat(takeErrors()).containsExactly("villager 1, lostWhen of Chop: no trunk");
    }

    @Test
    void aTaskThatFailsInsideAStepCountsAgainstItsTargetAndNotTheStep() {
        behaviours.put(
                "Chop",
                Tree.<Villager>of(Nodes.action("Fell", tree.task(Behaviour.<Villager>succeed(), this::failAt)))
                        .asBehaviour());
        spawn(brain()).set(hasAxe, true);
        tick(900);
        assertThat(tried).containsExactly("oak", "pine", "birch");
        assertThat(villager.news()).isEmpty();
    }

    @Test
    void oneThatFailsLetsGoOfItsClaimedSubjectForAColleague() {
        gather.requires(birdsong.isTrue());
        trees.retainAll(List.of("oak"));
        Agent<Villager> agent = chopping(brain().subject("Stock", tree.claimed()));
        Agent<Villager> colleague = wits.spawn(agent.brain(), new Villager()).set(hasAxe, true);
        finish("Chop", Status.FAILURE);
        tick(2);
        assertThat(colleague.subject(String.class)).isEqualTo("oak");
    }

    @Test
    void aFailureIsForgottenAfterAnHour() {
        Agent<Villager> agent = chopping(brain().target("Chop", tree));
        finish("Chop", Status.FAILURE);
        assertThat(agent.backOffs()).hasSize(1);
        wits.tick(3601);
        assertThat(agent.backOffs()).isEmpty();
    }
}
