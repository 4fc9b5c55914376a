import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.behaviour.Behaviour;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.save.SaveMapping;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * A server: each zone has a runtime and a thread of its own. Zones share a brain and the threads that plan. A character changes
 * zones as saved bytes, in the middle of a step.
 */
public class Lesson09Zones {
    record Miner(String name, Zone zone) {}

    static class Zone implements SaveMapping {
        final String name;
        final Brain<Miner> miners;
        final ExecutorService thread = Executors.newSingleThreadExecutor();
        final Wits wits;
        int oreSold;

        Zone(String name, Brain<Miner> miners, Executor planning) {
            this.name = name;
            this.miners = miners;
            this.wits = Wits.builder().executor(planning).deterministic().build();
        }

        /** Runs something on the zone's own thread, between its ticks. */
        <T> CompletableFuture<T> ask(Supplier<T> work) {
            return CompletableFuture.supplyAsync(work, thread);
        }

        /** A real zone would sleep until its next frame. */
        String play(int seconds) {
            for (int frame = 0; frame < 20 * seconds; frame++) wits.tick(1.0 / 20);
            return name + ": " + wits.agents().count() + " miners have sold " + oreSold + " ore";
        }

        byte[] sendOff() {
            Agent<?> miner = wits.agents().list().get(0);
            System.out.println(miner.name() + " leaves " + name + " during "
                    + miner.currentPlan().orElseThrow());
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try {
                wits.saves(this).takeOut(miner, bytes);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return bytes.toByteArray();
        }

        String welcome(byte[] bytes) {
            try {
                Agent<?> miner = wits.saves(this)
                        .restore(new ByteArrayInputStream(bytes))
                        .agents()
                        .get(0);
                return miner.name() + " enters " + name + " during "
                        + miner.currentPlan().orElseThrow();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public String idOf(Object miner) {
            return ((Miner) miner).name();
        }

        /** A miner who arrives gets a body in this zone. */
        @Override
        public Object objectOf(String id) {
            return new Miner(id, this);
        }

        @Override
        public Brain<?> brain(String brainName) {
            return miners;
        }
    }

    public static void main(String[] args) {
        Domain.Builder mine = Domain.builder();
        Counter ore = mine.counter("ore", 0, 3);
        mine.action("Dig").effects(ore.add(1));
        mine.action("Sell").effects(ore.subtract(3));
        mine.goal("Earn").does("Sell");

        // A brain is immutable, so it serves every zone. Its code runs on the thread of the agent's own zone.
        Brain<Miner> brain = Brain.<Miner>of(mine.build())
                .named("miner")
                .behaviour("Dig", run -> run.succeedAfter(4))
                .behaviour("Sell", Behaviour.instant(miner -> miner.zone().oreSold += 3))
                .build();

        ExecutorService planning = Executors.newFixedThreadPool(2);
        List<Zone> zones = new ArrayList<>();
        for (int number = 1; number <= 2; number++) {
            Zone zone = new Zone("Zone " + number, brain, planning);
            zones.add(zone);
            for (int i = 1; i <= 100; i++) {
                Miner miner = new Miner("Miner " + number + "." + i, zone);
                // Any thread may post work, which runs as the zone's next tick begins.
                zone.wits.post(() -> zone.wits.spawn(brain, miner).named(miner.name()));
            }
        }
        playAll(zones, 10);

        // The bytes could as well cross a network. The miner has two seconds left to dig, and needs no more there.
        byte[] traveller = zones.get(0).ask(zones.get(0)::sendOff).join();
        System.out.println(
                zones.get(1).ask(() -> zones.get(1).welcome(traveller)).join());
        playAll(zones, 3);

        for (Zone zone : zones) {
            CompletableFuture.runAsync(zone.wits::close, zone.thread).join();
            zone.thread.shutdown();
        }
        planning.shutdown();
    }

    static void playAll(List<Zone> zones, int seconds) {
        List<CompletableFuture<String>> summaries =
                zones.stream().map(zone -> zone.ask(() -> zone.play(seconds))).toList();
        summaries.forEach(summary -> System.out.println(summary.join()));
    }
}

/* Output:
Zone 1: 100 miners have sold 0 ore
Zone 2: 100 miners have sold 0 ore
Miner 1.1 leaves Zone 1 during Earn: Dig, Dig, [Dig], Sell
Miner 1.1 enters Zone 2 during Earn: Dig, Dig, [Dig], Sell
Zone 1: 99 miners have sold 297 ore
Zone 2: 101 miners have sold 303 ore
*/
