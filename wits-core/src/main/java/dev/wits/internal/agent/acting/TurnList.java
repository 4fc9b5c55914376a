package dev.wits.internal.agent.acting;

import dev.wits.internal.runtime.GapList;
import dev.wits.internal.runtime.IndexSet;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The runs that have ever asked for a turn, in that order, with a bit for each that wants one now. An agent keeps its place from step
 * to step, so a tick goes through the game's objects much as they lie in memory. A run leaves when it is over for good.
 */
final class TurnList extends GapList<TargetedRun<?>> {
    /** The position of the run whose routine turn is in the game's code. */
    int inRoutineTurn = NONE;

    /** Each is made when its run first needs it. */
    private @Nullable RoutineTurn<?>[] routines = new RoutineTurn<?>[FIRST_CAPACITY];

    private final IndexSet wanted = new IndexSet();

    @SuppressWarnings("UnusedVariable") // It keeps the compiler from dropping the reads.
    private int prefetched;

    TurnList() {
        wanted.resize(FIRST_CAPACITY);
    }

    /** Has a run take a turn in each pass, until it answers that it needs none. */
    void request(TargetedRun<?> run) {
        if (run.position == NONE) add(run);
        wanted.add(run.position);
    }

    void withdraw(TargetedRun<?> run) {
        if (run.position != NONE) wanted.remove(run.position);
    }

    boolean isWantedBy(TargetedRun<?> run) {
        return run.position != NONE && wanted.contains(run.position);
    }

    /** Has a member's next turns be routine ones. */
    @SuppressWarnings("unchecked") // It is that run's own.
    <A> void beginRoutine(TargetedRun<A> run) {
        RoutineTurn<A> routine = (RoutineTurn<A>) routines[run.position];
        if (routine == null) {
            routine = new RoutineTurn<>(this, run);
            routines[run.position] = routine;
        }
        routine.copyFrom(run);
    }

    void endRoutine(TargetedRun<?> run) {
        RoutineTurn<?> routine = run.position == NONE ? null : routines[run.position];
        if (routine != null) routine.invalidate();
    }

    /** Has those that are over leave now, and not in their next turn. Never during a pass. */
    void removeThoseOver() {
        for (int i = 0; i < length(); i++) {
            TargetedRun<?> run = find(i);
            if (run != null && run.isOver()) removeAt(i);
        }
        closeGaps();
    }

    /** Gives the turns. A run that gets its place meanwhile waits for the next pass. */
    void giveTurns(double deltaSeconds) {
        int present = length();
        for (int word = 0; word * Long.SIZE < present; word++) {
            if (wanted.word(word) == 0) continue;
            prefetch(word);
            // The word is read anew after each turn, so that it makes no difference where one ends.
            for (long ahead = wanted.word(word); ahead != 0; ) {
                int position = IndexSet.first(word, ahead);
                if (position >= present) break;
                RoutineTurn<?> routine = routines[position];
                boolean stays = (routine != null && routine.isValid())
                        ? routine.take(deltaSeconds)
                        : at(position).update(deltaSeconds);
                if (!stays) endTurns(at(position));
                ahead = wanted.wordAfter(word, position);
            }
        }
        closeGapsIfMany();
    }

    private void endTurns(TargetedRun<?> run) {
        withdraw(run);
        if (run.isOver()) removeAt(run.position);
    }

    /** Reads the next actors and targets in a short loop, so that they wait for memory side by side. */
    private void prefetch(int word) {
        int sum = 0;
        for (long bits = wanted.word(word); bits != 0; bits &= bits - 1) {
            RoutineTurn<?> routine = routines[IndexSet.first(word, bits)];
            if (routine != null) sum += routine.prefetch();
        }
        prefetched = sum;
    }

    @Override
    protected void moved(TargetedRun<?> run, int from, int to) {
        boolean wantsTurn = isWantedBy(run);
        withdraw(run);
        run.position = to;
        if (wantsTurn && to != NONE) request(run);
        RoutineTurn<?> routine = from == NONE ? null : routines[from];
        if (routine == null) return;
        routines[from] = null;
        routine.position = to;
        if (to == NONE) routine.leaver = run;
        else routines[to] = routine;
    }

    @Override
    protected void grown(int capacity) {
        routines = Arrays.copyOf(routines, capacity);
        wanted.resize(capacity);
    }
}
