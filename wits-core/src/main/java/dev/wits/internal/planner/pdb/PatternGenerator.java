package dev.wits.internal.planner.pdb;

import dev.wits.internal.planner.task.Atom;
import dev.wits.internal.planner.task.Conjunction;
import dev.wits.internal.planner.task.Field;
import dev.wits.internal.planner.task.JobStack;
import dev.wits.internal.planner.task.Task;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Chooses and builds tables that add up, for one target and within a number of entries.
 *
 * <p>It follows Rovner, Sievers and Helmert, "Counterexample-guided abstraction refinement for pattern selection", 2019.
 * A pattern starts as one field of the target. It grows a field at a time: of the fields that it misses most, the
 * one that raises the samples' distances most for its size. When it is full, its table spends the costs that it needs,
 * and the next pattern grows on what is left.
 */
public final class PatternGenerator {
    private static final int MOST_TRIED = 8;
    private static final int SMALLEST_SHARE = 64;
    private static final int MAX_TABLES = 64;
    private static final int WORK_AN_ENTRY = 12;
    private static final int LEAST_WORK = 100_000;
    private static final double LEAST_GAIN = 0.02;

    /** A finished database and the sum of the samples' distances in it. */
    private record Scored(PatternDatabase table, double score) {
        Pattern pattern() {
            return table.projection().pattern;
        }
    }

    private final Task task;
    private List<long[]> samples;
    private final JobStack jobs;
    private final Conjunction target;
    private final RemainingCosts pool;
    private final boolean joint;
    private final BucketQueue queue = new BucketQueue();
    private final List<Field> seeds = new ArrayList<>();
    private final Set<Field> used = new HashSet<>();
    private final List<PatternDatabase> tables = new ArrayList<>();
    private int entriesLeft;
    private long lastWork;
    private double total;

    /** If {@code joint}, a pattern may take in several fields of the target; otherwise each gets its own. */
    public PatternGenerator(
            GenerationContext context, Conjunction target, RemainingCosts pool, int entries, boolean joint) {
        this.task = context.task();
        this.samples = context.samples();
        this.jobs = context.jobs();
        this.target = target;
        this.pool = pool;
        this.joint = joint;
        this.entriesLeft = entries;
        for (Atom atom : target.atoms) {
            if (!seeds.contains(atom.field)) seeds.add(atom.field);
        }
    }

    /** Schedules the work. */
    public void schedule() {
        jobs.run(List.of(), () -> {
            lastWork = jobs.work() + LEAST_WORK + (long) WORK_AN_ENTRY * entriesLeft;
            nextPattern();
        });
    }

    /** Returns the tables, once the work is done. */
    public List<PatternDatabase> tables() {
        return tables;
    }

    private void nextPattern() {
        if (seeds.isEmpty() || tables.size() == MAX_TABLES) return;
        Field seed = seeds.remove(0);
        int share = Math.max(SMALLEST_SHARE, joint ? entriesLeft * 3 / 4 : entriesLeft / (seeds.size() + 1));
        if (seed.cells > share) {
            jobs.run(List.of(), this::nextPattern);
            return;
        }
        PdbBuilder builder = new PdbBuilder(task, target, Pattern.EMPTY.with(seed), pool, queue);
        jobs.run(builder, () -> {
            PatternDatabase table = builder.table();
            if (table == null) nextPattern();
            else grow(seed, scored(table), scored(table), share);
        });
    }

    /** {@code best} is the smallest table so far that is as good as {@code current}. */
    private void grow(Field seed, Scored current, Scored best, int maxEntries) {
        Flaws flaws = new Flaws(task, current.table(), samples, joint ? target.atoms : new Atom[0]);
        jobs.run(flaws, () -> {
            List<Field> missed = jobs.work() < lastWork ? flaws.ranked(maxEntries) : List.of();
            List<PdbBuilder> candidates = new ArrayList<>();
            long entries = 0;
            for (Field field : missed) {
                // Small patterns are cheap to compare; large ones trust the ranking.
                entries += field.cells * current.pattern().entries;
                if (!candidates.isEmpty() && (candidates.size() == MOST_TRIED || entries > maxEntries / 4)) break;
                candidates.add(new PdbBuilder(task, target, current.pattern().with(field), pool, queue));
            }
            jobs.run(candidates, () -> {
                Scored larger = pick(current, candidates, missed);
                if (larger.table() == current.table()) {
                    keep(seed, best, !flaws.ranked(Integer.MAX_VALUE).isEmpty());
                } else {
                    grow(seed, larger, larger.score() > best.score() ? larger : best, maxEntries);
                }
            });
        });
    }

    private Scored pick(Scored current, List<PdbBuilder> candidates, List<Field> added) {
        Scored picked = current;
        double bestGain = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < candidates.size(); i++) {
            PatternDatabase table = candidates.get(i).table();
            if (table == null) continue;
            Scored candidate = scored(table);
            double gain = (candidate.score() - current.score()) / Flaws.bitsOf(added.get(i));
            if (gain > bestGain) {
                bestGain = gain;
                picked = candidate;
            }
        }
        return picked;
    }

    private void keep(Field seed, Scored best, boolean flawed) {
        // Every table slows every estimate, so a second one from a seed must add a good deal.
        boolean again = !used.add(seed);
        if (best.score() <= (again ? LEAST_GAIN * total : 0)) {
            nextPattern();
            return;
        }
        total += best.score();
        tables.add(best.table());
        samples = samples.stream()
                .filter(state -> best.table().distanceOf(best.pattern().entryOf(state)) != PdbHeuristic.DEAD_END)
                .toList();
        entriesLeft = Math.max(0, entriesLeft - best.pattern().entries);
        if (joint) seeds.removeAll(best.pattern().fields);
        if (joint && flawed) seeds.add(seed);
        if (!seeds.isEmpty()) jobs.run(best.table().startSpending(), this::nextPattern);
    }

    private Scored scored(PatternDatabase table) {
        Pattern pattern = table.projection().pattern;
        return new Scored(table, GenerationContext.score(samples, state -> table.distanceOf(pattern.entryOf(state))));
    }
}
