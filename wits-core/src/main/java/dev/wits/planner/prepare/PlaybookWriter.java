package dev.wits.planner.prepare;

import dev.wits.planner.search.RelaxedGraph;
import dev.wits.planner.table.Playbook;
import dev.wits.planner.table.SubsetIndex;
import dev.wits.planner.task.Change;
import dev.wits.planner.task.Job;
import dev.wits.planner.task.Operator;
import dev.wits.planner.task.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.IntPredicate;

/**
 * Writes a {@link Playbook}, by Dijkstra's algorithm backwards from the goal. A play is left out if an earlier one needs
 * no more than it does. The job can be given a higher limit, and then goes on.
 */
final class PlaybookWriter implements Job {
    private static final int WORK_A_STEP = 200;
    private static final double DEAREST_STEP = 1 << 30;

    /** Among equal costs a subset's signature sorts first, and plays that are alike become neighbours in the index. */
    private record Play(long cost, long signature, int rest, int firstStep) implements Comparable<Play> {
        @Override
        public int compareTo(Play other) {
            if (cost != other.cost) return Long.compare(cost, other.cost);
            if (signature != other.signature) return Long.compareUnsigned(signature, other.signature);
            return rest != other.rest ? rest - other.rest : firstStep - other.firstStep;
        }
    }

    private final Task task;
    private final RelaxedGraph graph;
    private final Needs needs;
    private final Queue<Play> drafts = new PriorityQueue<>();
    private final List<Play> plays = new ArrayList<>();
    private final List<int[]> atomsByPlay = new ArrayList<>();
    private final SubsetIndex signatures = new SubsetIndex();
    private final IntPredicate needsNoMore = this::needsNoMore;

    /** By operator: the last play that it was put in front of, plus 1. */
    private final int[] triedFor;

    /** The newest play's atoms, and how far their achievers have been put in front of it. */
    private int[] newest = {};

    private int atomsDone;
    private int achieversDone;

    private long work;
    private long maxWork;

    PlaybookWriter(Task task, RelaxedGraph graph) {
        this.task = task;
        this.graph = graph;
        needs = new Needs(task);
        triedFor = new int[task.operators.length];
        needs.setTo(task.goal.atoms);
        add(new Play(0, needs.signature(), 0, 0));
    }

    /** Returns whether steps only assign, at fixed, whole and positive costs. Then no step of a play can be dropped. */
    static boolean suits(Task task) {
        if (task.alongPath || task.hasCostCases) return false;
        return Arrays.stream(task.operators)
                .allMatch(operator -> !operator.action.isCostFromGame()
                        && operator.floor >= 1
                        && operator.floor <= DEAREST_STEP
                        && operator.floor == Math.rint(operator.floor)
                        && Arrays.stream(operator.changes).allMatch(change -> change.kind() == Change.Kind.SET));
    }

    /** Lets the job run until it has done that much work in all. */
    PlaybookWriter upTo(long totalWork) {
        maxWork = totalWork;
        return this;
    }

    boolean isComplete() {
        return drafts.isEmpty() && atomsDone == newest.length;
    }

    @Override
    public int step() {
        if (isComplete() || work >= maxWork) return DONE;
        long before = work;
        while (work - before < WORK_A_STEP && !isComplete()) {
            if (atomsDone < newest.length) draftNext();
            else consider(drafts.remove());
        }
        return (int) (work - before);
    }

    private void consider(Play draft) {
        work += 8 + (plays.size() >>> 11) + atomsByPlay.get(draft.rest).length / 32;
        needs.setToBefore(task.operators[draft.firstStep], atomsByPlay.get(draft.rest));
        if (signatures.first(draft.signature, needsNoMore) < 0) add(draft);
    }

    private boolean needsNoMore(int play) {
        work += 1 + atomsByPlay.get(play).length / 64;
        return needs.includes(atomsByPlay.get(play));
    }

    private void add(Play play) {
        newest = needs.atoms();
        atomsDone = 0;
        plays.add(play);
        atomsByPlay.add(newest);
        signatures.add(play.signature);
    }

    /** Tries one more step in front of the newest play. */
    private void draftNext() {
        int[] achievers = graph.achieversOf(newest[atomsDone]);
        if (achieversDone == achievers.length) {
            atomsDone++;
            achieversDone = 0;
            return;
        }
        Operator step = task.operators[achievers[achieversDone++]];
        if (triedFor[step.index] == plays.size()) return;
        triedFor[step.index] = plays.size();
        work += 1 + (newest.length + step.needs.atoms.length + step.changes.length) / 12;
        if (!needs.setToBefore(step, newest) || needs.includes(newest)) return;
        int rest = plays.size() - 1;
        drafts.add(new Play(plays.get(rest).cost + (long) step.floor, needs.signature(), rest, step.index));
    }

    /** Returns the plays so far. The book is good until the job goes on. */
    Playbook playbook() {
        return new Playbook(
                signatures,
                plays.stream().mapToInt(Play::firstStep).toArray(),
                plays.stream().mapToInt(Play::rest).toArray(),
                isComplete());
    }
}
