package dev.wits.planner.search;

import dev.wits.planner.table.Playbook;
import dev.wits.planner.task.Operator;
import dev.wits.planner.task.Task;
import java.util.function.IntPredicate;

/** Answers a request from a {@link Playbook}, with no search. It plays each likely play through, to be sure of it. */
public final class Lookup {

    private final IntPredicate ends = this::ends;
    private final Path plan;
    private Task task;
    private Playbook book = Playbook.EMPTY;
    private long[] start = new long[0];
    private long[] state = new long[0];
    private int stepsTried;
    private int work;
    private boolean foundNothing;

    /** Takes the path to which it writes a plan. */
    public Lookup(Task first, Path plan) {
        this.task = first;
        this.plan = plan;
    }

    /** Looks up a state that is no goal. */
    public Answer find(Prepared prepared, Prices prices, long[] from) {
        work = 0;
        foundNothing = false;
        if (prepared.playbook().size() == 0) return Answer.UNKNOWN;
        if (book != prepared.playbook() || start != from) turnTo(prepared, from);
        stepsTried = 0;
        int play = book.first(task.signatureOf(from), ends);
        work = 1 + (task.atoms.length >>> 6) + (stepsTried >>> 2) + ((play < 0 ? book.size() : play) >>> 10);
        foundNothing = play < 0;
        if (play < 0) return book.isComplete() ? Answer.UNREACHABLE : Answer.UNKNOWN;
        if (isOutOfPatience()) return Answer.UNKNOWN;
        for (int i = 0; i < plan.length(); i++) {
            if (prices.isRuledOut(plan.get(i))) return Answer.UNKNOWN;
        }
        return Answer.CHEAPEST;
    }

    private void turnTo(Prepared prepared, long[] from) {
        task = prepared.task();
        book = prepared.playbook();
        start = from;
        if (state.length < task.words) state = new long[task.words];
    }

    private boolean ends(int play) {
        return works(play) || isOutOfPatience();
    }

    /** With many atoms, signatures may let long plays through that fail late. A lookup must still fit in a slice. */
    private boolean isOutOfPatience() {
        return stepsTried > 2 * book.size();
    }

    private boolean works(int play) {
        stepsTried++;
        if (play == 0 || !task.operators[book.firstStep(play)].needs.holdsIn(start)) return false;
        state[0] = start[0];
        for (int word = 1; word < task.words; word++) state[word] = start[word];
        plan.resize(0);
        for (int rest = play; rest != 0; rest = book.rest(rest), stepsTried++) {
            Operator step = task.operators[book.firstStep(rest)];
            if (!step.needs.holdsIn(state)) return false;
            step.applyTo(state);
            plan.add(step.index);
        }
        return task.goal.holdsIn(state);
    }

    /** Returns whether there was a playbook, and none of its plays works. */
    public boolean foundNothing() {
        return foundNothing;
    }

    public int work() {
        return work;
    }
}
