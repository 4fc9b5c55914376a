package dev.wits.colony;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.agent.Order;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ColonyTest {
    @Test
    void inADayUnderATenthOfTheStepsAreDroppedAndNobodyStalls() {
        checkDay(1);
    }

    @Tag("ci")
    @ParameterizedTest
    @ValueSource(longs = {2, 3, 4, 5})
    void thatHoldsWithOtherMapsAndRecipes(long seed) {
        checkDay(seed);
    }

    private static void checkDay(long seed) {
        World world = new World(seed);
        try (Colony colony = new Colony(world, ColonistBrain.of(world))) {
            colony.playDay();
            Tally tally = colony.tally;
            assertThat(tally.stalls).isEmpty();
            assertThat(tally.droppedShare()).as(tally.summary()).isLessThan(0.1);
            assertThat(tally.stepsAside).as("steps that are not judged").isLessThan(tally.stepCount() / 3);
            assertThat(tally.deliveries).isGreaterThan(10 * world.colonists.size());
            assertThat(tally.orders.get(Order.Status.DONE)).isGreaterThan(20);
            assertThat(world.isRaided()).isFalse();
            assertThat(world.colonists).allMatch(colonist -> colonist.food > 0 && colonist.rest > 0, "fed and rested");
        }
    }

    @Test
    void colonistsWhoKeepChangingTheirMindsDropTooManySteps() {
        Tally tally = play(
                30,
                colony -> colony.wits.timers().every(4, () -> {
                    for (Colonist colonist : colony.world.colonists) {
                        for (Item item : colony.world.items)
                            colonist.likings.put(item, 1 << colony.world.random.nextInt(12));
                    }
                }));
        assertThat(tally.droppedShare()).isGreaterThan(0.3);
    }

    @Test
    void aColonistWithNoStepHasStalled() {
        Tally tally = play(5, colony -> colony.agents.get(0).suspend());
        assertThat(tally.stalls).singleElement().asString().startsWith("Idle: colonist 1 ");
    }

    @Test
    void aColonistWhoNeverArrivesHasStalled() {
        Tally tally = play(155, colony -> colony.wits.timers().every(0, () -> colony.world.colonists.get(0).x = 1000));
        assertThat(tally.stalls).singleElement().asString().startsWith("No success: colonist 1 ");
    }

    private static Tally play(int seconds, Consumer<Colony> fault) {
        World world = new World(1);
        try (Colony colony = new Colony(world, ColonistBrain.of(world))) {
            fault.accept(colony);
            while (colony.wits.clock().seconds() < seconds) colony.tick();
            return colony.tally;
        }
    }
}
