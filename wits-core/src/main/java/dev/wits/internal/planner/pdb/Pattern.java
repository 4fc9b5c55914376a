package dev.wits.internal.planner.pdb;

import dev.wits.internal.planner.task.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A few fields, and the numbering of their combined cells. Each combination is one <em>entry</em> of a table. */
public final class Pattern {
    public static final Pattern EMPTY = new Pattern(List.of());

    public final List<Field> fields;
    public final int entries;
    final int[] strides;

    private Pattern(List<Field> fields) {
        this.fields = List.copyOf(fields);
        this.strides = new int[fields.size()];
        long product = 1;
        for (int i = 0; i < strides.length; i++) {
            strides[i] = (int) product;
            product *= fields.get(i).cells;
        }
        this.entries = Math.toIntExact(product);
    }

    public Pattern with(Field field) {
        List<Field> more = new ArrayList<>(fields);
        more.add(field);
        more.sort(Comparator.comparingInt(each -> each.index));
        return new Pattern(more);
    }

    public int entryOf(long[] state) {
        int entry = 0;
        for (int i = 0; i < strides.length; i++) entry += fields.get(i).cellIn(state) * strides[i];
        return entry;
    }
}
