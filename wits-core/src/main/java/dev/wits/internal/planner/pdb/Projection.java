package dev.wits.internal.planner.pdb;

import dev.wits.internal.planner.task.Conjunction;
import java.util.List;

/** A task as one pattern sees it: a graph of entries and moves, which ignores all other fields. Immutable. */
public final class Projection {
    public final Pattern pattern;
    final MatchIndex index;

    /** By move, as in {@link AbstractOperator}. */
    final int[] offsets;

    final int[] costs;
    final int[] operators;

    Projection(Pattern pattern, List<AbstractOperator> moves, Conjunction target) {
        this.pattern = pattern;
        index = new MatchIndex(pattern, moves, target);
        offsets = new int[moves.size()];
        costs = new int[moves.size()];
        operators = new int[moves.size()];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = moves.get(i).offset();
            costs[i] = moves.get(i).cost();
            operators[i] = moves.get(i).operator().index;
        }
    }

    long bytes() {
        return index.bytes() + 3L * Integer.BYTES * offsets.length;
    }
}
