package dev.wits.internal.planner.search;

import dev.wits.internal.planner.task.Path;
import java.util.Arrays;

/**
 * The steps between the states of a {@link SearchSpace} whose edges are many steps long. They lie end to end in one array, as
 * pairs of an operator and a count. A state's last step is where its pairs begin, and its mark where they end.
 */
final class MacroPaths {
    final SearchSpace space = new SearchSpace();
    final DominanceFilter dominance = new DominanceFilter();

    private final long spaceBytes;
    private final int mostNumbers;
    private int[] runs = new int[64];
    private int used;

    /** Takes the bytes that it may fill, and how many numbers of steps are among them. */
    MacroPaths(long bytes, int mostNumbers) {
        this.mostNumbers = mostNumbers;
        spaceBytes = bytes - (long) Integer.BYTES * mostNumbers;
    }

    void reset(int width) {
        space.reset(width, spaceBytes);
        used = 0;
    }

    /** Returns whether there is room for one more state. */
    boolean hasRoom() {
        return used < mostNumbers && space.makeRoomFor(1);
    }

    /** Does as {@link SearchSpace#reach} does, for a state that those steps lead to from its parent. */
    int reach(long[] state, double cost, int parentId, Path steps) {
        int stateId = space.reach(state, cost, parentId, used, used);
        if (stateId == SearchSpace.NONE) return stateId;
        for (int i = 0; i < steps.length(); i++) {
            if (i > 0 && steps.get(i) == steps.get(i - 1)) {
                runs[used - 1]++;
                continue;
            }
            if (used == runs.length) runs = Arrays.copyOf(runs, 2 * used);
            runs[used++] = steps.get(i);
            runs[used++] = 1;
        }
        space.marks[stateId] = used;
        return stateId;
    }

    /** Returns the last step of the way to a state other than the start. */
    int lastOperator(int stateId) {
        return runs[space.marks[stateId] - 2];
    }

    /** Writes the way from the start to a state. */
    void readPath(int stateId, Path path) {
        int length = 0;
        for (int id = stateId; id != SearchSpace.NONE; id = space.parents[id]) {
            for (int at = space.lastSteps[id]; at < space.marks[id]; at += 2) length += runs[at + 1];
        }
        path.resize(length);
        for (int id = stateId; id != SearchSpace.NONE; id = space.parents[id]) {
            for (int at = space.marks[id] - 2; at >= space.lastSteps[id]; at -= 2) {
                for (int left = runs[at + 1]; left > 0; left--) path.set(--length, runs[at]);
            }
        }
    }

    long bytes() {
        return space.bytes() + dominance.bytes() + (long) Integer.BYTES * runs.length;
    }
}
