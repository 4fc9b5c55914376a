package dev.wits.workbench;

import dev.wits.Wits;
import dev.wits.agent.Brain;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import java.util.concurrent.locks.LockSupport;

/** For the browser tests: a miller whose highest goal has no plan, which no search can prove, and whose next has a long one. */
final class MillGame {
    private MillGame() {}

    public static void main(String[] args) {
        Domain.Builder mill = Domain.builder();
        Counter flour = mill.counter("flour", 0, 100_000);
        Counter bran = mill.counter("bran", 0, 100_000);
        Counter sacks = mill.counter("sacks", 0, 100);
        mill.action("Grind").effects(flour.add(1), bran.add(1));
        mill.action("Sift").effects(flour.add(1), bran.subtract(1));
        mill.action("Spoil").effects(flour.subtract(1), bran.add(1));
        mill.action("Sew").effects(sacks.add(1));
        mill.goal("Order").wants(flour.is(50), bran.is(51)).priority(9);
        mill.goal("Stock").wants(sacks.atLeast(40));
        Brain<String> brain = Brain.<String>of(mill.build())
                .instant("Grind", "Sift", "Spoil")
                .behaviour("Sew", run -> run.succeedAfter(1e6))
                .maxNodes(50)
                .build();
        Wits wits = Wits.builder().deterministic().build();
        wits.agents().prepare(brain);
        wits.spawn(brain, "miller").named("Miller");
        Workbench.builder().title("Mill").attach(wits);
        while (true) {
            wits.tick(0.001);
            LockSupport.parkNanos(20_000_000);
        }
    }
}
