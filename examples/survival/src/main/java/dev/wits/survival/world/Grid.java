package dev.wits.survival.world;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A spatial index: things sorted into square cells, so that a look around costs the same in a world of any size.
 *
 * @param <T> the class of the things
 */
public final class Grid<T extends Thing> {
    private static final double CELL = 8;

    /** The things of one row of cells, side by side from west to east, so that a look around reads a few unbroken runs. */
    private static final class Row {
        Thing[] things = new Thing[8];

        /** Where each cell's things begin, and last how many there are. */
        final int[] starts;

        Row(int columns) {
            starts = new int[columns + 1];
        }

        int size() {
            return starts[starts.length - 1];
        }

        void add(Thing thing, int column) {
            if (size() == things.length) things = Arrays.copyOf(things, 2 * size());
            int at = starts[column + 1];
            System.arraycopy(things, at, things, at + 1, size() - at);
            things[at] = thing;
            for (int i = column + 1; i < starts.length; i++) starts[i]++;
        }

        void remove(Thing thing, int column) {
            int at = Arrays.asList(things)
                    .subList(starts[column], starts[column + 1])
                    .indexOf(thing);
            if (at < 0) return;
            at += starts[column];
            System.arraycopy(things, at + 1, things, at, size() - at - 1);
            for (int i = column + 1; i < starts.length; i++) starts[i]--;
        }
    }

    private final int columns;
    private final Row[] rows;

    Grid(double width, double height) {
        columns = (int) (width / CELL) + 1;
        rows = new Row[(int) (height / CELL) + 1];
        clear();
    }

    /** Visits everything within a range, of 0 or more, of a centre. The visitor must not add, move or remove anything. */
    @SuppressWarnings("unchecked") // Only a T is ever added.
    public void forEachWithin(Thing centre, double range, Consumer<? super T> visitor) {
        int west = slot(centre.x - range, columns);
        int east = slot(centre.x + range, columns);
        int north = slot(centre.y + range, rows.length);
        for (int row = slot(centre.y - range, rows.length); row <= north; row++) {
            Thing[] things = rows[row].things;
            int end = rows[row].starts[east + 1];
            for (int from = rows[row].starts[west]; from < end; from += Long.SIZE) {
                // Measuring them all first is faster than stopping to visit each.
                long near = 0;
                for (int i = from; i < Math.min(end, from + Long.SIZE); i++)
                    near |= (things[i].squaredDistanceTo(centre) <= range * range ? 1L : 0L) << (i - from);
                for (; near != 0; near &= near - 1) visitor.accept((T) things[from + Long.numberOfTrailingZeros(near)]);
            }
        }
    }

    /** Returns the nearest thing within a range that passes a test, or null. */
    @SuppressWarnings("unchecked") // Only a T is ever added.
    public @Nullable T nearest(Thing centre, double range, Predicate<? super T> test) {
        T best = null;
        double least = range * range;
        int west = slot(centre.x - range, columns);
        int east = slot(centre.x + range, columns);
        int north = slot(centre.y + range, rows.length);
        for (int row = slot(centre.y - range, rows.length); row <= north; row++) {
            Thing[] things = rows[row].things;
            for (int i = rows[row].starts[west], end = rows[row].starts[east + 1]; i < end; i++) {
                double squared = things[i].squaredDistanceTo(centre);
                if ((best == null ? squared <= least : squared < least) && test.test((T) things[i])) {
                    best = (T) things[i];
                    least = squared;
                }
            }
        }
        return best;
    }

    void add(T thing) {
        rows[slot(thing.y, rows.length)].add(thing, slot(thing.x, columns));
    }

    void remove(T thing) {
        rows[slot(thing.y, rows.length)].remove(thing, slot(thing.x, columns));
    }

    /** To be called just before a thing moves. */
    void move(T thing, double x, double y) {
        int row = slot(y, rows.length);
        int column = slot(x, columns);
        if (row == slot(thing.y, rows.length) && column == slot(thing.x, columns)) return;
        remove(thing);
        rows[row].add(thing, column);
    }

    /** The order within a cell decides which thing is seen first, so it is saved. */
    void save(WorldWriter out) throws IOException {
        out.writeThings(Arrays.stream(rows)
                .flatMap(row -> Arrays.stream(row.things, 0, row.size()))
                .toList());
    }

    void load(WorldReader in, Class<T> kind) throws IOException {
        clear();
        in.readThings(kind).forEach(this::add);
    }

    private void clear() {
        for (int row = 0; row < rows.length; row++) rows[row] = new Row(columns);
    }

    private static int slot(double metres, int slots) {
        return Math.max(0, Math.min((int) (metres / CELL), slots - 1));
    }
}
