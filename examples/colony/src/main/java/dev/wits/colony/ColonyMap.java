package dev.wits.colony;

import dev.wits.agent.Agent;
import dev.wits.workbench.game.MapCanvas;
import java.util.Map;

/** Paints the colony on the workbench's map. */
final class ColonyMap {
    private static final int BENCH = 0xB07CC6;
    private static final Map<String, Integer> COLOURS = Map.of(
            "tree",
            0x3F9B4F,
            "rock",
            0x8A8F98,
            "vein",
            0x4FA3A5,
            "field",
            0xD9B93C,
            "stockpile",
            0xA9743B,
            "crate",
            0xE08A2E,
            "bed",
            0xB8C4DE,
            "wall",
            0x5B6068,
            "hall",
            0xC9B79C,
            "raider",
            0xE5484D);

    private ColonyMap() {}

    static void paint(Colony colony, MapCanvas map) {
        World world = colony.world;
        map.bounds(-36, -36, 36, 36);
        map.text(-28, 34, world.hour() + ":00 " + (world.isRaided() ? "RAID" : world.shift()));
        world.things.forEach((kind, things) -> {
            for (Thing thing : things) {
                double side = kind.equals("hall") ? 4 : kind.equals("stockpile") ? 2.4 : 1.2;
                MapCanvas.Shape shape = map.rectangle(thing.x - side / 2, thing.y - side / 2, side, side)
                        .colour(COLOURS.getOrDefault(kind, BENCH));
                if (thing.health <= 0 || thing.fenced) shape.outline();
                if (thing.equals(things.get(0))) shape.label(kind);
            }
        });
        for (Agent<Colonist> agent : colony.agents) {
            Colonist colonist = agent.actor();
            map.circle(colonist.x, colonist.y, 0.6)
                    .colour(colonist.guard ? 0x2743C9 : 0x6C9BF5)
                    .label(agent.currentGoal().map(Object::toString).orElse(""))
                    .selects(agent.number());
        }
    }
}
