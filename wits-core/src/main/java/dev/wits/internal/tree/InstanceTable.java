package dev.wits.internal.tree;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The running instances in order of age, and the sets of those that need attention, by their index in the table. */
final class InstanceTable {
    /** Those that must react. */
    final BitSet dirty = new BitSet();

    /** Those that must react, but not before the next phase of reactions. */
    final BitSet dirtyLater = new BitSet();

    /** Those that may have a task to update. */
    final BitSet updating = new BitSet();

    /**
     * True while conditions are being reevaluated. What becomes dirty then waits for the next phase of reactions, so
     * that a check that writes or signals cannot keep a tick from ending.
     */
    boolean reevaluating;

    private final BitSet[] sets = {dirty, dirtyLater, updating};
    private final List<@Nullable Instance<?>> entries = new ArrayList<>();
    private int count;

    int count() {
        return count;
    }

    Instance<?> at(int index) {
        return Objects.requireNonNull(entries.get(index));
    }

    void add(Instance<?> instance) {
        instance.tableIndex = entries.size();
        entries.add(instance);
        count++;
    }

    void remove(Instance<?> instance) {
        for (BitSet set : sets) set.clear(instance.tableIndex);
        entries.set(instance.tableIndex, null);
        instance.tableIndex = Step.NONE;
        count--;
    }

    void markDirty(Machine machine) {
        if (machine.tableIndex != Step.NONE) (reevaluating ? dirtyLater : dirty).set(machine.tableIndex);
    }

    List<Instance<?>> list() {
        return entries.stream().filter(Objects::nonNull).toList();
    }

    /** Moves the instances up, in order, once half the entries are empty. No walk over a set may be under way. */
    void compact() {
        if (entries.size() <= 2 * count) return;
        entries.removeIf(Objects::isNull);
        for (int index = 0; index < count; index++) {
            Instance<?> instance = at(index);
            for (BitSet set : sets) {
                if (!set.get(instance.tableIndex)) continue;
                set.set(index);
                if (index != instance.tableIndex) set.clear(instance.tableIndex);
            }
            instance.tableIndex = index;
        }
    }

    /** Puts restored instances back in order of age, and has each see whether it must react or update. */
    void sortByAge() {
        entries.removeIf(Objects::isNull);
        entries.sort(Comparator.comparingLong(
                instance -> Objects.requireNonNull(instance).number()));
        for (BitSet set : sets) set.clear();
        for (int index = 0; index < count; index++) at(index).tableIndex = index;
        dirty.set(0, count);
        updating.set(0, count);
    }
}
