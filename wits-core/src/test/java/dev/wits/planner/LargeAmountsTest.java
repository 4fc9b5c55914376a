package dev.wits.planner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.domain.Action;
import dev.wits.domain.Choice;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Goals that take many trips, with a limit on what is carried and tools that wear out. */
class LargeAmountsTest {
    @ParameterizedTest
    @CsvSource({"10, 750, 1144", "14, 750, 1000", "10, 2000, 3012"})
    void aSmithSavesUp(int mostLoad, int gold, double cost) {
        assertThat(costOf(new Workshop(mostLoad, 30, "shop").smithing(gold))).isLessThanOrEqualTo(cost);
    }

    /** The least costs are from Dijkstra's algorithm. */
    @ParameterizedTest
    @CsvSource({"40, 716", "80, 1426"})
    void aLongPlanIsNearTheCheapest(int bars, double least) {
        assertThat(costOf(mine().mining(bars))).isBetween(least, 1.08 * least);
    }

    @Test
    void aGainThatEndsAllWorkIsLeftForLast() {
        Workshop workshop = mine();
        Flag sold = workshop.builder.flag("sold");
        workshop.dig.requires(sold.isFalse());
        Counter stored = workshop.storing();
        workshop.action("Sell_mine", 1, "camp").requires(sold.isFalse()).effects(sold.set(), stored.add(4));
        workshop.builder.goal("Goal").wants(stored.atLeast(44));

        assertThat(costOf(workshop.builder.build())).isLessThanOrEqualTo(771);
    }

    @Test
    void theRestOfTheGoalIsMetToo() {
        Workshop workshop = mine();
        workshop.builder.goal("Goal").wants(workshop.storing().atLeast(40), workshop.at.is("forest"));

        assertThat(costOf(workshop.builder.build())).isLessThanOrEqualTo(776);
    }

    @Test
    void aLargeChangeIsPlannedAsWellAsALargeAmount() {
        Workshop workshop = mine();
        workshop.builder.goal("Goal").wants(workshop.storing().add(40));

        assertThat(costOf(workshop.builder.build())).isLessThanOrEqualTo(1.08 * 716);
    }

    @Test
    void theFirstPlanDoesNotWaitForTheTables() {
        for (Domain domain : List.of(mine().mining(80), new Workshop(10, 30, "shop").smithing(750))) {
            Planner planner = new Planner(domain);
            PlanRequest request = request(domain);
            Search search = planner.newSearch().start(request);
            while (search.bestSoFar().isEmpty()) search.advance(2_000);

            assertThat(search.bestSoFar().orElseThrow().outcome()).isEqualTo(Outcome.FEASIBLE);
            assertThat(planner.preparation(request).isReady()).isFalse();
        }
    }

    @Test
    void neitherSlicesNorEarlierRequestsChangeTheResult() {
        Domain domain = new Workshop(10, 30, "shop").smithing(750);
        PlanResult whole = new Planner(domain).plan(request(domain));
        Search search = new Planner(domain).newSearch();
        for (int slice : new int[] {97, 5_000}) {
            search.start(request(domain));
            while (!search.isFinished()) search.advance(slice);

            assertThat(search.result().steps()).isEqualTo(whole.steps());
            assertThat(search.result().expanded()).isEqualTo(whole.expanded());
        }
    }

    private static double costOf(Domain domain) {
        PlanRequest request = request(domain);
        PlanResult result = new Planner(domain).plan(request);
        assertThat(result.outcome()).isEqualTo(Outcome.FEASIBLE);
        assertThat(ReferencePlanner.replay(request, result.steps())).isEqualTo(result.cost());
        return result.cost();
    }

    private static PlanRequest request(Domain domain) {
        return new PlanRequest(domain.start(), domain.goal("Goal"));
    }

    private static Workshop mine() {
        return new Workshop(20, 20);
    }

    /** Wood makes picks, picks dig ore, and both are smelted into bars. All of it has weight. */
    private static final class Workshop {
        final Domain.Builder builder = Domain.builder();
        final Choice<String> at;
        final Action.Builder dig;

        private final List<Action.Builder> walks = new ArrayList<>();
        private final Action.Builder chop;
        private final Counter wood;
        private final Counter bar;
        private final Counter load;

        Workshop(int mostLoad, int mostItems, String... morePlaces) {
            List<String> places = new ArrayList<>(List.of("camp", "mine", "forest", "forge"));
            places.addAll(List.of(morePlaces));
            at = builder.choice("at", places.toArray(String[]::new));
            wood = builder.counter("wood", 0, mostItems);
            bar = builder.counter("bar", 0, mostItems);
            load = builder.counter("load", 0, mostLoad);
            Counter ore = builder.counter("ore", 0, mostItems);
            Counter durability = builder.counter("dur", 0, 8);
            for (String place : places)
                walks.add(builder.action("Go_" + place)
                        .cost(6)
                        .requires(at.isNot(place))
                        .effects(at.set(place)));
            chop = action("Chop", 2, "forest").effects(wood.add(1), load.add(1));
            dig = action("Dig", 2, "mine").effects(durability.subtract(1), ore.add(1), load.add(2));
            action("Pick", 3, "camp")
                    .requires(durability.is(0))
                    .effects(wood.subtract(2), load.subtract(2), durability.set(8));
            action("Smelt", 3, "forge").effects(ore.subtract(2), wood.subtract(1), bar.add(1), load.subtract(4));
        }

        Action.Builder action(String name, int cost, String place) {
            return builder.action(name).cost(cost).requires(at.is(place));
        }

        Counter storing() {
            Counter stored = builder.counter("stored", 0, 100);
            action("Store", 1, "camp").effects(bar.subtract(1), load.subtract(1), stored.add(1));
            return stored;
        }

        Domain mining(int bars) {
            builder.goal("Goal").wants(storing().atLeast(bars));
            return builder.build();
        }

        /** Swords are sold, and axes and food are bought. */
        Domain smithing(int wanted) {
            Counter sword = builder.counter("sword", 0, 30);
            Counter axe = builder.counter("axe", 0, 6, 6);
            Counter gold = builder.counter("gold", 0, 9999, 20);
            Counter food = builder.counter("food", 0, 24, 24);
            for (Action.Builder walk : walks) walk.effects(food.subtract(2));
            chop.effects(axe.subtract(1));
            action("Forge", 3, "forge").effects(bar.subtract(2), wood.subtract(1), sword.add(1), load.subtract(1));
            action("Sell", 1, "shop").effects(sword.subtract(1), load.subtract(2), gold.add(50));
            action("Axe", 1, "shop").requires(axe.is(0)).effects(gold.subtract(8), axe.set(6));
            action("Meal", 1, "shop").effects(gold.subtract(5), food.set(24));
            builder.goal("Goal").wants(gold.atLeast(wanted));
            return builder.build();
        }
    }
}
