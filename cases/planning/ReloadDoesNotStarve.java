import dev.wits.Wits;
import dev.wits.agent.Brain;
import dev.wits.behaviour.*;
import dev.wits.domain.Domain;
import dev.wits.files.*;
import java.io.IOException;
import java.nio.file.*;
import java.util.*;

/**
 * A domain of six needs is replaced by an unchanged copy each second, and a character is spawned just before one
 * of those reloads. It should start its first step within 30 ticks.
 */
public class ReloadDoesNotStarve {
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
        DomainSource source = DomainFiles.at(file);
        Domain domain = source.load();
        List<String> started = new ArrayList<>();
        Behaviour<String> act = run -> Status.of(started.add(run.name()));
        Brain<String> brain = Brain.<String>of(domain).behaviour("Act", act).build();

        int ticks = 0;
        try (Wits wits = Wits.builder().deterministic().build()) {
            wits.spawn(brain, "character");
            while (started.isEmpty() && ticks < 600) {
                if (ticks % 60 == 2) wits.agents().replace(domain, source.load());
                wits.tick(1.0 / 60);
                ticks++;
            }
        }
        verdict(
                ticks <= 30,
                "a first step within 30 ticks",
                (started.isEmpty() ? "no step in " : "a first step after ") + ticks + " ticks");
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
