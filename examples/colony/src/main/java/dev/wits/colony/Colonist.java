package dev.wits.colony;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A colonist's body. Its {@link #goods} are what it has in its pack. */
final class Colonist extends Thing {
    /** The priority that it gives to making each item. */
    final Map<Item, Integer> likings = new HashMap<>();

    final boolean guard;
    double food;
    double rest;

    @Nullable
    Thing crate;

    Colonist(int number, double x, double y) {
        super("colonist", number, x, y);
        guard = number % 3 == 0;
    }

    void update(double seconds) {
        food = Math.max(0, food - seconds * 0.1);
        rest = Math.max(0, rest - seconds * 0.07);
    }

    void sleep(int gain) {
        rest = Math.min(100, rest + gain);
    }

    void unpack(Thing stockpile) {
        if (crate != null) crate.goods.forEach(stockpile::add);
        crate = null;
    }
}
