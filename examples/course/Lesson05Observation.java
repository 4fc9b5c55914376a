import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.agent.Provider;
import dev.wits.agent.Readings;
import dev.wits.agent.WorldProvider;
import dev.wits.behaviour.Behaviour;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.List;

/** Facts come from the game: senses read the actor, and world providers belong to things. */
public class Lesson05Observation {
    static class Forager {
        int satiety = 60;
    }

    /** A thing in the world, which tells everybody who looks how many berries it has. */
    static class Bush implements Provider<Forager> {
        final Counter berriesInSight;
        int berries;

        Bush(Counter berriesInSight, int berries) {
            this.berriesInSight = berriesInSight;
            this.berries = berries;
        }

        @Override
        public List<Counter> facts() {
            return List.of(berriesInSight);
        }

        @Override
        public void report(Forager observer, Readings out) {
            out.set(berriesInSight, berries);
        }
    }

    public static void main(String[] args) {
        Domain.Builder meadow = Domain.builder();
        Flag hungry = meadow.flag("hungry");
        Counter berriesInSight = meadow.counter("berries_in_sight", 0, 20);
        meadow.action("EatBerries").requires(berriesInSight.atLeast(5)).effects(hungry.clear());
        meadow.goal("Eat").wants(hungry.isFalse());

        Brain<Forager> brain = Brain.<Forager>of(meadow.build())
                // An effect only predicts. The behaviour changes the game, and the sense reads it back.
                .behaviour("EatBerries", Behaviour.instant(forager -> forager.satiety = 100))
                .sense(hungry, forager -> forager.satiety < 30)
                .build();

        try (Wits wits = Wits.builder().deterministic().build()) {
            Forager forager = new Forager();
            Agent<Forager> agent = wits.spawn(brain, forager).named("Fern");
            wits.agents().addProvider(new Bush(berriesInSight, 3));
            runASecond(wits, agent, "Well fed, by one small bush");

            forager.satiety = 10;
            runASecond(wits, agent, "Hungry");
            System.out.println(agent.explain());

            // The reports of a counter add up.
            WorldProvider second = wits.agents().addProvider(new Bush(berriesInSight, 4));
            runASecond(wits, agent, "By two bushes");

            second.remove();
            runASecond(wits, agent, "By one again");
        }
    }

    static void runASecond(Wits wits, Agent<Forager> agent, String scene) {
        for (int frame = 0; frame < 60; frame++) wits.tick(1.0 / 60);
        System.out.println(scene + ": " + agent.copy());
    }
}

/* Output:
Well fed, by one small bush: [not hungry, berries_in_sight = 3]
Hungry: [hungry, berries_in_sight = 3]
Fern is idle.
Decided in tick 63, as a fact changed (hungry = true):
  Eat (priority 1): it has no plan
    'berries_in_sight >= 5' is unmet, as berries_in_sight is 3, and no action brings it about.
By two bushes: [not hungry, berries_in_sight = 7]
By one again: [not hungry, berries_in_sight = 3]
*/
