package dev.wits.bench.walking;

import org.jspecify.annotations.Nullable;

/** A place where one worker at a time can do one job. Now and then it vanishes for a while. */
final class Site {
    final int id;
    final double x;
    final double y;
    boolean gone;

    /** The bare loop's claim. Wits keeps its own. */
    @Nullable
    Worker holder;

    Site(int id, double x, double y) {
        this.id = id;
        this.x = x;
        this.y = y;
    }
}
