package dev.wits.internal.planner.task;

import dev.wits.domain.Choice;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.Flag;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * Lays a task's facts out in words, and copies a world state into them. Immutable.
 *
 * <p>Flags come first and in declared order, so that neighbours are copied together. No result depends on where a field
 * lies.
 */
final class StatePacker {
    /** Flags that are neighbours both in the domain and in one word of a state. */
    private record Run(Flag first, int count, int word, int shift) {}

    final Field[] fields;
    final int words;
    private final Run[] runs;
    private final Field[] others;

    private final ProgressCounter[] progress;
    private final int firstAuxiliary;

    /** By field: its fact and, for a choice, the value for each code. */
    private final Fact[] facts;

    private final int[][] ranks;

    /** Takes the facts in the order of their fields' indexes, with the goal's auxiliary ones last. */
    StatePacker(List<Fact> facts, GoalEncoding goal, ToLongFunction<Fact> grains) {
        progress = goal.progress.toArray(new ProgressCounter[0]);
        firstAuxiliary = facts.size() - goal.auxiliaryFacts.size();
        this.facts = facts.toArray(new Fact[0]);
        ranks = facts.stream().map(StatePacker::ranksOf).toArray(int[][]::new);
        List<Integer> placing = new ArrayList<>();
        for (int i = 0; i < facts.size(); i++) placing.add(i);
        placing.sort(
                Comparator.comparingInt(i -> facts.get(i) instanceof Flag flag ? flag.index() : Integer.MAX_VALUE));
        fields = new Field[facts.size()];
        List<Run> flagRuns = new ArrayList<>();
        List<Field> rest = new ArrayList<>();
        int word = 0;
        int used = 0;
        for (int index : placing) {
            Fact fact = facts.get(index);
            long size = (long) fact.max() - fact.min() + 1;
            if (used + Field.bitsFor(size) > Long.SIZE) {
                word++;
                used = 0;
            }
            boolean auxiliary = index >= firstAuxiliary;
            long start = valueOf(index, fact.startCode());
            fields[index] = new Field(index, size, start, auxiliary, grains.applyAsLong(fact), word, used);
            if (fact instanceof Flag flag) extend(flagRuns, new Run(flag, 1, word, used));
            else if (!auxiliary) rest.add(fields[index]);
            used += Field.bitsFor(size);
        }
        words = word + 1;
        runs = flagRuns.toArray(new Run[0]);
        others = rest.toArray(new Field[0]);
    }

    private static int[] ranksOf(Fact fact) {
        List<String> names = fact instanceof Choice<?> choice ? choice.valueNames() : List.of();
        List<Integer> codes = IntStream.range(0, names.size())
                .boxed()
                .sorted(Comparator.comparing(names::get))
                .toList();
        int[] ranks = new int[names.size()];
        for (int rank = 0; rank < ranks.length; rank++) ranks[codes.get(rank)] = rank;
        return ranks;
    }

    /** Returns a field's value for one of its fact's codes. */
    long valueOf(int field, int code) {
        return ranks[field].length == 0 ? (long) code - facts[field].min() : ranks[field][code];
    }

    private static void extend(List<Run> runs, Run next) {
        Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
        if (last != null && last.word == next.word && last.first.index() + last.count == next.first.index()) {
            runs.set(runs.size() - 1, new Run(last.first, last.count + 1, last.word, last.shift));
        } else {
            runs.add(next);
        }
    }

    void pack(WorldState world, Facts baseline, long[] state) {
        state[0] = 0;
        for (int word = 1; word < words; word++) state[word] = 0;
        for (Run run : runs) state[run.word] |= Internals.flags(world, run.first, run.count) << run.shift;
        for (Field field : others)
            state[field.word] |= valueOf(field.index, world.code(facts[field.index])) << field.shift;
        for (int i = 0; i < progress.length; i++) {
            Field field = fields[firstAuxiliary + i];
            field.write(state, valueOf(field.index, progress[i].valueIn(world, baseline)));
        }
    }
}
