import dev.wits.domain.CostModel;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import dev.wits.domain.WorldState;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.Planner;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * There are 15 raw goods, which can always be gathered, and 25 recipes in three tiers. The game prices each step as
 * work plus a walk. Every product can be made, so under the default node limit every goal should get a plan.
 */
public class PricedRecipes {
    static final int RAW = 15;
    static final int ITEMS = 40;

    static Domain domain(Random random) {
        Domain.Builder colony = Domain.builder();
        CostModel travel = CostModel.fromGame("travel").atLeastActionCost();
        Counter[] pack = new Counter[ITEMS];
        for (int item = 0; item < ITEMS; item++) {
            pack[item] = colony.counter("pack" + item, 0, 6);
            Flag inStock = colony.flag("in_stock" + item);
            colony.action("Take" + item)
                    .costModel(travel)
                    .requires(inStock.isTrue())
                    .effects(pack[item].add(1));
            if (item < RAW)
                colony.action("Gather" + item).cost(8).costModel(travel).effects(pack[item].add(1));
        }
        for (int product = RAW; product < ITEMS; product++) {
            int lowerTiers = product < 25 ? RAW : product < 34 ? 25 : 34;
            int first = lowerTiers == RAW ? random.nextInt(RAW) : RAW + random.nextInt(lowerTiers - RAW);
            int second = random.nextInt(lowerTiers);
            while (second == first) second = random.nextInt(lowerTiers);
            colony.action("Craft" + product)
                    .cost(4)
                    .costModel(travel)
                    .effects(
                            pack[first].subtract(1 + random.nextInt(2)),
                            pack[second].subtract(1 + random.nextInt(2)),
                            pack[product].add(1));
            colony.goal("Make" + product).wants(pack[product].atLeast(1));
        }
        return colony.build();
    }

    public static void main(String[] args) {
        Random random = new Random(1);
        Domain domain = domain(random);
        Planner planner = new Planner(domain);

        List<String> withoutPlan = new ArrayList<>();
        for (Goal goal : domain.goals()) {
            WorldState facts = domain.start();
            for (int item = 0; item < RAW; item++) facts.set(domain.flag("in_stock" + item), random.nextBoolean());
            PlanRequest request = new PlanRequest(facts, goal);
            for (int item = 0; item < ITEMS; item++) {
                request.cost(domain.action("Take" + item), 1 + 12 * random.nextDouble());
                if (item < RAW) request.cost(domain.action("Gather" + item), 8 + 12 * random.nextDouble());
                else request.cost(domain.action("Craft" + item), 4 + 12 * random.nextDouble());
            }
            Outcome outcome = planner.plan(request).outcome();
            if (outcome != Outcome.OPTIMAL && outcome != Outcome.FEASIBLE) withoutPlan.add(goal.name());
        }
        verdict(
                withoutPlan.isEmpty(),
                "a plan for each of 25 goals",
                withoutPlan.isEmpty() ? "a plan for each of 25 goals" : "no plan for " + withoutPlan);
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
