package dev.wits.colony;

import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.agent.BrainBuilder;
import java.util.ArrayList;
import java.util.List;

/** Joins a world to a runtime, and plays the parts of fate and of the player. */
final class Colony implements AutoCloseable {
    static final double TICK_SECONDS = 0.1;

    final World world;
    final Wits wits = Wits.builder()
            .deterministic()
            .history(20)
            .onError((where, thrown) -> {
                throw new IllegalStateException(where, thrown);
            })
            .build();
    final List<Agent<Colonist>> agents = new ArrayList<>();
    final Tally tally;

    Colony(World world, BrainBuilder<Colonist> builder) {
        this.world = world;
        tally = new Tally(world, wits);
        wits.listen(tally);
        Brain<Colonist> brain =
                builder.onOrderEnded((agent, order) -> tally.orderEnded(order)).build();
        for (Colonist colonist : world.colonists)
            agents.add(wits.spawn(brain, colonist).named(colonist.toString()));

        wits.timers().every(0.4, world::trade);
        wits.timers().every(4, world::regrow);
        wits.timers().every(25, world::dropCrate);
        wits.timers().every(500, world::raid);
        wits.timers().every(60, this::giveOrders);
    }

    /** Sends someone to one wall at once, and then to whichever is nearest, unless it has a pressing need. */
    private void giveOrders() {
        if (world.shift() == World.Shift.NIGHT) return;
        Agent<Colonist> mason = world.any(agents);
        mason.order("Reinforce", world.any("wall"));
        mason.queueOrder("Reinforce", null).priority(65);
    }

    void tick() {
        if (wits.tick(TICK_SECONDS)) world.update(TICK_SECONDS);
    }

    void playDay() {
        for (int tick = 0; tick < World.DAY_SECONDS / TICK_SECONDS; tick++) tick();
    }

    @Override
    public void close() {
        wits.close();
    }
}
