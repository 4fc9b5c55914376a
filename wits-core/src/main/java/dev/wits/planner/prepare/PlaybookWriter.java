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
    private static final int DRAFTS_A_STEP = 16;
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
        return drafts.isEmpty();
    }

    @Override
    public int step() {
        if (isComplete() || work >= maxWork) return DONE;
        long before = work;
        for (int i = 0; i < DRAFTS_A_STEP && !isComplete(); i++) consider(drafts.remove());
        return (int) (work - before);
    }

    private void consider(Play draft) {
        work += 8 + (plays.size() >>> 11);
        needs.setToBefore(task.operators[draft.firstStep], atomsByPlay.get(draft.rest));
        if (signatures.first(draft.signature, needsNoMore) < 0) add(draft);
    }

    private boolean needsNoMore(int play) {
        work++;
        return needs.includes(atomsByPlay.get(play));
    }

    private void add(Play play) {
        int number = plays.size();
        int[] atoms = needs.atoms();
        plays.add(play);
        atomsByPlay.add(atoms);
        signatures.add(play.signature);
        for (int atom : atoms) {
            for (int index : graph.achieversOf(atom)) {
                if (triedFor[index] == number + 1) continue;
                triedFor[index] = number + 1;
                work += 1 + atoms.length / 8;
                Operator step = task.operators[index];
                if (!needs.setToBefore(step, atoms) || needs.includes(atoms)) continue;
                drafts.add(new Play(play.cost + (long) step.floor, needs.signature(), number, index));
            }
        }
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
