import dev.wits.Wits;
import dev.wits.agent.Brain;
import dev.wits.behaviour.Behaviour;
import dev.wits.domain.Domain;
import dev.wits.files.DomainFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/**
 * Thirty characters each have a brain of their own, all built from one Domain of six needs.
 * Every one of them should start a step within 60 ticks.
 */
public class ManyBrains {
    static final String DOMAIN = """
            facts:
              food: {max: 100, start: 50, clamp: true}
              energy: {max: 100, start: 50, clamp: true}
              hygiene: {max: 100, start: 50, clamp: true}
              fun: {max: 100, start: 50, clamp: true}
              social: {max: 100, start: 50, clamp: true}
              bladder: {max: 100, start: 50, clamp: true}
              money: {max: 500, start: 40}
              groceries: {max: 10}
              place: {one_of: [home, kitchen, bath, work, park, pub], start: home}
            actions:
              To_home: {behaviour: Act, cost: 2, effects: [place = home, energy -= 1]}
              To_kitchen: {behaviour: Act, cost: 2, effects: [place = kitchen, energy -= 1]}
              To_bath: {behaviour: Act, cost: 2, effects: [place = bath, energy -= 1]}
              To_work: {behaviour: Act, cost: 2, effects: [place = work, energy -= 1]}
              To_park: {behaviour: Act, cost: 2, effects: [place = park, energy -= 1]}
              To_pub: {behaviour: Act, cost: 2, effects: [place = pub, energy -= 1]}
              Sleep: {behaviour: Act, cost: 16, preconditions: [place == home],
                  effects: [energy += 60, food -= 15, bladder -= 25, hygiene -= 8]}
              Nap: {behaviour: Act, cost: 5, preconditions: [place == home], effects: [energy += 17, food -= 3]}
              TV: {behaviour: Act, cost: 4, preconditions: [place == home], effects: [fun += 14, energy -= 3]}
              Phone: {behaviour: Act, cost: 3, preconditions: [place == home], effects: [social += 9, energy -= 2]}
              Cook: {behaviour: Act, cost: 5, preconditions: [place == kitchen],
                  effects: [groceries -= 2, food += 45, hygiene -= 6, bladder -= 10]}
              Snack: {behaviour: Act, cost: 2, preconditions: [place == kitchen], effects: [groceries -= 1, food += 13]}
              Coffee: {behaviour: Act, cost: 2, preconditions: [place == kitchen],
                  effects: [money -= 3, energy += 11, bladder -= 18]}
              Shower: {behaviour: Act, cost: 4, preconditions: [place == bath], effects: [hygiene += 55, energy -= 2]}
              Wash: {behaviour: Act, cost: 1, preconditions: [place == bath], effects: [hygiene += 8]}
              Toilet: {behaviour: Act, cost: 2, preconditions: [place == bath], effects: [bladder = 100, hygiene -= 7]}
              Work: {behaviour: Act, cost: 12, preconditions: [place == work],
                  effects: [money += 55, energy -= 22, fun -= 18, food -= 14, social += 6]}
              Shop: {behaviour: Act, cost: 3, preconditions: [place == park], effects: [money -= 18, groceries += 4]}
              Jog: {behaviour: Act, cost: 4, preconditions: [place == park],
                  effects: [fun += 19, energy -= 12, hygiene -= 21]}
              Chat: {behaviour: Act, cost: 3, preconditions: [place == park], effects: [social += 16, fun += 4]}
              Drink: {behaviour: Act, cost: 4, preconditions: [place == pub],
                  effects: [money -= 9, social += 24, fun += 21, bladder -= 23]}
              Dine: {behaviour: Act, cost: 5, preconditions: [place == pub],
                  effects: [money -= 23, food += 52, social += 7]}
            goals:
              Content: {wants: [food >= 70, energy >= 70, hygiene >= 70, fun >= 70, social >= 70, bladder >= 70]}
            """;

    public static void main(String[] args) throws IOException {
        Path file = Files.writeString(Files.createTempFile("needs", ".yaml"), DOMAIN);
        file.toFile().deleteOnExit();
        Domain domain = DomainFiles.load(file);

        Set<String> acting = new HashSet<>();
        Behaviour<String> act = run -> {
            acting.add(run.actor());
            return run.succeedAfter(100);
        };
        try (Wits wits = Wits.builder().deterministic().build()) {
            for (int character = 0; character < 30; character++) {
                Brain<String> brain =
                        Brain.<String>of(domain).behaviour("Act", act).build();
                wits.spawn(brain, "character " + character);
            }
            for (int tick = 0; tick < 60; tick++) wits.tick(1.0 / 60);
        }
        verdict(acting.size() == 30, "all 30 acting within 60 ticks", acting.size() + " of 30 acting");
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
