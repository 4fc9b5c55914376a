package dev.wits.survival.view;

import dev.wits.survival.world.Camp;
import dev.wits.survival.world.Deposit;
import dev.wits.survival.world.Good;
import dev.wits.survival.world.Spring;
import dev.wits.survival.world.Woodpile;

/** Pictures of what stands still, in metres from the painter's origin. */
final class Scenery {
    static final int SHADOW = 0x10281840;
    static final int BARK = 0x6b4a32ff;

    private static final int CUT_WOOD = 0xe0b77fff;

    private Scenery() {}

    /** Returns a number from 0 to 1 that looks random, and is always the same for the same two. */
    static double noise(int a, int b) {
        double wave = Math.sin(a * 12.9898 + b * 78.233) * 43758.5453;
        return wave - Math.floor(wave);
    }

    static void tuft(ShapePainter shapes, double x, double y, double variety) {
        if (variety < 0.8) {
            int green = variety < 0.4 ? 0x548a4aff : 0x7fb062ff;
            for (int blade = -1; blade <= 1; blade++) {
                double root = x + blade * 0.09;
                shapes.polygon(
                        green, root - 0.05, y, root + 0.05, y, root + blade * 0.1, y + (blade == 0 ? 0.34 : 0.24));
            }
        } else {
            shapes.circle(variety < 0.9 ? 0xf5efd8ff : 0xe9b6d2ff, x, y, 0.11);
            shapes.circle(0xf2c14eff, x, y, 0.045);
        }
    }

    static void campGround(ShapePainter shapes) {
        shapes.haze(0xb0925fff, 0, 0, Camp.RADIUS * 1.9, Camp.RADIUS * 1.9);
        shapes.circle(0xa98a5cff, 0, 0, Camp.RADIUS);
        shapes.haze(0x5a422eaa, 0, 0, 2.2, 2);
        for (int i = 0; i < 40; i++) {
            double x = Camp.RADIUS * Math.cos(i * Math.PI / 20);
            double y = Camp.RADIUS * Math.sin(i * Math.PI / 20);
            pebble(shapes, x, y, 0.15 + 0.1 * noise(i, 1));
        }
    }

    private static void pebble(ShapePainter shapes, double x, double y, double size) {
        shapes.oval(0x6f747cff, x, y, size, size * 0.8);
        shapes.oval(0xaeb2b6ff, x - size * 0.1, y + size * 0.2, size * 0.85, size * 0.62);
    }

    static void fire(ShapePainter shapes, Camp camp, double time) {
        for (int i = 0; i < 10; i++) {
            pebble(shapes, 0.85 * Math.cos(i * Math.PI / 5), 0.6 * Math.sin(i * Math.PI / 5), 0.19);
        }
        int logs = camp.isFireLit() ? BARK : 0x38322eff;
        shapes.line(logs, -0.5, -0.15, 0.5, 0.18, 0.24);
        shapes.line(logs, 0.5, -0.15, -0.5, 0.18, 0.24);
        for (int i = 0; i < 5; i++) {
            double age = (time * 0.22 + i / 5.0) % 1;
            int smoke = ShapePainter.fade(0xe8e4e0ff, 0.45 * Math.sin(age * Math.PI));
            shapes.haze(smoke, age * age * 1.1 + 0.1 * Math.sin(i + time), 0.7 + age * 3, 0.4 + age, 0.4 + age);
        }
        if (!camp.isFireLit()) return;
        double size = blaze(camp);
        for (int i = -1; i <= 1; i += 2) flame(shapes, 0xe4572eff, i * 0.25 * size, 0.62 * size, time * 9 + i * 2);
        flame(shapes, 0xf7802fff, 0, size, time * 8);
        flame(shapes, 0xffc245ff, 0, 0.66 * size, time * 11 + 1);
        flame(shapes, 0xfff3c4ff, 0, 0.34 * size, time * 13 + 2);
        for (int i = 0; i < 6; i++) {
            double age = (time * 0.6 + noise(i, 2)) % 1;
            shapes.circle(
                    ShapePainter.fade(0xffd27aff, 1 - age),
                    Math.sin(i * 5 + age * 5) * 0.45,
                    0.6 + age * 2 * size,
                    0.05);
        }
    }

    /** Returns the size of a lit fire, which shrinks as it burns down. */
    static double blaze(Camp camp) {
        return 0.45 + 0.65 * Math.min(1, camp.fuel() / 35);
    }

    private static void flame(ShapePainter shapes, int colour, double x, double size, double phase) {
        double radius = 0.45 * size;
        double y = radius * 0.7;
        double tip = y + size * (1.25 + 0.16 * Math.sin(phase));
        shapes.circle(colour, x, y, radius);
        double shoulder = y + radius * 0.35;
        shapes.polygon(
                colour,
                x - radius * 0.93,
                shoulder,
                x + radius * 0.93,
                shoulder,
                x + 0.12 * size * Math.sin(phase * 0.7),
                tip);
    }

    static void spring(ShapePainter shapes, double time) {
        double r = Spring.RADIUS;
        shapes.oval(0xcdbd8cff, 0, 0, r + 0.4, r + 0.2);
        shapes.oval(0x8fd3dcff, 0, 0, r + 0.05, r - 0.12);
        shapes.oval(0x4fa8ccff, 0, -0.04, r - 0.12, r - 0.3);
        shapes.haze(0x2b74abff, 0, -0.1, r, r - 0.2);
        for (int i = 0; i < 4; i++) {
            double x = -0.9 + 1.4 * noise(i, 3) + 0.1 * Math.sin(time + i);
            int glint = ShapePainter.fade(0xffffffff, 0.3 + 0.25 * Math.sin(time * 1.7 + i * 2));
            shapes.roundBox(glint, x, -0.8 + i * 0.45, 0.5, 0.07, 1);
        }
        shapes.oval(0x6db565ff, 0.85, -0.5, 0.27, 0.19);
        shapes.circle(0xf6c6dcff, 0.9, -0.44, 0.09);
        for (int i = 0; i < 4; i++) {
            double x = -1.65 + i * 0.17;
            double top = 1.35 + i * 0.13 + 0.3 * noise(i, 4);
            shapes.line(0x3f7442ff, x, 0.55 + i * 0.15, x, top, 0.05);
            shapes.line(BARK, x, top - 0.2, x, top, 0.12);
        }
    }

    static void tree(ShapePainter shapes, Deposit tree, double time) {
        double growth = tree.growth();
        if (growth < 0.7) {
            shapes.oval(SHADOW, 0, -0.05, 0.5, 0.2);
            shapes.roundBox(BARK, -0.27, -0.1, 0.54, 0.5, 0.14);
            shapes.oval(CUT_WOOD, 0, 0.35, 0.26, 0.14);
            return;
        }
        double s = (0.85 + 0.3 * noise(tree.id(), 5)) * (growth - 0.6) / 0.4;
        double sway = 0.05 * Math.sin(time * 1.2 + tree.x());
        shapes.oval(SHADOW, 0.15, -0.05, 1.05 * s, 0.38 * s);
        shapes.roundBox(BARK, -0.17 * s, -0.1, 0.34 * s, 1.2 * s, 0.1);
        if (noise(tree.id(), 6) < 0.45) {
            for (int tier = 0; tier < 3; tier++) {
                double half = (1.05 - 0.24 * tier) * s;
                double y = (0.55 + 0.62 * tier) * s;
                shapes.polygon(0x245c44ff, -half, y, half, y, sway * tier, y + 1.25 * s);
                shapes.polygon(0x33785aff, -half, y, 0.1 * s, y, sway * tier, y + 1.25 * s);
            }
        } else {
            int[] greens = {0x2f6b3cff, 0x418a47ff, 0x5ba653ff};
            for (int layer = 0; layer < 3; layer++) {
                double x = sway * (1 + layer) - 0.11 * layer * s;
                double y = (1.4 + 0.19 * layer) * s;
                double size = (1 - 0.24 * layer) * s;
                shapes.circle(greens[layer], x - 0.5 * size, y, 0.62 * size);
                shapes.circle(greens[layer], x + 0.5 * size, y, 0.62 * size);
                shapes.circle(greens[layer], x, y + 0.45 * size, 0.72 * size);
            }
        }
    }

    static void rock(ShapePainter shapes, Deposit rock) {
        double s = rock.isRipe() ? 1 : 0.3 + 0.3 * rock.growth();
        shapes.oval(SHADOW, 0.1, -0.15 * s, s, 0.3 * s);
        shapes.polygon(0x757c88ff, -0.8 * s, -0.2 * s, 0.85 * s, -0.2 * s, 0.55 * s, 0.6 * s, -0.1 * s, 0.9 * s);
        shapes.polygon(0x9ba3adff, -0.8 * s, -0.2 * s, 0.1 * s, -0.2 * s, -0.1 * s, 0.9 * s, -0.65 * s, 0.5 * s);
        shapes.polygon(0xc0c6ccff, -0.65 * s, 0.5 * s, 0, 0.4 * s, 0.55 * s, 0.6 * s, -0.1 * s, 0.9 * s);
        pebble(shapes, 0.7 * s, -0.25 * s, 0.2);
    }

    static void woodpile(ShapePainter shapes, Woodpile pile) {
        shapes.oval(SHADOW, 0, -0.05, 1.1, 0.28);
        shapes.line(BARK, -0.85, -0.05, -0.85, 0.8, 0.11);
        shapes.line(BARK, 0.85, -0.05, 0.85, 0.8, 0.11);
        shapes.line(BARK, -0.85, 0, 0.85, 0, 0.11);
        for (int log = 0; log < pile.logs(); log++) {
            int row = log / 3;
            double x = -0.55 + 0.46 * (log % 3) + 0.2 * (row % 2);
            shapes.circle(BARK, x, 0.27 + 0.4 * row, 0.24);
            shapes.circle(CUT_WOOD, x, 0.27 + 0.4 * row, 0.17);
        }
    }

    static void grave(ShapePainter shapes) {
        shapes.oval(0x6b543cff, 0, -0.1, 0.6, 0.25);
        shapes.roundBox(0xb9bdc4ff, -0.38, 0, 0.76, 1, 0.3);
        shapes.box(0xb9bdc4ff, -0.38, 0, 0.76, 0.4);
        shapes.line(0x6f747cff, 0, 0.25, 0, 0.78, 0.08);
        shapes.line(0x6f747cff, -0.17, 0.6, 0.17, 0.6, 0.08);
    }

    static void good(ShapePainter shapes, Good good, double x, double y) {
        switch (good) {
            case WOOD -> {
                shapes.line(0x8a5f3cff, x - 0.24, y - 0.05, x + 0.22, y + 0.07, 0.28);
                shapes.circle(CUT_WOOD, x + 0.22, y + 0.07, 0.11);
            }
            case STONE -> pebble(shapes, x, y, 0.24);
            case RAW_MEAT, COOKED_MEAT -> {
                shapes.line(0xf7f0e0ff, x, y, x + 0.32, y - 0.1, 0.1);
                shapes.circle(0xf7f0e0ff, x + 0.34, y - 0.1, 0.08);
                shapes.oval(good == Good.RAW_MEAT ? 0xd9505eff : 0x9a5426ff, x - 0.06, y + 0.02, 0.27, 0.2);
                shapes.oval(0xffffff55, x - 0.12, y + 0.08, 0.11, 0.06);
            }
        }
    }
}
