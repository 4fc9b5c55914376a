package dev.wits.internal.tree;

import dev.wits.behaviour.Status;
import dev.wits.internal.runtime.IndexSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The running instances in order of age, and the sets of those that need attention, by their index in the table. A walk over a
 * set sees what is added and removed ahead of it meanwhile.
 */
final class InstanceTable {
    private static final int LEAST_CAPACITY = 64;

    /** The dirty instances of so many words are read ahead together. */
    private static final int WORDS_A_PREFETCH = 16;

    /**
     * True while conditions are being reevaluated. What becomes dirty then waits for the next phase of reactions, so
     * that a check that writes or signals cannot keep a tick from ending.
     */
    boolean reevaluating;

    /** True from the end of a tick's updates to the end of the tick. A task that starts then has the next turn that is given. */
    boolean updatesAreOver;

    /** Those that must react. */
    private final IndexSet dirty = new IndexSet();

    /** Those that must react, but not before the next phase of reactions. */
    private final IndexSet dirtyLater = new IndexSet();

    /** Those that may have a task to update. */
    private final IndexSet updating = new IndexSet();

    /** Those of them whose {@linkplain Machine#hasRoutineTurn turn is routine}, and so touches nothing but their first run. */
    private final IndexSet routine = new IndexSet();

    private final IndexSet[] sets = {dirty, dirtyLater, updating, routine};
    private @Nullable Instance<?>[] instances = {};

    /** The first run of each, which is all that most updates touch. */
    private @Nullable TaskRun[] firstRuns = {};

    /** One past the last index that was given out. */
    private int end;

    private int count;

    /** The index of the one that is taking a routine turn, if any. */
    private int performing = Step.NONE;

    /** Has a series of routine turns end, so that the walk over {@link #updating} reads its word again. */
    private boolean updatingChanged;

    @SuppressWarnings("UnusedVariable") // It keeps the compiler from dropping the reads.
    private int prefetched;

    int count() {
        return count;
    }

    List<Instance<?>> list() {
        return Arrays.stream(instances, 0, end).filter(Objects::nonNull).toList();
    }

    void add(Instance<?> instance) {
        if (end == instances.length) resize(end + end / 2);
        put(end++, instance);
        count++;
    }

    void remove(Instance<?> instance) {
        for (IndexSet set : sets) set.remove(instance.tableIndex);
        vacate(instance.tableIndex);
        instance.tableIndex = Step.NONE;
        count--;
        updatingChanged = true;
    }

    private Instance<?> instanceAt(int index) {
        return Objects.requireNonNull(instances[index]);
    }

    private void put(int index, Instance<?> instance) {
        instances[index] = instance;
        firstRuns[index] = instance.taskRun(0);
        instance.tableIndex = index;
    }

    private void vacate(int index) {
        instances[index] = null;
        firstRuns[index] = null;
    }

    private void resize(int wanted) {
        int capacity = Math.max(LEAST_CAPACITY, wanted);
        if (capacity == instances.length) return;
        instances = Arrays.copyOf(instances, capacity);
        firstRuns = Arrays.copyOf(firstRuns, capacity);
        for (IndexSet set : sets) set.resize(capacity);
    }

    void markDirty(Machine machine) {
        if (machine.tableIndex != Step.NONE) (reevaluating ? dirtyLater : dirty).add(machine.tableIndex);
    }

    void markUpdating(Machine machine) {
        if (machine.tableIndex == Step.NONE) return;
        updating.add(machine.tableIndex);
        routine.remove(machine.tableIndex);
        updatingChanged = true;
    }

    void setRoutine(Machine machine, boolean isRoutine) {
        if (machine.tableIndex == Step.NONE || routine.contains(machine.tableIndex) == isRoutine) return;
        if (isRoutine) routine.add(machine.tableIndex);
        else routine.remove(machine.tableIndex);
        updatingChanged = true;
    }

    /** Begins a phase of reactions: those that waited for one are dirty from now on. */
    void beginReacting() {
        dirty.takeAll(dirtyLater);
    }

    boolean hasDirty() {
        return !dirty.isEmpty();
    }

    /** Has each dirty instance react, oldest first. */
    void reactOnce() {
        for (int word = 0; word < dirty.wordCount(); word++) {
            if (word % WORDS_A_PREFETCH == 0) prefetchDirty(word);
            for (long bits = dirty.word(word); bits != 0; ) {
                int index = IndexSet.first(word, bits);
                dirty.remove(index);
                instanceAt(index).react();
                bits = dirty.wordAfter(word, index);
            }
        }
    }

    private void prefetchDirty(int firstWord) {
        int sum = 0;
        for (int word = firstWord; word < Math.min(firstWord + WORDS_A_PREFETCH, dirty.wordCount()); word++) {
            for (long bits = dirty.word(word); bits != 0; bits &= bits - 1)
                sum += instanceAt(IndexSet.first(word, bits)).prefetch();
        }
        prefetched = sum;
    }

    /** Gives the tasks their turns, oldest instance first. Routine turns in a row have a loop of their own, which is kept small. */
    void update(long tick, double deltaSeconds) {
        for (int word = 0; word < updating.wordCount(); word++) {
            long bits = updating.word(word);
            while (bits != 0) {
                long routineInARow = bits & (Long.lowestOneBit(bits & ~routine.word(word)) - 1);
                int last = routineInARow != 0
                        ? giveRoutineTurns(word, routineInARow, deltaSeconds)
                        : giveTurns(IndexSet.first(word, bits), tick, deltaSeconds);
                bits = updating.wordAfter(word, last);
            }
        }
    }

    private int giveTurns(int index, long tick, double deltaSeconds) {
        if (!instanceAt(index).update(tick, deltaSeconds)) updating.remove(index);
        return index;
    }

    /** Has these members of one word perform, until one stops running or game code has changed the sets. Returns the last index. */
    private int giveRoutineTurns(int word, long members, double deltaSeconds) {
        @Nullable TaskRun[] runs = firstRuns;
        updatingChanged = false;
        long bits = members;
        int index;
        Status status;
        do {
            index = IndexSet.first(word, bits);
            performing = index;
            status = Objects.requireNonNull(runs[index]).perform(deltaSeconds);
            bits &= bits - 1;
        } while (status == Status.RUNNING && !updatingChanged && bits != 0);
        performing = Step.NONE;
        if (status == Status.RUNNING && routine.contains(index)) return index;
        if (!instanceAt(index).performed(status)) updating.remove(index);
        return index;
    }

    /** Returns whether a machine is taking a routine turn, for which it is not entered. */
    boolean isPerforming(Machine machine) {
        return performing != Step.NONE && performing == machine.tableIndex;
    }

    /** Moves the instances up, in order, once half the indexes are vacant. No walk over a set may be under way. */
    void compact() {
        if (end <= 2 * count) return;
        int before = end;
        end = 0;
        for (int from = 0; from < before; from++) {
            Instance<?> instance = instances[from];
            if (instance == null) continue;
            for (IndexSet set : sets) {
                if (!set.contains(from)) continue;
                set.remove(from);
                set.add(end);
            }
            vacate(from);
            put(end++, instance);
        }
        if (instances.length > 8 * end) resize(2 * end);
    }

    /** Puts restored instances back in order of age, and has each see whether it must react or update. */
    void sortByAge() {
        List<Instance<?>> sorted = list().stream()
                .sorted(Comparator.comparingLong(Instance::number))
                .toList();
        sorted.forEach(this::remove);
        end = 0;
        for (Instance<?> instance : sorted) {
            add(instance);
            dirty.add(instance.tableIndex);
            updating.add(instance.tableIndex);
        }
    }
}
