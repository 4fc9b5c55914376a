package dev.wits.internal.planner.pdb;

import dev.wits.internal.planner.task.Conjunction;
import dev.wits.internal.planner.task.Field;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.Task;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Builds a pattern's projection, an operator a step, and then its database. */
public final class PdbBuilder implements Job {
    private static final long MAX_INDEX_WORDS = 1 << 18;

    private final Task task;
    private final Conjunction target;
    private final Pattern pattern;
    private final RemainingCosts pool;
    private final BucketQueue queue;
    private final OperatorProjector projection;
    private final BitSet toProject = new BitSet();
    private boolean givenUp;
    private @Nullable PatternDatabase database;

    /** The pool must not change, nor the queue be used, from the first step to the last. */
    PdbBuilder(Task task, Conjunction target, Pattern pattern, RemainingCosts pool, BucketQueue queue) {
        this.task = task;
        this.target = target;
        this.pattern = pattern;
        this.pool = pool;
        this.queue = queue;
        this.projection = new OperatorProjector(pattern);
        for (Field field : pattern.fields) {
            for (Operator writer : task.writers[field.index]) toProject.set(writer.index);
        }
    }

    @Override
    public int step() {
        if (givenUp) return DONE;
        if (database != null) return database.step();
        int next = toProject.nextSetBit(0);
        if (next >= 0) {
            toProject.clear(next);
            int before = projection.moves().size();
            givenUp = !projection.add(task.operators[next]);
            return 2 + pattern.fields.size() + projection.moves().size() - before;
        }
        long indexWords = MatchIndex.sizeOf(pattern, projection.moves());
        givenUp = indexWords > MAX_INDEX_WORDS;
        if (givenUp) return 1;
        database = new PatternDatabase(new Projection(pattern, projection.moves(), target), pool, queue);
        return 20 + projection.moves().size() + (int) (indexWords / 8) + pattern.entries / 64;
    }

    /** Returns the table once the job is done, or null if the pattern had too many moves. */
    public @Nullable PatternDatabase table() {
        return database;
    }
}
