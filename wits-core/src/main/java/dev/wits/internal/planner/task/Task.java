package dev.wits.internal.planner.task;

import java.util.ArrayList;
import java.util.List;

/**
 * A domain compiled for one goal. Immutable. It holds only numbers, so what is computed from it can outlive the domain.
 *
 * <p>A <em>state</em> is a {@code long[]} whose first {@link #words} entries hold one {@link Field} for each fact that
 * can matter; a search may keep the numbers of path costs behind them. Fields and operators are in the order of their
 * names, and every tie in the planner is broken by that order.
 *
 * <p>Costs are multiplied by {@link #scale}, which makes the usual ones whole numbers. Their sums are then exact, so
 * equal paths tie, and tables can hold them as ints.
 */
public final class Task {
    public final Field[] fields;
    public final int words;
    public final Atom[] atoms;
    public final Operator[] operators;
    public final Conjunction goal;
    public final double scale;

    /** Whether the game's costs may be path costs, which makes the order of steps matter. */
    public final boolean alongPath;

    /** Whether any operator's cost depends on the facts. */
    public final boolean hasCostCases;

    /** For each field, the operators that change it. */
    public final Operator[][] writers;

    /** For each field, the atoms that test it. */
    public final Atom[][] tests;

    /** For each atom, the operators that need it. */
    public final Operator[][] users;

    /** By operator: its {@link Operator#declaredCost}. */
    final double[] declaredCosts;

    private final SuccessorGenerator[] operatorTests;
    private final SuccessorGenerator[] atomTests;

    Task(
            StatePacker packer,
            List<Atom> atoms,
            List<Operator> operators,
            Conjunction goal,
            double scale,
            boolean alongPath) {
        this.fields = packer.fields;
        this.words = packer.words;
        this.atoms = atoms.toArray(new Atom[0]);
        this.operators = operators.toArray(new Operator[0]);
        this.goal = goal;
        this.scale = scale;
        this.alongPath = alongPath;
        this.declaredCosts = operators.stream()
                .mapToDouble(operator -> operator.declaredCost)
                .toArray();
        this.hasCostCases = operators.stream().anyMatch(operator -> operator.cases.length > 0);
        List<List<Operator>> writing = lists(fields.length);
        List<List<Operator>> using = lists(atoms.size());
        List<List<Atom>> testing = lists(fields.length);
        operatorTests =
                generators(operators.stream().map(operator -> operator.needs).toList());

        atomTests = generators(
                atoms.stream().map(atom -> new Conjunction(List.of(atom))).toList());
        for (Operator operator : operators) {
            for (Change change : operator.changes)
                writing.get(change.field().index).add(operator);
            for (Atom atom : operator.needs.atoms) using.get(atom.index).add(operator);
        }
        for (Atom atom : atoms) testing.get(atom.field.index).add(atom);
        writers = writing.stream().map(list -> list.toArray(new Operator[0])).toArray(Operator[][]::new);
        users = using.stream().map(list -> list.toArray(new Operator[0])).toArray(Operator[][]::new);
        tests = testing.stream().map(list -> list.toArray(new Atom[0])).toArray(Atom[][]::new);
    }

    private static SuccessorGenerator[] generators(List<Conjunction> tested) {
        SuccessorGenerator[] generators = new SuccessorGenerator[(tested.size() + Long.SIZE - 1) / Long.SIZE];
        for (int i = 0; i < generators.length; i++) {
            generators[i] =
                    new SuccessorGenerator(tested.subList(i * Long.SIZE, Math.min(tested.size(), (i + 1) * Long.SIZE)));
        }
        return generators;
    }

    private static <T> List<List<T>> lists(int count) {
        List<List<T>> lists = new ArrayList<>(count);
        for (int i = 0; i < count; i++) lists.add(new ArrayList<>());
        return lists;
    }

    /** Lists the indexes of the operators that can be taken, in order, and returns how many there are. */
    public int applicable(long[] state, int[] out) {
        int count = 0;
        for (int word = 0; word < operatorTests.length; word++) {
            for (long set = operatorTests[word].holding(state); set != 0; set &= set - 1) {
                out[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(set);
            }
        }
        return count;
    }

    /** Returns a word with bit {@code i % 64} for each atom {@code i} that holds. */
    public long signatureOf(long[] state) {
        long signature = 0;
        for (SuccessorGenerator generator : atomTests) signature |= generator.holding(state);
        return signature;
    }

    /** Returns a cost on this task's scale. */
    public double scaled(double cost) {
        return CostScale.apply(scale, cost);
    }
}
