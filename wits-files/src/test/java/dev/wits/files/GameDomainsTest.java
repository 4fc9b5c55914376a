package dev.wits.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.wits.Wits;
import dev.wits.agent.Brain;
import dev.wits.agent.BrainBuilder;
import dev.wits.domain.Action;
import dev.wits.domain.Domain;
import dev.wits.domain.Goal;
import dev.wits.domain.WorldState;
import dev.wits.planner.PathCost;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import dev.wits.planner.Planner;
import dev.wits.planner.Search;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Domains as games write them, under the defaults. Minecraft's recipes are other people's work, and lie outside the checkout. */
class GameDomainsTest {
    private static final Path ROOT = Path.of(System.getProperty("wits.root"));
    private static final Pattern WALKS = Pattern.compile("(Go|Gather|Mine|Punch|Chop|Find|Hunt|Take|Work).*");
    private static final PathCost WALK = (action, place, position) -> {
        double distance = Math.abs(place[0] - position[0]);
        position[0] = place[0];
        return action.cost() + distance;
    };

    private record Start(PlanRequest request, double knownCost) {}

    @Tag("ci")
    @ParameterizedTest
    @CsvSource({
        "horse, 1.2",
        "smithy, 1.2",
        "factory, 1.2",
        "minecraft, 1.2",
        "dungeon, 1.2",
        "trade, 1.5",
        "needs, 1.2"
    })
    void everyStartEndsNearTheKnownCost(String name, double worst) throws IOException {
        Domain domain = DomainFiles.load(file(name, ".yaml"));
        Planner planner = new Planner(domain);
        List<Double> ratios = new ArrayList<>();
        for (Start start : starts(name, domain)) {
            ratios.add(replay(start.request, planner.plan(start.request)) / start.knownCost);
        }
        Collections.sort(ratios);
        assertThat(ratios).allMatch(ratio -> ratio <= worst);
        assertThat(ratios.get(ratios.size() / 2)).isLessThanOrEqualTo(1.05);
    }

    @ParameterizedTest
    @ValueSource(strings = {"horse", "smithy", "factory", "minecraft", "dungeon", "trade", "needs"})
    void everyStartGetsAPlanWithCostsFromTheGameAndWithPathCosts(String name) throws IOException {
        String text = Files.readString(file(name, ".yaml")).replace("{cost: ", "{cost_model: live, cost: ");
        Domain domain = Loading.load(text + "\ncost_models:\n  live: {from: java}\n");
        Planner planner = new Planner(domain);
        Random random = new Random(1);
        for (Start start : starts(name, domain)) {
            PlanRequest priced = start.request.copy();
            PlanRequest walked = start.request.copy().carry(0);
            for (Action action : domain.actions()) {
                if (!action.isCostFromGame()) continue;
                priced.cost(action, action.cost() * (1 + 2 * random.nextDouble()));
                if (WALKS.matcher(action.name()).matches()) walked.pathCost(action, WALK, 40 * random.nextDouble());
            }
            for (PlanRequest request : List.of(priced, walked)) {
                Search search = planner.newSearch().start(request);
                while (search.bestSoFar().isEmpty()) search.advance(2_000);
                replay(request, search.bestSoFar().orElseThrow());
            }
        }
    }

    @Tag("ci")
    @ParameterizedTest
    @ValueSource(strings = {"factory", "minecraft"})
    void anAgentSetsOutWithinThirtyTicksAndWithinThreeIfPrepared(String name) throws IOException {
        String text = Files.readString(file(name, ".yaml")).replace("{cost: ", "{behaviour: Act, cost: ");
        Domain domain = Loading.load(text);
        List<Start> starts = starts(name, domain);
        for (Start start : starts)
            assertThat(ticksToFirstStep(start.request, null)).isLessThanOrEqualTo(30);
        try (Wits wits = Wits.builder().deterministic().build()) {
            for (Start start : starts)
                assertThat(ticksToFirstStep(start.request, wits)).isLessThanOrEqualTo(3);
        }
    }

    private static int ticksToFirstStep(PlanRequest request, Wits prepared) {
        List<String> started = new ArrayList<>();
        Domain domain = request.start().domain();
        BrainBuilder<String> builder = Brain.<String>of(domain).behaviour("Act", run -> {
            started.add(run.name());
            return run.succeedAfter(100);
        });
        for (Goal goal : domain.goals()) builder.validFromFacts(goal.name(), facts -> goal.equals(request.goal()));
        Brain<String> brain = builder.build();
        Wits wits = prepared != null ? prepared : Wits.builder().deterministic().build();
        if (prepared != null) wits.agents().prepare(brain);
        var agent = wits.spawn(brain, "someone").setAll(request.start());
        int ticks = 0;
        for (; started.isEmpty() && ticks < 100; ticks++) wits.tick(1.0 / 60);
        agent.remove();
        if (prepared == null) wits.close();
        return ticks;
    }

    /** Checks a plan step by step, and returns its cost. */
    private static double replay(PlanRequest request, PlanResult result) {
        WorldState state = request.start().copy();
        double[] carried = request.carried();
        double cost = 0;
        for (Action step : result.steps()) {
            assertThat(step.isPossibleIn(state)).as("%s in %s", step, result).isTrue();
            cost += request.stepCost(step, state, carried);
            state.merge(step.effects());
        }
        assertThat(request.goal().isMetIn(state)).as("%s", result).isTrue();
        assertThat(result.cost()).isEqualTo(cost);
        return cost;
    }

    private static Path file(String name, String ending) {
        Path folder = ROOT.resolve(name.equals("minecraft") ? "../shared/cases/games" : "cases/games");
        if (!Boolean.getBoolean("wits.ci")) assumeThat(folder).isDirectory();
        return folder.resolve(name + ending);
    }

    private static List<Start> starts(String name, Domain domain) throws IOException {
        List<Start> starts = new ArrayList<>();
        for (String line : Files.readAllLines(file(name, ".starts.jsonl"))) {
            Map<?, ?> row = (Map<?, ?>) new Load(LoadSettings.builder().build()).loadFromString(line);
            WorldState facts = domain.start();
            for (Object clause : (List<?>) row.get("set")) facts.apply(Clauses.effect((String) clause, domain));
            starts.add(new Start(
                    new PlanRequest(facts, domain.goal((String) row.get("goal"))),
                    ((Number) row.get("cost")).doubleValue()));
        }
        return starts;
    }
}
