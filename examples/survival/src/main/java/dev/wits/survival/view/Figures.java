package dev.wits.survival.view;

import static dev.wits.survival.view.Scenery.BARK;
import static dev.wits.survival.view.Scenery.SHADOW;

import dev.wits.survival.world.Creature;
import dev.wits.survival.world.Deer;
import dev.wits.survival.world.Good;
import dev.wits.survival.world.Monster;
import dev.wits.survival.world.Villager;
import dev.wits.survival.world.Villager.Pose;
import org.jspecify.annotations.Nullable;

/** Pictures of what walks, facing east, in metres from the painter's origin at their feet. */
final class Figures {
    private static final int INK = 0x2a2230ff;
    private static final int STEEL = 0xdfe4eaff;
    private static final int WOUND = 0xff5a4aff;
    private static final int[] SKINS = {0xf6cfa8ff, 0xc98f62ff, 0xedb98aff, 0x93603eff, 0xfadcbfff};
    private static final int[] HAIRS = {
        0x53341fff, 0xe8bd55ff, 0x26222aff, 0xc0562bff, 0xe6e2daff, 0x80502eff, 0x35262aff
    };
    private static final int[] TUNICS = {
        0xd9534fff, 0x3f7fd0ff, 0xf2b53aff, 0x8e5fc2ff, 0x27a99aff, 0xee7fa8ff,
        0xf0e9d8ff, 0xe8803aff, 0x34508cff, 0x9c3552ff, 0x7cc6eaff, 0x4a5560ff
    };

    private Figures() {}

    static int tunic(Villager villager) {
        return TUNICS[villager.number() % TUNICS.length];
    }

    private static double stride(Creature creature, double time) {
        return creature.isWalking() ? Math.sin(time * 12 + creature.id()) : 0;
    }

    private static int flash(Creature creature, int colour) {
        return creature.secondsSinceWound() < 0.1 ? WOUND : colour;
    }

    /** Returns how far into a blow it is: 1 as it lands, and 0 again a moment later. */
    private static double lunge(Creature creature) {
        return Math.max(0, 1 - creature.secondsSinceStrike() / 0.3);
    }

    static void villager(ShapePainter shapes, Villager villager, double time) {
        Pose pose = villager.pose();
        double stride = stride(villager, time);
        double breath = 0.02 * Math.sin(time * 2.5 + villager.number());
        boolean low = pose == Pose.SITTING || pose == Pose.CROUCHING || pose == Pose.COOKING;
        double y = (low ? 0.05 : 0.3) + 0.07 * Math.abs(stride) + breath;
        double lean = (pose == Pose.CROUCHING ? 0.18 : 0) + 0.2 * lunge(villager);
        int skin = flash(villager, SKINS[villager.number() % SKINS.length]);

        shapes.oval(SHADOW, 0, 0, 0.52, 0.18);
        if (pose == Pose.SITTING) {
            shapes.line(0x4a3628ff, 0, 0.08, 0.5, 0.08, 0.2);
        } else {
            shapes.line(0x4a3628ff, -0.13, y, -0.13 + 0.2 * stride, 0.06, 0.19);
            shapes.line(0x4a3628ff, 0.13, y, 0.13 - 0.2 * stride, 0.06, 0.19);
        }
        Good load = loadOf(villager);
        if (load != null && pose != Pose.EATING) Scenery.good(shapes, load, -0.42, y + 0.42);
        shapes.roundBox(flash(villager, tunic(villager)), -0.33, y - 0.04, 0.66, 0.72, 0.24);
        shapes.box(0x00000040, -0.33, y + 0.18, 0.66, 0.08);
        head(shapes, villager, skin, lean, y + 0.95);
        hands(shapes, villager, skin, y, time);
    }

    private static void head(ShapePainter shapes, Villager villager, int skin, double x, double y) {
        int hair = HAIRS[villager.number() % HAIRS.length];
        int style = villager.number() % 4;
        if (style == 0) shapes.circle(hair, x - 0.27, y + 0.4, 0.17);
        if (style == 3) shapes.roundBox(hair, x - 0.46, y - 0.45, 0.5, 0.7, 0.2);
        shapes.circle(hair, x - 0.04, y + 0.05, 0.42);
        shapes.circle(skin, x + 0.04, y - 0.03, 0.36);
        shapes.dome(hair, x, y + 0.13, 0.41, 0.33);
        if (style == 2) shapes.oval(hair, x + 0.09, y - 0.3, 0.27, 0.15);
        boolean dozing = villager.pose() == Pose.SITTING;
        for (double eye = 0.02; eye < 0.3; eye += 0.23)
            shapes.oval(INK, x + eye, y - 0.02, 0.05, dozing ? 0.025 : 0.07);
        shapes.circle(0xe8605a55, x - 0.1, y - 0.15, 0.08);
        if (villager.isBadlyHurt()) {
            shapes.line(0xffffffff, x - 0.38, y + 0.12, x + 0.36, y + 0.22, 0.15);
            shapes.circle(WOUND, x + 0.1, y + 0.19, 0.06);
        }
    }

    private static void hands(ShapePainter shapes, Villager villager, int skin, double y, double time) {
        double handX = 0.36;
        double handY = y + 0.3;
        if (villager.pose() == Pose.SWINGING) {
            double angle = 0.7 + 0.9 * Math.sin(time * 10);
            double headX = handX + 0.7 * Math.cos(angle);
            double headY = handY + 0.7 * Math.sin(angle);
            shapes.line(BARK, handX, handY, headX, headY, 0.09);
            shapes.line(STEEL, headX, headY, headX + 0.16 * Math.sin(angle), headY - 0.16 * Math.cos(angle), 0.22);
        } else if (villager.pose() == Pose.COOKING) {
            shapes.line(BARK, handX, handY, 1.1, y + 0.65, 0.06);
            Scenery.good(shapes, villager.progress() < 0.6 ? Good.RAW_MEAT : Good.COOKED_MEAT, 1.1, y + 0.65);
        } else if (villager.pose() == Pose.EATING) {
            handY = y + 0.55 + 0.07 * Math.sin(time * 11);
            Good meal = villager.count(Good.COOKED_MEAT) > 0 ? Good.COOKED_MEAT : Good.RAW_MEAT;
            Scenery.good(shapes, meal, 0.45, handY + 0.15);
        } else if (villager.camp().isAlarmed() && !villager.hasEmergency()) {
            handX += 0.45 * lunge(villager);
            if (villager.hasSpear()) spear(shapes, handX, handY, 0.15);
        } else if (villager.hasSpear() && villager.pose() != Pose.CROUCHING) {
            spear(shapes, handX + 0.08, handY + 0.2, 1.42);
        }
        shapes.circle(skin, handX, handY, 0.11);
    }

    static void spear(ShapePainter shapes, double x, double y, double angle) {
        double dx = Math.cos(angle);
        double dy = Math.sin(angle);
        double neckX = x + 0.85 * dx;
        double neckY = y + 0.85 * dy;
        shapes.line(0x7a5436ff, x - 0.6 * dx, y - 0.6 * dy, neckX, neckY, 0.07);
        shapes.polygon(
                STEEL,
                neckX - 0.12 * dy,
                neckY + 0.12 * dx,
                neckX + 0.12 * dy,
                neckY - 0.12 * dx,
                x + 1.25 * dx,
                y + 1.25 * dy);
    }

    private static @Nullable Good loadOf(Villager villager) {
        for (Good good : Good.values()) {
            if (villager.count(good) > 0) return good;
        }
        return null;
    }

    static void deer(ShapePainter shapes, Deer deer, double time) {
        double stride = stride(deer, time);
        boolean grazing = !deer.isWalking() && Math.sin(time * 0.9 + deer.id()) > -0.4;
        double headX = grazing ? 0.8 : 0.62;
        double headY = grazing ? 0.3 + 0.03 * Math.sin(time * 7) : 1.25;
        shapes.oval(SHADOW, 0, 0, 0.7, 0.18);
        for (int leg = 0; leg < 4; leg++) {
            double x = (leg < 2 ? -0.42 : 0.22) + leg % 2 * 0.16;
            shapes.line(0x7d5232ff, x, 0.6, x + (leg % 2 == 0 ? 0.2 : -0.2) * stride, 0.03, 0.1);
        }
        shapes.circle(0xfff6e8ff, -0.58, 0.88, 0.12);
        shapes.oval(0xc4874fff, 0, 0.72, 0.6, 0.3);
        for (int spot = 0; spot < 3; spot++) shapes.circle(0xf6e2c4ff, -0.3 + spot * 0.2, 0.8 + spot % 2 * 0.07, 0.045);
        shapes.line(0xc4874fff, 0.38, 0.78, headX, headY, 0.24);
        shapes.line(0xefe0c4ff, headX - 0.03, headY + 0.1, headX - 0.14, headY + 0.55, 0.05);
        shapes.line(0xefe0c4ff, headX - 0.09, headY + 0.33, headX + 0.1, headY + 0.52, 0.05);
        shapes.oval(0x9d683cff, headX - 0.2, headY + 0.13, 0.13, 0.07);
        shapes.oval(0xd39a60ff, headX + 0.08, headY, 0.26, 0.17);
        shapes.circle(INK, headX + 0.08, headY + 0.04, 0.04);
        shapes.circle(INK, headX + 0.32, headY - 0.02, 0.05);
    }

    static void monster(ShapePainter shapes, Monster monster, double time) {
        double stride = stride(monster, time * 0.7);
        double x = 0.45 * lunge(monster);
        double y = 1.05 + 0.08 * Math.abs(stride) + 0.03 * Math.sin(time * 3);
        int fur = flash(monster, 0x49335fff);
        shapes.oval(SHADOW, 0, 0, 1.15, 0.3);
        shapes.line(0x33234aff, -0.4, 0.6, -0.4 + 0.25 * stride, 0.15, 0.42);
        shapes.line(0x33234aff, 0.4, 0.6, 0.4 - 0.25 * stride, 0.15, 0.42);
        for (int spike = 0; spike < 6; spike++) {
            double dx = Math.cos(1.7 + spike * 0.38);
            double dy = Math.sin(1.7 + spike * 0.38);
            double rootX = x + 0.75 * dx;
            double rootY = y + 0.7 * dy;
            shapes.polygon(
                    0x33234aff,
                    rootX - 0.25 * dy,
                    rootY + 0.25 * dx,
                    rootX + 0.25 * dy,
                    rootY - 0.25 * dx,
                    x + 1.3 * dx,
                    y + 1.2 * dy);
        }
        shapes.polygon(0xefe0c4ff, x - 0.25, y + 0.6, x + 0.1, y + 0.75, x - 0.25, y + 1.35);
        shapes.polygon(0xefe0c4ff, x + 0.4, y + 0.7, x + 0.72, y + 0.45, x + 0.85, y + 1.2);
        shapes.oval(fur, x, y, 0.98, 0.86);
        shapes.haze(0x7b5a9cff, x + 0.2, y + 0.15, 0.85, 0.75);
        double gape = 0.17 + 0.14 * lunge(monster);
        shapes.oval(0x24122aff, x + 0.35, y - 0.25, 0.48, gape);
        for (int tooth = 0; tooth < 4; tooth++) {
            double left = x + 0.02 + tooth * 0.17;
            shapes.polygon(
                    0xffffffff, left, y - 0.28 + gape, left + 0.15, y - 0.28 + gape, left + 0.075, y - 0.48 + gape);
        }
        for (int side = -1; side <= 1; side += 2) {
            double eye = x + 0.35 + side * 0.25;
            shapes.circle(0xffd84aff, eye, y + 0.24, 0.15);
            shapes.oval(INK, eye + 0.03, y + 0.22, 0.04, 0.1);
            shapes.line(0x24122aff, eye + side * 0.17, y + 0.47, eye - side * 0.15, y + 0.33, 0.1);
        }
    }
}
