package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.domain.CostModel;
import dev.wits.tree.Nodes;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeInstance;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TargetsTest extends Camp {
    private final List<String> trees = new ArrayList<>(List.of("oak", "birch"));
    private final Target<Villager, String> tree = Target.<Villager, String>nearest(
                    ask -> trees, (who, name) -> name.length())
            .within(2);

    /** Arrives, or gives up, when its villager has an answer for "walk". */
    static final class Walk implements Behaviour<Villager> {
        @Override
        public Status start(Run<Villager> run) {
            run.actor().history.add("walk to " + run.target(String.class) + " within " + (int) run.range());
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<Villager> run, double deltaSeconds) {
            return Objects.requireNonNullElse(run.actor().answers.remove("walk"), Status.RUNNING);
        }

        @Override
        public void stop(Run<Villager> run, Ending ending) {
            run.actor().history.add("walk " + ending.name().toLowerCase(Locale.ROOT));
        }
    }

    private Agent<Villager> woodcutter(Target<Villager, String> target) {
        return spawn(brain().mover(Walk::new).target("Chop", target)).set(hasAxe, true);
    }

    private Agent<Villager> another(Agent<Villager> like) {
        return wits.spawn(like.brain(), new Villager()).setAll(like);
    }

    private static Object targetOf(Agent<?> agent) {
        return agent.currentPlan().flatMap(Plan::target).orElse("none");
    }

    @Test
    void aStepPicksOnceMovesAndThenStartsItsOwnBehaviour() {
        Agent<Villager> agent = woodcutter(tree);
        tick();
        trees.add("yw");
        agent.requestReplan();
        tick();
        assertThat(agent.currentPlan().orElseThrow().moving()).isTrue();
        finish("walk", Status.SUCCESS);
        assertThat(villager.news()).containsExactly("walk to oak within 2", "walk success", "start Chop");
        assertThat(targetOf(agent)).isEqualTo("oak");
    }

    @Test
    void theMoversTimerEndsTheWalkAndNotTheStep() {
        Agent<Villager> agent = spawn(
                        brain().mover(run -> run.succeedAfter(0.5)).target("Chop", tree))
                .set(hasAxe, true);
        tick(20);
        assertThat(villager.news()).containsExactly("start Chop");
        assertThat(agent.get(wood)).isZero();
    }

    @Test
    void havingNothingToPickRulesAnActionOutOnlyIfItsPreconditionsHold() {
        trees.clear();
        Agent<Villager> armed = woodcutter(tree);
        Agent<Villager> unarmed = another(armed).set(hasAxe, false);
        tick();
        assertThat(remaining(armed)).containsExactly("Gather");
        assertThat(remaining(unarmed)).containsExactly("TakeAxe", "Chop");
    }

    @Test
    void aTargetThatCannotBeReachedIsLeftOutInsteadOfTheAction() {
        woodcutter(tree);
        tick();
        finish("walk", Status.FAILURE);
        finish("walk", Status.FAILURE);
        assertThat(villager.news())
                .containsExactly(
                        "walk to oak within 2",
                        "walk failure",
                        "walk to birch within 2",
                        "walk failure",
                        "start Gather");
    }

    @Test
    void aTargetIsLeftOutOnlyForAWhile() {
        gather.requires(birdsong.isTrue());
        trees.remove("birch");
        Agent<Villager> agent = woodcutter(tree);
        tick();
        finish("walk", Status.FAILURE);
        tick(49);
        assertThat(targetOf(agent)).isEqualTo("none");
        tick();
        assertThat(targetOf(agent)).isEqualTo("oak");
    }

    @Test
    void aLostTargetFailsEvenAStepThatWaits() {
        Set<String> felled = new HashSet<>();
        bind("Chop", run -> run.succeedAfter(10));
        Agent<Villager> agent = woodcutter(tree.lostWhen(felled::contains));
        tick();
        finish("walk", Status.SUCCESS);
        tick(3);
        felled.add("oak");
        tick();
        assertThat(targetOf(agent)).isEqualTo("birch");
    }

    @Test
    void aBehaviourCanBlameItsTarget() {
        bind("Chop", run -> Step.of(run).targetLost());
        Agent<Villager> agent = woodcutter(tree);
        tick();
        finish("walk", Status.SUCCESS);
        assertThat(targetOf(agent)).isEqualTo("birch");
    }

    @Test
    void twoWorkersNeverWalkToOneTreeAndAWaiterStartsWhenAClaimEnds() {
        gather.requires(birdsong.isTrue());
        Agent<Villager> first = woodcutter(tree.claimed());
        Agent<Villager> second = another(first);
        tick();
        Agent<Villager> third = another(first);
        tick();
        assertThat(Stream.of(first, second, third).map(TargetsTest::targetOf)).containsExactly("oak", "birch", "none");
        second.remove();
        tick();
        assertThat(targetOf(third)).isEqualTo("birch");
    }

    @Test
    void aClaimCanBeForSeveralHolders() {
        Agent<Villager> first = woodcutter(tree.claimed(2));
        List<Agent<Villager>> all = List.of(first, another(first), another(first));
        tick();
        assertThat(all.stream().map(TargetsTest::targetOf)).containsExactly("oak", "oak", "birch");
    }

    @Test
    void aClaimEndsWithItsStepOrIfAskedWithThePlan() {
        bind("TakeAxe", new Scripted() {
            @Override
            public Status start(Run<Villager> run) {
                Step.of(run).claim("rack");
                return super.start(run);
            }
        });
        spawn(brain().target(
                        "TakeAxe", Target.<Villager, String>of(ask -> "axe").untilPlanEnds()));
        Claims claims = wits.agents().claims();
        tick();
        assertThat(claims.holders("rack")).containsExactly(villager);
        finish("TakeAxe", Status.SUCCESS);
        assertThat(claims.holders("rack")).isEmpty();
        assertThat(claims.holders("axe")).containsExactly(villager);
        finish("Chop", Status.SUCCESS);
        assertThat(claims.count()).isZero();
    }

    @Test
    void theGamesOwnClaimsCountAndEndEvenIfTheThingHasChangedItsHash() {
        Claims claims = wits.agents().claims();
        Claims.Claim oak = claims.claim("oak", "the player").orElseThrow();
        Agent<Villager> agent = woodcutter(tree.claimed());
        tick();
        assertThat(targetOf(agent)).isEqualTo("birch");
        oak.release();
        oak.release();
        List<String> pile = new ArrayList<>();
        Claims.Claim onPile = claims.claim(pile, "the player").orElseThrow();
        pile.add("log");
        onPile.release();
        pile.clear();
        assertThat(claims.count()).isEqualTo(1);
        assertThat(claims.isFree(pile, "another", 1)).isTrue();
    }

    @Test
    void aSubjectIsClaimedReachesTargetsCostsAndProvidersAndLastsUntilTheGoalEnds() {
        chop.costModel(CostModel.fromGame("girth"));
        gather.requires(birdsong.isTrue());
        Set<String> felled = new HashSet<>();
        Agent<Villager> agent = spawn(brain().subject("Stock", tree.claimed().lostWhen(felled::contains))
                .target("Chop", Target.subject(String.class))
                .cost("girth", ask -> ask.subject(String.class).length())
                .provider(Provider.of((who, out) -> out.set(hasAxe, "oak".equals(out.subject(String.class))), hasAxe)));
        tick();
        assertThat(agent.currentPlan().orElseThrow().stepCosts()).containsExactly(3.0);
        assertThat(searches()).isEqualTo(1);
        trees.add("yw");
        agent.requestReplan();
        tick();
        assertThat(agent.subject(String.class)).isEqualTo("oak");
        Claims claims = wits.agents().claims();
        List<Claims.Claim> others = trees.stream()
                .filter(other -> !other.equals("oak"))
                .map(other -> claims.claim(other, "the player").orElseThrow())
                .toList();
        finish("Chop", Status.FAILURE);
        tick(10);
        others.forEach(Claims.Claim::release);
        assertThat(villager.news()).containsExactly("start Chop", "failure Chop", "start Chop");
        assertThat(targetOf(agent)).isEqualTo("oak");
        assertThat(claims.holders("oak")).containsExactly(villager);
        felled.add("oak");
        tick();
        assertThat(agent.subject(String.class)).isEqualTo("yw");
        assertThat(remaining(agent)).containsExactly("TakeAxe", "Chop");
        agent.set(wood, 1);
        tick();
        assertThat(wits.agents().claims().count()).isZero();
    }

    @Test
    void aGoalWithNoSubjectWaitsForOneAndOneWithoutAPlanGivesWayToTheNext() {
        trees.clear();
        gather.requires(birdsong.isTrue());
        Agent<Villager> agent = spawn(brain().subject("Stock", tree)
                .available("Chop", ask -> "birch".equals(ask.subject(String.class))));
        tick();
        assertThat(decided(agent, "Stock").verdict()).isEqualTo(Report.Verdict.NO_SUBJECT);
        trees.addAll(List.of("oak", "birch"));
        tick(21);
        assertThat(agent.subject(String.class)).isEqualTo("birch");
        assertThat(villager.news()).containsExactly("start TakeAxe");
    }

    @Test
    void aTreesTaskUsesTheSameTargetsMoverAndClaims() {
        Villager guard = new Villager();
        TreeInstance<Villager> instance =
                wits.start(Tree.of(Nodes.action("Prune", tree.claimed().task(Walk::new, Scripted::new))), guard);
        tick();
        Agent<Villager> agent = woodcutter(tree.claimed());
        guard.answers.put("walk", Status.SUCCESS);
        tick();
        assertThat(targetOf(agent)).isEqualTo("birch");
        instance.stop();
        assertThat(guard.news())
                .containsExactly("walk to oak within 2", "walk success", "start Prune", "aborted Prune");
        assertThat(wits.agents().claims().holders("oak")).isEmpty();
    }

    @Test
    void aTaskTriesAnotherTargetAfterOneThatItCouldNotReach() {
        wits.start(Tree.of(Nodes.action("Prune", tree.task(Walk::new, Scripted::new))), villager);
        tick();
        finish("walk", Status.FAILURE);
        tick();
        assertThat(villager.news()).containsExactly("walk to oak within 2", "walk failure", "walk to birch within 2");
    }

    @Test
    void aMoverATargetAndABehaviourForASuperclassServeBrainsAndTasks() {
        List<String> calls = new ArrayList<>();
        Behaviour<Object> note = run -> Status.of(calls.add(run.name() + " " + run.target(String.class)));
        Target<Object, String> bush = Target.<Object, String>of(ask -> "bush").within(1);
        spawn(Brain.<Villager>of(domain())
                .mover(note)
                .target("TakeAxe", bush)
                .behaviour("TakeAxe", note)
                .instant("Chop", "Gather", "Flee"));
        wits.start(Tree.of(Nodes.action("Prune", bush.task(note, run -> Status.WAITING))), villager);
        tick(3);
        assertThat(calls).containsExactly("Prune bush", "TakeAxe bush", "TakeAxe bush");
    }

    private BrainBuilder<Villager> forASubjectThatGoes(AtomicBoolean gone) {
        return brain().subject(
                        "Stock", Target.<Villager, String>of(ask -> "pile").lostWhen(pile -> gone.get()))
                .observeEvery(1000);
    }

    @Test
    void aStepIsNotPerformedForASubjectThatIsLost() {
        AtomicBoolean gone = new AtomicBoolean();
        Agent<Villager> agent = chopping(forASubjectThatGoes(gone));
        gone.set(true);
        finish("Chop", Status.SUCCESS);
        assertThat(villager.news()).containsExactly("aborted Chop");
        assertThat(agent.subject(String.class)).isNull();
        gone.set(false);
        tick(11);
        assertThat(agent.get(wood)).isEqualTo(1);
    }

    @Test
    void noStepStartsForASubjectThatWasLostDuringTheSearch() {
        planOnHeldWorkers();
        AtomicBoolean gone = new AtomicBoolean();
        Agent<Villager> agent = spawn(forASubjectThatGoes(gone));
        tick();
        gone.set(true);
        answer();
        answer();
        assertThat(villager.news()).isEmpty();
        assertThat(goalOf(agent)).isEqualTo("none");
    }
}
