package dev.wits.internal.planner.pdb;

import dev.wits.internal.planner.task.Atom;
import dev.wits.internal.planner.task.Change;
import dev.wits.internal.planner.task.Field;
import dev.wits.internal.planner.task.Operator;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns operators into the {@link AbstractOperator}s of one pattern. */
final class OperatorProjector {
    /** A pattern with more moves is given up: its table would be slow to build. */
    private static final int MAX_MOVES = 4096;

    /** Cells of one field, before a step, that all the operator's tests treat alike and that all change alike. */
    private record Piece(int low, int high, int change) {}

    private final Pattern pattern;
    private final List<AbstractOperator> moves = new ArrayList<>();

    OperatorProjector(Pattern pattern) {
        this.pattern = pattern;
    }

    List<AbstractOperator> moves() {
        return moves;
    }

    /** Adds an operator's moves, or returns false if there would be too many. */
    boolean add(Operator operator) {
        List<List<Piece>> pieces = new ArrayList<>();
        long boxes = 1;
        for (Field field : pattern.fields) {
            List<Piece> ofField = piecesOf(operator, field);
            pieces.add(ofField);
            boxes *= ofField.size();
        }
        if (moves.size() + boxes > MAX_MOVES) return false;
        Piece[] box = new Piece[pieces.size()];
        for (int number = 0; number < boxes; number++) {
            int rest = number;
            for (int i = 0; i < box.length; i++) {
                box[i] = pieces.get(i).get(rest % pieces.get(i).size());
                rest /= pieces.get(i).size();
            }
            addMove(operator, box);
        }
        return true;
    }

    private void addMove(Operator operator, Piece[] box) {
        int[] bounds = new int[box.length * 2];
        int offset = 0;
        for (int i = 0; i < box.length; i++) {
            bounds[i * 2] = box[i].low + box[i].change;
            bounds[i * 2 + 1] = box[i].high + box[i].change;
            offset += box[i].change * pattern.strides[i];
        }
        if (offset == 0) return;
        moves.add(new AbstractOperator(
                operator, bounds, offset, (int) Math.min(PdbHeuristic.CEILING, leastCost(operator, box))));
    }

    /** Takes the least of the cases that the box does not rule out, up to the first that it makes certain. */
    private double leastCost(Operator operator, Piece[] box) {
        double least = Double.POSITIVE_INFINITY;
        for (Operator.CostCase each : operator.cases) {
            boolean possible = true;
            boolean certain = true;
            for (Atom atom : each.when().atoms) {
                int position = pattern.fields.indexOf(atom.field);
                certain &= position >= 0 && atom.acceptsAllOf(box[position].low);
                possible &= position < 0 || atom.acceptsSomeOf(box[position].low);
            }
            if (possible) least = Math.min(least, each.scaledCost());
            if (possible && certain) return least;
        }
        return Math.min(least, operator.floor);
    }

    private static List<Piece> piecesOf(Operator operator, Field field) {
        Change change = operator.changeOf(field);
        List<Piece> pieces = new ArrayList<>();
        for (long low = 0, cut; low < field.cells; low = cut) {
            cut = firstCut(operator.needs.atoms, field, low, field.cells);
            for (Operator.CostCase each : operator.cases) cut = firstCut(each.when().atoms, field, low, cut);
            if (allows(operator, field, low)) split((int) low, (int) cut - 1, change, pieces);
        }
        return pieces;
    }

    private static void split(int low, int high, @Nullable Change change, List<Piece> pieces) {
        if (change == null) {
            pieces.add(new Piece(low, high, 0));
            return;
        }
        long grain = change.field().grain;
        for (int from = low; from <= high && pieces.size() <= MAX_MOVES; ) {
            int by = (int) (change.applyTo(from * grain) / grain - from);
            boolean shifts = change.kind() != Change.Kind.SET && by * grain == change.amount();
            int to = shifts ? (int) Math.min(high, change.field().cells - 1 - by) : from;
            pieces.add(new Piece(from, to, by));
            from = to + 1;
        }
    }

    /** Returns the first cell after {@code low} where one of the atoms may answer otherwise, or {@code limit} if that is less. */
    private static long firstCut(Atom[] atoms, Field field, long low, long limit) {
        long cut = limit;
        for (Atom atom : atoms) {
            if (atom.field != field) continue;
            cut = Math.min(cut, Math.min(cutAt(atom.low, field, low), cutAt(atom.high + 1, field, low)));
        }
        return cut;
    }

    /** An edge inside a coarse cell cuts on both sides of it. */
    private static long cutAt(long edge, Field field, long low) {
        long before = edge / field.grain;
        long after = (edge + field.grain - 1) / field.grain;
        if (before > low) return before;
        return after > low ? after : Long.MAX_VALUE;
    }

    private static boolean allows(Operator operator, Field field, long cell) {
        for (Atom atom : operator.needs.atoms) {
            if (atom.field == field && !atom.acceptsSomeOf(cell)) return false;
        }
        return true;
    }
}
