package dev.wits.survival.view;

import dev.wits.agent.Agent;
import dev.wits.agent.Plan;
import dev.wits.survival.Game;
import dev.wits.survival.world.Camp;
import dev.wits.survival.world.Creature;
import dev.wits.survival.world.Deer;
import dev.wits.survival.world.Deposit;
import dev.wits.survival.world.Grave;
import dev.wits.survival.world.Item;
import dev.wits.survival.world.Monster;
import dev.wits.survival.world.Resource;
import dev.wits.survival.world.Spring;
import dev.wits.survival.world.Thing;
import dev.wits.survival.world.Villager;
import dev.wits.survival.world.Woodpile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws the world: the ground, then what stands on it from north to south, then the light. */
final class Scene {
    static final int GRASS = 0x669a56ff;

    private static final double SECONDS_IN_A_DAY = 200;
    private static final double PUFF_SECONDS = 0.7;

    private final Game game;
    private final ShapePainter shapes;
    private final Camera camera;
    private final Set<Creature> beasts = new LinkedHashSet<>();

    Scene(Game game, ShapePainter shapes, Camera camera) {
        this.game = game;
        this.shapes = shapes;
        this.camera = camera;
    }

    /** A tree counts as a little farther north than it is, so that it does not hide its woodcutter. */
    static double depth(Thing thing) {
        return thing.y() + (thing instanceof Deposit ? 1.3 : 0);
    }

    void draw(List<Thing> northToSouth, @Nullable Villager selected) {
        double time = game.world().time();
        meadow();
        for (Thing thing : northToSouth) flat(thing, time);
        double dusk = 0.5 - 0.5 * Math.cos(2 * Math.PI * time / SECONDS_IN_A_DAY);
        firelight(northToSouth, 0.22 + 0.3 * dusk, time);
        if (selected != null && !selected.isGone()) underfoot(selected);
        for (Thing thing : northToSouth) upright(thing, time);
        puffs(northToSouth);
        // Evening comes and goes, for the look of it alone.
        shapes.pixels();
        shapes.box(ShapePainter.fade(0x141a4aff, 0.04 + 0.24 * dusk), 0, 0, camera.width(), camera.height());
        firelight(northToSouth, 0.04 + 0.14 * dusk, time);
    }

    private void meadow() {
        shapes.origin(camera.x(0), camera.y(0), camera.scale(), false);
        scatter(7, (x, y, variety) -> shapes.haze(variety < 0.5 ? 0x8ab86470 : 0x47804e70, x, y, 6, 4.5));
        if (camera.scale() > 12) scatter(2, (x, y, variety) -> Scenery.tuft(shapes, x, y, variety));
    }

    private interface Drawable {
        void at(double x, double y, double variety);
    }

    /** Stamps once somewhere in each square of a grid, for the squares that are in view. */
    private void scatter(int metres, Drawable stamp) {
        for (int i = (int) camera.east(0) / metres - 2; i < camera.east(camera.width()) / metres + 1; i++) {
            for (int j = (int) camera.north(0) / metres - 2; j < camera.north(camera.height()) / metres + 1; j++) {
                double x = (i + Scenery.noise(i, j)) * metres;
                stamp.at(x, (j + Scenery.noise(j, i + 99)) * metres, Scenery.noise(i + 57, j));
            }
        }
    }

    private void flat(Thing thing, double time) {
        camera.aim(shapes, thing);
        if (thing instanceof Camp) Scenery.campGround(shapes);
        if (thing instanceof Spring) Scenery.spring(shapes, time);
    }

    /** Shows the selected villager's alert ring, and the way to its target. */
    private void underfoot(Villager villager) {
        camera.aim(shapes, villager);
        shapes.dottedRing(villager.camp().isAlarmed() ? 0xff6a55dd : 0xffffff88, Villager.ALERT_RING, 0.055);
        shapes.oval(0xffffffcc, 0, 0, 0.85, 0.38);
        shapes.oval(Figures.tunic(villager), 0, 0, 0.73, 0.29);
        Object target = game.minds()
                .agentOf(villager)
                .flatMap(Agent::currentPlan)
                .flatMap(Plan::target)
                .orElse(null);
        if (!(target instanceof Thing goal)) return;
        shapes.origin(camera.x(goal), camera.y(goal), camera.scale(), false);
        double away = goal.distanceTo(villager);
        for (double along = 0.6; along < away - 0.8; along += 0.6) {
            double share = along / away;
            shapes.circle(0xfff3c4dd, (villager.x() - goal.x()) * share, (villager.y() - goal.y()) * share, 0.09);
        }
    }

    private void upright(Thing thing, double time) {
        camera.aim(shapes, thing);
        if (thing instanceof Villager villager) Figures.villager(shapes, villager, time);
        else if (thing instanceof Monster monster) Figures.monster(shapes, monster, time);
        else if (thing instanceof Deer deer) Figures.deer(shapes, deer, time);
        else if (thing instanceof Deposit tree && tree.resource() == Resource.TREE) Scenery.tree(shapes, tree, time);
        else if (thing instanceof Deposit rock) Scenery.rock(shapes, rock);
        else if (thing instanceof Item item) Scenery.good(shapes, item.good(), 0, 0.1);
        else if (thing instanceof Camp camp) Scenery.fire(shapes, camp, time);
        else if (thing instanceof Woodpile pile) Scenery.woodpile(shapes, pile);
        else if (thing instanceof Grave) Scenery.grave(shapes);
    }

    /** A deer or a monster that has just died goes up in a puff. */
    private void puffs(List<Thing> things) {
        for (Thing thing : things) {
            if (thing instanceof Deer || thing instanceof Monster) beasts.add((Creature) thing);
        }
        beasts.removeIf(beast -> beast.isGone() && beast.secondsSinceWound() > PUFF_SECONDS);
        for (Creature beast : beasts) {
            if (!beast.isGone()) continue;
            double age = beast.secondsSinceWound() / PUFF_SECONDS;
            double size = beast instanceof Monster ? 1.6 : 0.7;
            int colour = ShapePainter.fade(beast instanceof Monster ? 0x9b7cc4ff : 0xf5efd8ff, 1 - age);
            shapes.origin(camera.x(beast.x()), camera.y(beast.y() + 0.8), camera.scale() * size, false);
            for (int i = 0; i < 7; i++)
                shapes.circle(colour, Math.cos(i * 0.9) * age, Math.sin(i * 0.9) * age, 0.5 - 0.3 * age);
        }
    }

    private void firelight(List<Thing> things, double strength, double time) {
        for (Thing thing : things) {
            if (!(thing instanceof Camp camp) || !camp.isFireLit()) continue;
            double size = Scenery.blaze(camp) * (1 + 0.03 * Math.sin(time * 9) + 0.02 * Math.sin(time * 14));
            camera.aim(shapes, camp);
            shapes.glow(ShapePainter.fade(0xff8430ff, 0.7 * strength), 0, 0.3, 9 * size);
            shapes.glow(ShapePainter.fade(0xffb04aff, strength), 0, 0.5, 2.4 * size);
        }
    }
}
