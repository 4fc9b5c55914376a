package dev.wits.survival.view;

import com.badlogic.gdx.math.Rectangle;
import dev.wits.survival.Game;
import dev.wits.survival.world.Creature;
import dev.wits.survival.world.Grave;
import dev.wits.survival.world.Monster;
import dev.wits.survival.world.Thing;
import dev.wits.survival.world.Villager;
import dev.wits.tree.TreeInstance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Draws what floats over the world: names, bars, thought bubbles and markers. */
final class Labels {
    private static final int PAPER = 0xfffaf0ff;
    private static final int INK = 0x2a2230ff;
    private static final int BUBBLE_HEIGHT = 20;
    private static final double SMALLEST_SCALE_FOR_TEXT = 11;

    private final Game game;
    private final ShapePainter shapes;
    private final Fonts fonts;
    private final Camera camera;
    private final List<Bubble> bubbles = new ArrayList<>();
    private final List<Rectangle> names = new ArrayList<>();

    /** One thought, and the heads of all who are close together and think it. */
    private record Bubble(PlanCaption caption, Rectangle place, List<Creature> thinkers) {}

    Labels(Game game, ShapePainter shapes, Fonts fonts, Camera camera) {
        this.game = game;
        this.shapes = shapes;
        this.fonts = fonts;
        this.camera = camera;
    }

    void draw(List<Thing> things, @Nullable Villager selected, Function<Creature, Optional<String>> markers) {
        shapes.pixels();
        for (Thing thing : things) {
            if (thing instanceof Villager || thing instanceof Monster) bars((Creature) thing);
        }
        if (camera.scale() >= SMALLEST_SCALE_FOR_TEXT) words(things, selected);
        for (Thing thing : things) {
            if (thing instanceof Creature creature) markers.apply(creature).ifPresent(text -> marker(creature, text));
        }
    }

    /** Where there is no room for all, the selected villager comes first and then the oldest, so labels keep their places. */
    private void words(List<Thing> things, @Nullable Villager selected) {
        bubbles.clear();
        names.clear();
        if (selected != null && !selected.isGone()) think(selected);
        for (Thing thing : things) {
            if (thing instanceof Grave grave) name(grave, grave.name());
            if (thing instanceof Monster monster) game.minds().treeOf(monster).ifPresent(it -> think(monster, it));
        }
        for (Thing thing : things) {
            if (thing instanceof Villager villager && !villager.equals(selected)) think(villager);
        }
        bubbles.forEach(this::tail);
        bubbles.forEach(this::bubble);
    }

    private void think(Villager villager) {
        name(villager, villager.name());
        game.minds()
                .agentOf(villager)
                .map(PlanCaption::of)
                .filter(caption -> !caption.why().isEmpty())
                .ifPresent(caption -> place(caption, villager));
    }

    private void think(Monster monster, TreeInstance<?> tree) {
        Object prey = tree.board().find("prey").map(tree.board()::value).orElse(null);
        boolean hunting = tree.snapshot().active().stream()
                .anyMatch(node -> node.toString().equals("Hunt"));
        int purple = 0x6b4694ff;
        place(
                hunting && prey != null
                        ? new PlanCaption("Chasing", prey.toString(), purple)
                        : new PlanCaption("Prowling", "", purple),
                monster);
    }

    private double top(Creature creature) {
        return camera.y(creature) + (creature instanceof Monster ? 2.5 : 1.85) * camera.scale();
    }

    private void bars(Creature creature) {
        double width = (creature instanceof Monster ? 2 : 1.2) * camera.scale();
        double left = camera.x(creature) - width / 2;
        double health = creature.health() / creature.fullHealth();
        if (creature instanceof Villager villager && villager.progress() > 0) {
            shapes.gauge(0xfff3c4ff, left, top(creature), width, 4, villager.progress());
        } else if (health < 0.8 || creature instanceof Monster) {
            shapes.gauge(0xff6a55ff, left, top(creature), width, 4, health);
        }
    }

    private void name(Thing thing, String name) {
        double y = camera.y(thing) - 0.25 * camera.scale() - 6;
        float width = (float) fonts.smallBold.width(name) + 4;
        Rectangle place = new Rectangle((float) camera.x(thing) - width / 2, (float) y, width, 14);
        if (names.stream().anyMatch(place::overlaps)) return;
        names.add(place);
        fonts.smallBold.drawCentred(name, 0x00000099, camera.x(thing) + 1, y - 1);
        fonts.smallBold.drawCentred(name, 0xffffffee, camera.x(thing), y);
    }

    /** A thought joins a bubble nearby that says the same, or else rises a little to find room. */
    private void place(PlanCaption caption, Creature thinker) {
        for (Bubble other : bubbles) {
            if (other.caption.equals(caption) && other.thinkers.get(0).distanceTo(thinker) < 4) {
                other.thinkers.add(thinker);
                return;
            }
        }
        double why = caption.why().isEmpty() ? 0 : fonts.smallBold.width(caption.why()) + 13;
        double width = fonts.smallBold.width(caption.what()) + 16 + why;
        double left = Math.max(4, Math.min(camera.x(thinker) - width / 2, camera.width() - width - 4));
        double bottom = Math.min(top(thinker) + 14, camera.height() - BUBBLE_HEIGHT - 2);
        Rectangle place = new Rectangle((int) left, (int) bottom, (float) width, BUBBLE_HEIGHT + 2);
        while (bubbles.stream().anyMatch(other -> other.place.overlaps(place))) place.y += 2;
        boolean fits = place.y < bottom + 3.5 * BUBBLE_HEIGHT && place.y + BUBBLE_HEIGHT <= camera.height();
        if (fits && camera.sees(thinker, 0)) bubbles.add(new Bubble(caption, place, new ArrayList<>(List.of(thinker))));
    }

    private void tail(Bubble bubble) {
        for (Creature thinker : bubble.thinkers) {
            double x = camera.x(thinker);
            double y = top(thinker) + 7;
            double endX = Math.max(bubble.place.x + 12, Math.min(x, bubble.place.x + bubble.place.width - 12));
            double endY = bubble.place.y - 1;
            shapes.circle(bubble.caption.colour(), x, y, 3);
            int dots = (int) (Math.hypot(endX - x, endY - y) / 7) + 1;
            for (int i = 1; i <= dots; i++) {
                shapes.circle(
                        ShapePainter.fade(PAPER, 0.8),
                        x + (endX - x) * i / dots,
                        y + (endY - y) * i / dots,
                        i == dots ? 3.5 : 1.3);
            }
        }
    }

    private void bubble(Bubble bubble) {
        PlanCaption caption = bubble.caption;
        Rectangle at = bubble.place;
        double middle = at.y + BUBBLE_HEIGHT / 2.0;
        shapes.roundBox(0x00000040, at.x, at.y - 2, at.width, BUBBLE_HEIGHT, 10);
        shapes.roundBox(PAPER, at.x, at.y, at.width, BUBBLE_HEIGHT, 10);
        double end = fonts.smallBold.draw(caption.what(), INK, at.x + 8, middle);
        if (caption.why().isEmpty()) return;
        shapes.roundBox(caption.colour(), end + 5, at.y + 2, at.x + at.width - end - 7, BUBBLE_HEIGHT - 4, 8);
        fonts.smallBold.draw(caption.why(), 0xffffffff, end + 12, middle);
    }

    private void marker(Creature creature, String text) {
        double width = fonts.bold.width(text) + 12;
        double x = camera.x(creature);
        double y = top(creature) - 2;
        shapes.roundBox(INK, x - width / 2 - 1, y - 1, width + 2, 20, 6);
        shapes.roundBox(0xffd84aff, x - width / 2, y, width, 18, 5);
        fonts.bold.drawCentred(text, INK, x, y + 9);
    }
}
