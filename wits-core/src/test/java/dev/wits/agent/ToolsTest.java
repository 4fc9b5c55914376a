package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Statistics;
import dev.wits.WitsListener;
import dev.wits.behaviour.Status;
import dev.wits.blackboard.Subscription;
import dev.wits.domain.Action;
import dev.wits.domain.CostModel;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import dev.wits.planner.PlanResult;
import dev.wits.tree.Nodes;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeInstance;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a workbench relies on: events, numbers, pausing and figures. */
class ToolsTest extends Camp {
    private final List<String> events = new ArrayList<>();

    private final WitsListener recorder = new WitsListener() {
        @Override
        public void spawned(Agent<?> agent) {
            events.add("spawned " + agent.number());
        }

        @Override
        public void removed(Agent<?> agent) {
            events.add("removed " + agent.number());
        }

        @Override
        public void factChanged(Agent<?> agent, Fact fact, int before, int after) {
            events.add(fact + " " + before + " to " + after);
        }

        @Override
        public void requested(Agent<?> agent, Trigger trigger) {
            events.add("asked as " + trigger);
        }

        @Override
        public void decided(Agent<?> agent, Report report) {
            events.add("chose " + report.chosen().orElseThrow().goal());
        }

        @Override
        public void stepStarted(Agent<?> agent, Action action) {
            events.add("start " + action);
        }

        @Override
        public void stepStopped(Agent<?> agent, Action action, StopCause cause) {
            events.add("stop " + action + " as " + cause);
        }

        @Override
        public void closed() {
            events.add("closed");
        }
    };

    private Subscription recordSearches() {
        return wits.agents().onSearch((agent, search) -> events.add("searched " + search.outcome()));
    }

    @Test
    void aWatchedAgentTellsItsDetails() {
        Agent<Villager> agent = chopping(brain());
        wits.listen(recorder);
        recordSearches();
        agent.watch();
        agent.set(wolf, true);
        tick();
        wits.close();
        assertThat(events)
                .containsExactly(
                        "wolf 0 to 1",
                        "asked as another goal came first",
                        "searched optimal",
                        "stop Chop as another plan took over",
                        "chose Survive",
                        "start Flee",
                        "stop Flee as the agent was removed",
                        "removed 1",
                        "closed");
    }

    @Test
    void othersTellOnlyThatTheyComeSearchAndGo() {
        Subscription listening = wits.listen(recorder);
        Subscription searches = recordSearches();
        Agent<Villager> agent = chopping(brain());
        agent.watch().cancel();
        agent.remove();
        listening.cancel();
        searches.cancel();
        wits.spawn(agent.brain(), villager);
        tick();
        answer();
        assertThat(events).containsExactly("spawned 1", "searched optimal", "removed 1");
    }

    @Test
    void agentsAndTreesNeverShareOrReuseANumber() {
        Agent<Villager> first = spawn(brain());
        first.remove();
        TreeInstance<Object> tree = wits.start(Tree.of(Nodes.waitForever()), villager);
        Agent<Villager> second = wits.spawn(first.brain(), villager);
        assertThat(List.of(first.number(), tree.number(), second.number())).doesNotHaveDuplicates();
        assertThat(wits.agents().list()).containsExactly(second);
    }

    @Test
    void aPausedRuntimeRunsOnlyPostedWorkAndAStepLetsOneTickThrough() {
        chopping(brain());
        wits.listen(new WitsListener() {
            @Override
            public void tickEnded(boolean advanced) {
                events.add("tick " + advanced);
            }
        });
        wits.pause();
        wits.post(wits::step);
        assertThat(wits.tick(DELTA)).isFalse();
        assertThat(wits.isPaused()).isFalse();
        tick(2);
        assertThat(wits.isPaused()).isTrue();
        assertThat(villager.performs).isEqualTo(1);
        assertThat(wits.clock().ticks()).isEqualTo(2);
        wits.resume();
        tick();
        assertThat(events).containsExactly("tick false", "tick true", "tick false", "tick true");
    }

    @Test
    void statisticsCountRequestsAndTicksUntilTheyAreReset() {
        planOnHeldWorkers();
        stock.wants(wood.atLeast(9));
        chop.costModel(CostModel.fromGame("far"));
        Brain<Villager> brain = brain().cost("far", ask -> 2).maxNodes(1).build();
        Agent<Villager> agent = wits.spawn(brain, villager);
        wits.spawn(brain, new Villager()).set(hasAxe, true).set(wood, 9).set(wolf, true);
        tick();
        assertThat(wits.statistics().planning().queueLength()).isEqualTo(2);
        answer();
        answer();
        Statistics all = wits.statistics();
        SearchStatistics one = decided(agent, "Stock").search().orElseThrow().statistics();
        assertThat(List.<Number>of(
                        all.agents(),
                        all.ticks(),
                        all.planning().searches(),
                        all.planning().queueLength()))
                .containsExactly(2, 3L, 2L, 0);
        assertThat(one.isTruncated()).isTrue();
        assertThat(all.planning().truncated()).isPositive();
        assertThat(one.preparingNanos()).isPositive();
        assertThat(one.latencyNanos()).isGreaterThan(one.searchingNanos());
        assertThat(all.tickNanos()).isGreaterThan(all.lastTickNanos());
        wits.resetStatistics();
        assertThat(wits.statistics().ticks() + searches()).isZero();
        assertThat(wits.statistics().agents()).isEqualTo(2);
    }

    @Test
    void aReportThatIsAskedForLaterIsTheOneThatWasAnnounced() {
        List<Report> announced = new ArrayList<>();
        wits.listen(new WitsListener() {
            @Override
            public void decided(Agent<?> agent, Report report) {
                announced.add(report);
            }
        });
        Agent<Villager> agent = spawn(brain());
        agent.watch();
        tick();
        wits.spawn(agent.brain(), new Villager()).set(wolf, true);
        finish("TakeAxe", Status.SUCCESS);
        assertThat(announced).hasSize(1);
        assertThat(describe(agent.lastReport().orElseThrow())).isEqualTo(describe(announced.get(0)));
    }

    private static List<Object> describe(Report report) {
        Report.Search search = report.goal("Stock").search().orElseThrow();
        return List.of(
                report.tick(),
                report.trigger(),
                report.facts(),
                report.goals().stream()
                        .map(entry -> List.of(entry.goal(), entry.priority(), entry.verdict()))
                        .toList(),
                search.request().start(),
                search.result().toString(),
                search.statistics());
    }

    @Test
    void aSearchOfMuchWorkAndFewExpansionsIsNotRepeatedForAReport() {
        Domain.Builder road = Domain.builder();
        Flag last = road.flag("at_0", true);
        for (int i = 1; i <= 600; i++) {
            Flag next = road.flag("at_" + i);
            road.action("Go" + i).cost(i == 1 ? 0 : 1).requires(last.isTrue()).effects(next.set());
            last = next;
        }
        road.goal("Arrive").wants(last.isTrue());
        List<PlanResult> announced = new ArrayList<>();
        wits.listen(new WitsListener() {
            @Override
            public void decided(Agent<?> agent, Report report) {
                announced.add(report.goal("Arrive").search().orElseThrow().result());
            }
        });
        Agent<Villager> agent = spawn(brainOf(road.build()));
        agent.watch();
        tick();
        assertThat(decided(agent, "Arrive").search().orElseThrow().result()).isSameAs(announced.get(0));
    }
}
