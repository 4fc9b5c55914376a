package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Wits;
import dev.wits.WitsListener;
import dev.wits.domain.Action;
import dev.wits.domain.CostModel;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import dev.wits.planner.Economies;
import dev.wits.planner.PlanResult;
import dev.wits.planner.Planner;
import dev.wits.tree.Nodes;
import dev.wits.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Agents whose searches take many ticks. */
class ImprovementTest {
    private static final double DELTA = 1.0 / 60;

    private final List<String> started = new ArrayList<>();
    private final List<Throwable> errors = new ArrayList<>();
    private Wits wits = settings().build();

    private Wits.Builder settings() {
        return Wits.builder().deterministic().onError((where, thrown) -> errors.add(thrown));
    }

    @AfterEach
    void nothingWasThrown() {
        wits.close();
        assertThat(errors).isEmpty();
    }

    private BrainBuilder<String> brain(Domain domain, double secondsAStep) {
        return Brain.<String>of(domain).behaviour("Act", run -> {
            started.add(run.name());
            return run.succeedAfter(secondsAStep);
        });
    }

    private Agent<String> prepared(BrainBuilder<String> builder) {
        Brain<String> brain = builder.build();
        wits.agents().prepare(brain);
        return wits.spawn(brain, "someone");
    }

    private void tick(int times) {
        for (int i = 0; i < times; i++) wits.tick(DELTA);
    }

    private void tickWhilePlanning(Agent<?> agent) {
        for (int i = 0; i < 1000 && agent.isPlanning(); i++) tick(1);
        assertThat(agent.isPlanning()).isFalse();
    }

    private static PlanResult reported(Agent<?> agent, String goal) {
        return agent.lastReport()
                .orElseThrow()
                .goal(goal)
                .search()
                .orElseThrow()
                .result();
    }

    private static Report.Verdict verdict(Agent<?> agent, String goal) {
        return agent.lastReport().orElseThrow().goal(goal).verdict();
    }

    @Test
    void anAgentSetsOutAtOnceAndTakesUpAClearlyCheaperPlan() {
        wits = settings().deterministic(10_000).build();
        Domain domain = Economies.merchant().build();
        Agent<String> agent = prepared(brain(domain, 100));
        tick(2);
        assertThat(started).containsExactly("Work");
        assertThat(agent.isPlanning()).isTrue();
        assertThat(agent.explain()).contains("looking for a better plan");

        tickWhilePlanning(agent);
        PlanResult last = new Planner(domain).plan(domain.start(), domain.goal("Goal"));
        assertThat(reported(agent, "Goal")).hasToString(last.toString());
        assertThat(agent.currentPlan().orElseThrow().cost()).isLessThan(last.cost() / 0.95);
        assertThat(wits.statistics().planning().searches()).isOne();
    }

    @Test
    void aPlanThatIsOnlyALittleCheaperIsReportedAndNotInstalled() {
        wits = settings().deterministic(1).build();
        Domain.Builder wood = Domain.builder();
        Counter logs = wood.counter("logs", 0, 1000);
        Flag axe = wood.flag("axe");
        Flag home = wood.flag("home");
        wood.action("Punch").behaviour("Act").cost(4).effects(logs.add(1));
        wood.action("Chop").behaviour("Act").cost(2).requires(axe.isTrue()).effects(logs.add(1));
        wood.action("Forge").behaviour("Act").effects(logs.subtract(5), axe.set());
        wood.action("Build").behaviour("Act").cost(2000).effects(logs.subtract(30), home.set());
        wood.goal("Goal").wants(home.isTrue());
        Agent<String> agent = wits.spawn(brain(wood.build(), 1e6).build(), "someone");
        List<Double> costs = new ArrayList<>();
        for (int i = 0; i < 10_000 && agent.isPlanning(); i++) {
            tick(1);
            agent.currentPlan().ifPresent(plan -> costs.add(plan.cost()));
        }
        assertThat(reported(agent, "Goal").cost()).isEqualTo(2081);
        assertThat(costs).containsOnly(costs.get(0));
        assertThat(started).hasSize(1);
    }

    @Test
    void aBetterPlanIsTakenUpAfterStepsOfTheFirstAndWhileFactsNeverRest() {
        Domain domain = Economies.merchant().build();
        wits = settings().deterministic(25_000).build();
        Agent<String> agent = prepared(brain(domain, 2 * DELTA));
        for (int i = 0; i < 2000 && !agent.get(domain.flag("house")); i++) {
            agent.apply(domain.counter("gold").add(1));
            tick(1);
        }
        assertThat(agent.get(domain.flag("house"))).isTrue();
        assertThat(started).as("working for it takes over 300 steps").hasSizeLessThan(200);
    }

    @Test
    void cancellingOrSuspendingEndsTheImprovement() {
        Agent<String> agent = prepared(brain(Economies.merchant().build(), 100));
        Agent<String> other = wits.spawn(agent.brain(), "another");
        tick(2);
        Plan plan = agent.currentPlan().orElseThrow();
        agent.cancelPlanning();
        other.suspend();
        assertThat(List.of(agent, other)).noneMatch(Agent::isPlanning);
        tick(100);
        assertThat(agent.currentPlan().orElseThrow().steps()).isEqualTo(plan.steps());
        assertThat(other.currentPlan()).isEmpty();
    }

    /** Flour and bran always add up to an even number, which no search of this size can prove. */
    private static Domain.Builder mill() {
        Domain.Builder mill = Domain.builder();
        Counter flour = mill.counter("flour", 0, 100_000);
        Counter bran = mill.counter("bran", 0, 100_000);
        Flag rested = mill.flag("rested");
        mill.action("Grind").behaviour("Act").effects(flour.add(1), bran.add(1));
        mill.action("Sift").behaviour("Act").effects(flour.add(1), bran.subtract(1));
        mill.action("Spoil").behaviour("Act").effects(flour.subtract(1), bran.add(1));
        mill.action("Rest").behaviour("Act").effects(rested.set());
        mill.goal("Order").wants(flour.is(50), bran.is(51)).priority(9);
        mill.goal("Pastime").wants(rested.isTrue());
        return mill;
    }

    @Test
    void aHardGoalLetsLowerOnesGoOnThenGivesUpAloudAndIsTriedAgain() {
        List<String> log = new ArrayList<>();
        Logger logger = Logger.getLogger("dev.wits");
        Handler handler = new Handler() {
            @Override
            public void publish(LogRecord entry) {
                log.add(entry.getMessage());
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
        logger.addHandler(handler);
        try {
            Agent<String> agent = prepared(brain(mill().build(), 1e6)).named("Miller");
            tick(4);
            assertThat(started).containsExactly("Rest");
            assertThat(verdict(agent, "Order")).isEqualTo(Report.Verdict.SEARCHING);
            tickWhilePlanning(agent);
            assertThat(verdict(agent, "Order")).isEqualTo(Report.Verdict.LIMIT);
            assertThat(agent.explain()).contains("gave up", "its node limit").doesNotContain("no plan");

            tick(60 * 60);
            // After 2, 4, 8 and 16 seconds, and once for the pastime.
            assertThat(wits.statistics().planning().searches()).isEqualTo(6);
            assertThat(started).containsExactly("Rest");
            assertThat(log).singleElement().asString().contains("Miller", "goal Order", "gave up");

            agent.set(agent.domain().counter("bran"), 1);
            tick(70);
            assertThat(agent.currentGoal().orElseThrow().name()).isEqualTo("Order");
        } finally {
            logger.removeHandler(handler);
        }
    }

    /** Declares a vault with a dial, which is the higher of two goals, and returns the flag that it is open. */
    private static Flag declareVault(Domain.Builder vault) {
        Flag open = vault.flag("open");
        Flag rested = vault.flag("rested");
        CostModel dial = CostModel.fromGame("dial");
        for (String name : List.of("Left", "Right"))
            vault.action(name).behaviour("Act").costModel(dial);
        vault.action("Open").behaviour("Act").costModel(dial).effects(open.set());
        vault.action("Rest").behaviour("Act").effects(rested.set());
        vault.goal("Crack").wants(open.isTrue()).priority(9);
        vault.goal("Pastime").wants(rested.isTrue());
        return open;
    }

    @Test
    void aLongSearchThatFindsAPlanTakesOverFromTheLowerGoal() {
        Domain.Builder vault = Domain.builder();
        declareVault(vault);
        Agent<String> agent = prepared(brain(vault.build(), 1e6)
                .maxNodes(100_000)
                .carry(who -> new double[] {1})
                .pathCost("dial", ask -> new double[0], (action, none, code) -> {
                    if (action.name().equals("Open")) return code[0] == 30_000 ? 1 : Double.POSITIVE_INFINITY;
                    code[0] = 2 * code[0] + action.index();
                    return 1;
                }));
        tickWhilePlanning(agent);
        assertThat(started).containsExactly("Rest", "Right");
        assertThat(verdict(agent, "Crack")).isEqualTo(Report.Verdict.CHOSEN);
        assertThat(reported(agent, "Crack").stepCount()).isEqualTo(15);
    }

    @ParameterizedTest
    @CsvSource({"true, 3", "false, 63"})
    void aChangeThatMakesALongSearchEasyIsNotMissed(boolean asksAgain, int ticks) {
        Domain.Builder vault = Domain.builder();
        Flag open = declareVault(vault);
        Flag key = vault.flag("key");
        vault.action("Unlock").behaviour("Act").requires(key.isTrue()).effects(open.set());
        wits = settings().deterministic(5_000).build();
        Agent<String> agent = prepared(brain(vault.build(), 1e6)
                .maxNodes(1_000_000)
                .carry(who -> new double[] {1})
                .pathCost("dial", ask -> new double[0], (action, none, code) -> {
                    code[0] = 2 * code[0] + action.index();
                    return action.name().equals("Open") ? Double.POSITIVE_INFINITY : 1;
                }));
        for (int i = 0; i < 100 && started.isEmpty(); i++) tick(1);
        assertThat(verdict(agent, "Crack")).isEqualTo(Report.Verdict.SEARCHING);

        agent.set(key, true);
        if (asksAgain) agent.requestReplan();
        tick(ticks);
        assertThat(started).containsExactly("Rest", "Unlock");
        tickWhilePlanning(agent);
    }

    @Test
    void requestsThatNeedNoSearchDoNotStarveOneThatDoes() {
        wits = Wits.builder().workers(0).planningBudgetMillis(1e-6).build();
        Domain.Builder content = Domain.builder();
        content.action("Rest").behaviour("Act").effects(content.flag("rested").set());
        Agent<String> merchant = prepared(brain(Economies.merchant().build(), 100));
        Agent<String> idle = prepared(brain(content.build(), 1));
        for (int i = 0; i < 2000 && started.isEmpty(); i++) {
            idle.requestReplan();
            tick(1);
        }
        assertThat(merchant.currentPlan()).isPresent();
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aListenerThatAsksAgainAfterEachDecisionWaitsForTheNextTick() {
        Domain.Builder content = Domain.builder();
        content.action("Rest").behaviour("Act").effects(content.flag("rested").set());
        prepared(brain(content.build(), 1)).watch();
        List<Long> ticks = new ArrayList<>();
        wits.listen(new WitsListener() {
            @Override
            public void decided(Agent<?> agent, Report report) {
                ticks.add(wits.clock().ticks());
                agent.requestReplan();
            }
        });
        tick(3);
        assertThat(ticks).containsExactly(1L, 2L, 3L);
    }

    @Test
    void aPlanForAnotherBrainStartsFromItsFirstStep() {
        Domain.Builder wood = Domain.builder();
        Counter logs = wood.counter("logs", 0, 5);
        wood.action("Chop").behaviour("Act").effects(logs.add(1));
        wood.goal("Stock").wants(logs.atLeast(5));
        Domain domain = wood.build();
        Agent<String> agent = prepared(brain(domain, 1));
        tick(90);
        assertThat(agent.currentPlan().orElseThrow().steps()).hasSize(5);
        agent.switchTo(brain(domain, 1).build());
        tick(3);
        assertThat(agent.currentPlan().orElseThrow().steps()).hasSize(4);
    }

    @Test
    void aTaskWaitsForItsLongSearchBeforeItFails() {
        Brain<String> brain = brain(mill().build(), 1).build();
        wits.agents().prepare(brain);
        wits.start(
                Tree.of(
                        "work",
                        Nodes.<String>selector(
                                Nodes.action("Order", brain.pursue("Order")),
                                Nodes.action("Else", brain.pursue("Pastime")))),
                "someone");
        tick(5);
        assertThat(started).isEmpty();
        tick(100);
        assertThat(started).startsWith("Rest");
    }

    @Test
    void goalsWithNoPlanCostNoTicks() {
        Domain.Builder town = Domain.builder();
        Flag shopOpen = town.flag("shop_open");
        for (int ware = 0; ware <= 100; ware++) {
            Flag owned = town.flag("has" + ware);
            Action.Builder buy = town.action("Buy" + ware).behaviour("Act").effects(owned.set());
            if (ware > 0) buy.requires(shopOpen.isTrue());
            town.goal("Own" + ware).wants(owned.isTrue()).priority(1 + ware);
        }
        prepared(brain(town.build(), 1));
        tick(2);
        assertThat(started).containsExactly("Buy0");
    }

    @Test
    void ticksDependOnlyOnTheRuntimesOwnHistoryAndMemoryOnlyDelaysAnswers() {
        Domain domain = Economies.merchant().build();
        List<String> cold = history(domain, settings().workers(0));
        assertThat(history(domain, settings().workers(2))).isEqualTo(cold);

        List<String> cramped = history(domain, settings().planningMemoryBytes(1));
        assertThat(cramped).isNotEqualTo(cold);
        assertThat(cramped.get(cramped.size() - 1)).isEqualTo(cold.get(cold.size() - 1));
    }

    /** Returns, tick by tick, the costs that three merchants have been told, with a reload of the same domain on the way. */
    private List<String> history(Domain domain, Wits.Builder settings) {
        wits.close();
        wits = settings.build();
        Brain<String> brain = brain(domain, 1e6).maxNodes(2_000).build();
        List<Agent<String>> agents =
                Stream.of("a", "b", "c").map(name -> wits.spawn(brain, name)).toList();
        List<String> ticks = new ArrayList<>();
        while (agents.stream().anyMatch(Agent::isPlanning)) {
            tick(1);
            if (ticks.size() == 8)
                wits.agents().replace(domain, Economies.merchant().build());
            ticks.add(agents.stream()
                    .map(agent -> agent.lastReport()
                            .flatMap(report -> report.goal("Goal").search())
                            .map(search -> search.result().cost()))
                    .toList()
                    .toString());
        }
        return ticks;
    }

    @Test
    void theTablesGetBuiltThoughEverySearchIsCancelledAfterItsFirstPlan() {
        Domain domain = Economies.merchant().build();
        wits = settings().deterministic(10_000).build();
        Agent<String> agent = wits.spawn(brain(domain, 1e6).build(), "someone");
        for (int i = 0; i < 300; i++) {
            agent.requestReplan();
            tick(1);
        }
        Goal goal = domain.goal("Goal");
        assertThat(Planner.of(domain).preparation(goal).work())
                .isEqualTo(new Planner(domain).preparation(goal).finish().work());
    }

    @Test
    void aReloadKeepsThePreparation() {
        Domain domain = Economies.merchant().build();
        Agent<String> agent = prepared(brain(domain, 1e6).maxImprovementWork(0));
        tickWhilePlanning(agent);
        wits.agents().replace(domain, Economies.merchant().build());
        tick(4);
        assertThat(agent.isPlanning()).isFalse();
    }
}
