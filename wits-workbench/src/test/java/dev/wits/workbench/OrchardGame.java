package dev.wits.workbench;

import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.agent.Target;
import dev.wits.behaviour.Status;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** For the browser tests: Ann has claimed the only apple tree, so Bob tries the stuck gate, again and again. */
final class OrchardGame {
    private OrchardGame() {}

    public static void main(String[] args) {
        Domain.Builder orchard = Domain.builder();
        Flag picked = orchard.flag("picked");
        Flag out = orchard.flag("out");
        Flag rested = orchard.flag("rested");
        orchard.action("Pick").effects(picked.set());
        orchard.action("Push").effects(out.set());
        orchard.action("Sit").effects(rested.set());
        orchard.goal("Harvest").wants(picked.isTrue()).priority(9);
        orchard.goal("Leave").wants(out.isTrue());
        orchard.goal("Rest").wants(rested.isTrue()).priority(0);
        Brain<Camp.Person> brain = Brain.<Camp.Person>of(orchard.build())
                .subject(
                        "Harvest",
                        Target.<Camp.Person, String>nearest(ask -> List.of("the old tree"), (person, tree) -> 0)
                                .claimed())
                .behaviour("Pick", Camp.endless())
                .behaviour("Push", run -> Status.FAILURE)
                .behaviour("Sit", Camp.endless())
                .build();
        Wits wits = Wits.builder().deterministic().build();
        wits.agents().prepare(brain);
        wits.spawn(brain, new Camp.Person("Ann")).named("Ann");
        for (int tick = 0; tick < 10; tick++) wits.tick(0.1);
        Agent<Camp.Person> bob = wits.spawn(brain, new Camp.Person("Bob")).named("Bob");
        Workbench.builder()
                .title("Orchard")
                .attach(wits)
                .page("Foreman", page -> page.button("Order a rest", () -> bob.order("Rest", null)));
        while (true) {
            wits.tick(0.1);
            LockSupport.parkNanos(20_000_000);
        }
    }
}
