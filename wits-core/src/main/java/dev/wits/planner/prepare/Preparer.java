package dev.wits.planner.prepare;

import dev.wits.planner.search.Interference;
import dev.wits.planner.search.Prepared;
import dev.wits.planner.search.RelaxedGraph;
import dev.wits.planner.table.CostPool;
import dev.wits.planner.table.Estimator;
import dev.wits.planner.table.SurchargeTables;
import dev.wits.planner.task.Job;
import dev.wits.planner.task.Operator;
import dev.wits.planner.task.Task;
import dev.wits.planner.task.TaskCompiler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Prepares one goal. It compiles the task, writes a playbook if that suits, and plans from sample states. While those
 * searches waste many expansions, it builds larger tables and tries again. So an easy goal gets a small playbook at the
 * most, and the result depends on the task alone.
 */
public final class Preparer implements Job {
    private static final int SMALL_ENTRIES = 1 << 13;
    private static final int LARGE_ENTRIES = 7 << 16;
    private static final int SURCHARGE_ENTRIES = 1 << 12;

    /** How many expansions a search must waste to be worth small tables, and large ones. */
    private static final double WASTE_FOR_SMALL = 1;

    private static final double WASTE_FOR_LARGE = 3;

    /** If large tables leave more waste than this, the next design gets its turn. */
    private static final double WASTE_FOR_ANOTHER = 30;

    private static final long FIRST_PLAYBOOK_WORK = 50_000;
    private static final long MOST_PLAYBOOK_WORK = 450_000;

    /** The share of the samples that a playbook must answer, after its first work and after all. */
    private static final double ANSWERED_TO_GO_ON = 0.25;

    private static final double ANSWERED_TO_KEEP = 0.5;

    private record Candidate(Design design, Estimator tables, double score) {}

    private final Agenda agenda = new Agenda();
    private List<long[]> samples = List.of();
    private @Nullable Interference interference;
    private @Nullable Prepared prepared;
    private double bestScore = -1;

    public Preparer(TaskCompiler compiler) {
        agenda.run(compiler, () -> index(compiler.task()));
    }

    @Override
    public int step() {
        return agenda.step();
    }

    /** Returns the result, once the job is done. */
    public Prepared prepared() {
        return Objects.requireNonNull(prepared);
    }

    private void index(Task task) {
        RelaxedGraph graph = new RelaxedGraph(task);
        List<Job> jobs = new ArrayList<>(List.of(graph));
        if (Interference.suits(task)) {
            interference = new Interference(graph);
            jobs.add(interference);
        }
        agenda.run(jobs, () -> {
            prepared = new Prepared(task, graph);
            Samples sampler = new Samples(prepared);
            agenda.run(sampler, () -> {
                samples = sampler.states();
                adopt(prepared().estimator(), waste -> {
                    boolean easy = waste < WASTE_FOR_SMALL;
                    if (!easy) agenda.run(List.of(), this::buildSmallTables);
                    if (PlaybookWriter.suits(task))
                        writePlaybook(new PlaybookWriter(task, graph), FIRST_PLAYBOOK_WORK, easy);
                });
            });
        });
    }

    /** Goes on for as long as the book answers enough samples to promise that it will answer most. */
    private void writePlaybook(PlaybookWriter writer, long work, boolean isLast) {
        agenda.run(writer.upTo(work), () -> {
            Prepared withBook = prepared().with(writer.playbook());
            Quiz quiz = new Quiz(withBook, samples);
            agenda.run(quiz, () -> {
                if (writer.isComplete() || isLast) {
                    if (quiz.share() >= ANSWERED_TO_KEEP) prepared = withBook;
                } else if (quiz.share() >= ANSWERED_TO_GO_ON) {
                    writePlaybook(writer, MOST_PLAYBOOK_WORK, true);
                }
            });
        });
    }

    private void buildSmallTables() {
        List<Candidate> built = new ArrayList<>();
        agenda.run(List.of(), () -> {
            built.sort(Comparator.comparingDouble(Candidate::score).reversed().thenComparing(Candidate::design));
            bestScore = built.get(0).score();
            adopt(built.get(0).tables(), waste -> {
                if (waste >= WASTE_FOR_LARGE)
                    buildLargeTables(built.stream().map(Candidate::design).toList());
            });
        });
        for (Design design : Design.values()) {
            if (!design.suits(workshop())) continue;
            design.schedule(
                    workshop(), SMALL_ENTRIES, tables -> built.add(new Candidate(design, tables, scoreOf(tables))));
        }
        chooseSurchargeViews();
    }

    /** Takes the designs that are left, the most promising first. */
    private void buildLargeTables(List<Design> designs) {
        if (designs.isEmpty()) return;
        designs.get(0).schedule(workshop(), LARGE_ENTRIES, tables -> {
            List<Design> others = designs.subList(1, designs.size());
            if (scoreOf(tables) <= bestScore) {
                buildLargeTables(others);
                return;
            }
            bestScore = scoreOf(tables);
            adopt(tables, waste -> {
                if (waste >= WASTE_FOR_ANOTHER) buildLargeTables(others);
            });
        });
    }

    /** Takes up some tables, with or without the pruning of orders, and passes on the waste that remains. */
    private void adopt(Estimator tables, DoubleConsumer then) {
        List<Trial> trials = new ArrayList<>(List.of(new Trial(prepared().with(tables, null), samples)));
        if (interference != null) trials.add(new Trial(prepared().with(tables, interference), samples));
        agenda.run(trials, () -> {
            Trial better = trials.size() > 1 && trials.get(1).beats(trials.get(0)) ? trials.get(1) : trials.get(0);
            prepared = better.prepared;
            then.accept(better.waste());
        });
    }

    /** Supposes that the game adds about an action's own cost to its minimum, and sees which patterns would notice. */
    private void chooseSurchargeViews() {
        Task task = prepared().task();
        if (Arrays.stream(task.operators).noneMatch(operator -> operator.action.isCostFromGame())) return;
        CostPool pool = new CostPool().empty(task.operators.length);
        for (Operator operator : task.operators) {
            if (!operator.action.isCostFromGame()) continue;
            pool.give(operator.index, Math.max(1, task.scaled(operator.action.cost())));
        }
        TableChooser chooser = new TableChooser(workshop(), task.goal, pool, SURCHARGE_ENTRIES, true);
        agenda.run(List.of(), () -> prepared = prepared().with(new SurchargeTables.Views(chooser.tables())));
        chooser.schedule();
    }

    private double scoreOf(Estimator tables) {
        return Samples.score(samples, tables::estimate);
    }

    private Workshop workshop() {
        return new Workshop(prepared().task(), prepared().graph(), samples, agenda);
    }
}
