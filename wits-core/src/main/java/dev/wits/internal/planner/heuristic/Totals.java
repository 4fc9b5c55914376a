package dev.wits.internal.planner.heuristic;

import dev.wits.internal.planner.task.Change;
import dev.wits.internal.planner.task.Field;
import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.Task;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Tells which counters only total others up, as the weight of a pack or the space left in it does. Nobody needs to make or spend
 * such a counter for its own sake, so relaxed plans treat it as room.
 */
final class Totals {
    private Totals() {}

    /** Returns whether a field rises and falls, and only along with its parts, each of which has one weight. */
    static boolean isTotal(Task task, Field field) {
        Map<Field, Boolean> isPart = new HashMap<>();
        Map<Field, Double> weights = new HashMap<>();
        boolean rises = false;
        boolean falls = false;
        for (Operator writer : task.writers[field.index]) {
            Change total = Objects.requireNonNull(writer.changeOf(field));
            if (total.kind() != Change.Kind.ADD) return false;
            List<Change> parts = Arrays.stream(writer.changes)
                    .filter(change ->
                            isPart.computeIfAbsent(change.field(), other -> changesOnlyWith(task, other, field)))
                    .toList();
            if (parts.isEmpty()) return false;
            double weight = (double) total.amount() / (double) parts.get(0).amount();
            if (parts.size() == 1 && weights.computeIfAbsent(parts.get(0).field(), part -> weight) != weight)
                return false;
            rises |= total.amount() > 0;
            falls |= total.amount() < 0;
        }
        return rises && falls && weights.size() > 1;
    }

    private static boolean changesOnlyWith(Task task, Field part, Field total) {
        Operator[] writers = task.writers[part.index];
        return writers.length < task.writers[total.index].length
                && Arrays.stream(writers)
                        .allMatch(writer -> writer.changeOf(total) != null
                                && Objects.requireNonNull(writer.changeOf(part)).kind() == Change.Kind.ADD);
    }
}
