import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.domain.Condition;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanResult;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Forty smiths make one and the same hard request at once, in a heap too small for forty such searches.
 * All should get the outcome and cost that a lone smith gets. Run it with JAVA_OPTS=-Xmx256m.
 */
public class SamePlanInAnyHeap {
    static final int PARTS = 26;

    /** An engine takes one of each part. Each part is bought, or forged with its neighbour from shared ingots. */
    static Domain domain() {
        Random random = new Random(1);
        Domain.Builder forge = Domain.builder();
        List<Counter> parts = IntStream.range(0, PARTS)
                .mapToObj(part -> forge.counter("part" + part, 0, 64))
                .toList();
        for (int part = 0; part < PARTS; part++) {
            forge.action("Buy" + part)
                    .behaviour("Work")
                    .cost(10 + random.nextInt(10))
                    .effects(parts.get(part).add(1));
            for (int offset = 1; offset <= 2; offset++) {
                forge.action("Cast" + part + "+" + offset)
                        .behaviour("Work")
                        .cost(15 + random.nextInt(15))
                        .effects(
                                parts.get(part).add(1),
                                parts.get((part + offset * offset) % PARTS).add(1));
            }
        }
        forge.goal("Engine").wants(parts.stream().map(part -> part.atLeast(1)).toArray(Condition[]::new));
        return forge.build();
    }

    static List<String> answers(Brain<Integer> brain, int smiths) {
        try (Wits wits = Wits.builder().deterministic().build()) {
            wits.agents().prepare(brain);
            List<Agent<Integer>> agents = IntStream.range(0, smiths)
                    .mapToObj(id -> wits.spawn(brain, id))
                    .toList();
            for (int tick = 0; tick < 60_000 && agents.stream().anyMatch(Agent::isPlanning); tick++) {
                wits.tick(1.0 / 60);
            }
            return agents.stream().map(SamePlanInAnyHeap::answer).toList();
        }
    }

    static String answer(Agent<Integer> agent) {
        return agent.lastReport()
                .flatMap(report -> report.goal("Engine").search())
                .map(search -> describe(search.result()))
                .orElse("no answer");
    }

    static String describe(PlanResult result) {
        boolean found = result.outcome() == Outcome.OPTIMAL || result.outcome() == Outcome.FEASIBLE;
        return found ? result.outcome() + " at cost " + result.cost() : "no plan";
    }

    public static void main(String[] args) {
        long heap = Runtime.getRuntime().maxMemory() >> 20;
        if (heap > 256) verdict(false, "to be run with JAVA_OPTS=-Xmx256m", "a heap of " + heap + " MB");

        Brain<Integer> brain = Brain.<Integer>of(domain())
                .behaviour("Work", run -> run.succeedAfter(1e6))
                .build();
        String alone = answers(brain, 1).get(0);
        Map<String, Integer> together = new TreeMap<>();
        for (String answer : answers(brain, 40)) together.merge(answer, 1, Integer::sum);
        verdict(
                alone.contains("cost") && together.equals(Map.of(alone, 40)),
                "40 times the lone smith's plan, " + alone,
                together.toString());
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
