package dev.wits.internal.planner.heuristic;

import dev.wits.internal.planner.task.Atom;
import dev.wits.internal.planner.task.Change;
import dev.wits.internal.planner.task.Field;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.RelaxedGraph;
import dev.wits.internal.planner.task.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * A task as a book of recipes: what each operator only needs, what it uses up, and what it makes. Immutable once its job is
 * done.
 *
 * <p>A <em>resource</em> is one direction of a counter that steps add to: more wood, or less hunger. A <em>subgoal</em> is an
 * atom or a resource. Atoms keep their indexes, and resources follow. All atoms that only ask for enough of one resource have
 * that resource as their subgoal, as in Scala, Haslum, Thiébaux and Ramirez, "Subgoaling techniques for satisficing and
 * optimal numeric planning", 2020.
 */
public final class ResourceGraph implements Job {
    /** An operator uses up {@code amount} of a resource in each step, and needs {@code atom} to do so. */
    record Input(Atom atom, int resource, long amount) {}

    /** An operator brings a subgoal nearer by {@code amount} in each step. */
    record Output(int subgoal, long amount) {}

    /** An operator's needs and effects, sorted. */
    static final class Recipe {
        /** Needs that it does not use up, and that few steps undo: tools and keys. */
        final Atom[] tools;

        /** Needs that other steps undo, such as a place. They are best met last. */
        final Atom[] situation;

        /** Needs for room: below a counter's maximum, or in one of the {@link Totals}. */
        final Atom[] room;

        final Input[] inputs;
        final Output[] outputs;

        Recipe(List<Atom> tools, List<Atom> situation, List<Atom> room, List<Input> inputs, List<Output> outputs) {
            this.tools = tools.toArray(new Atom[0]);
            this.situation = situation.toArray(new Atom[0]);
            this.room = room.toArray(new Atom[0]);
            this.inputs = inputs.toArray(new Input[0]);
            this.outputs = outputs.toArray(new Output[0]);
        }
    }

    private static final int RECIPE_WORK = 16;

    public final RelaxedGraph relaxed;
    public final Task task;
    final int subgoals;

    /** By field: whether any step adds to it. */
    final boolean[] isNumeric;

    /** By atom: its subgoal, and whether a step that assigns can make it false. */
    final int[] subgoalOf;

    final boolean[] isTransient;

    /** By operator. */
    final Recipe[] recipes;

    /** By operator: whether it undoes a need of its own that nothing brings back. */
    final boolean[] worksOnce;

    /** By subgoal: the operators that wait for it, and the most of it that anything asks for. */
    final int[][] users;

    final long[] largestNeed;

    private final boolean[] onlyMoves;
    private final boolean[] isTotal;
    private int done;
    private int edges;
    private boolean hasProfitableCycle;

    public ResourceGraph(RelaxedGraph relaxed) {
        this.relaxed = relaxed;
        task = relaxed.task;
        subgoals = task.atoms.length + 2 * task.fields.length;
        isNumeric = new boolean[task.fields.length];
        isTotal = new boolean[task.fields.length];
        subgoalOf = new int[task.atoms.length];
        isTransient = new boolean[task.atoms.length];
        recipes = new Recipe[task.operators.length];
        worksOnce = new boolean[recipes.length];
        onlyMoves = new boolean[recipes.length];
        users = new int[subgoals][];
        largestNeed = new long[subgoals];
    }

    @Override
    public int step() {
        int number = done - task.fields.length;
        if (number > recipes.length) return DONE;
        done++;
        if (number < 0) return classify(task.fields[done - 1]);
        if (number == recipes.length) return finish();
        recipes[number] = recipeOf(task.operators[number]);
        return RECIPE_WORK + relaxed.achieved[number].length / 8;
    }

    private int classify(Field field) {
        Set<Long> assigned = new HashSet<>();
        for (Operator writer : task.writers[field.index]) {
            Change change = Objects.requireNonNull(writer.changeOf(field));
            if (change.kind() == Change.Kind.SET) assigned.add(change.amount());
            else isNumeric[field.index] = true;
        }
        isTotal[field.index] = isNumeric[field.index] && Totals.isTotal(task, field);
        for (Atom atom : task.tests[field.index]) {
            int subgoal = atom.index;
            if (isNumeric[field.index] && !atom.outside) {
                if (atom.high == field.size - 1) subgoal = rise(field);
                else if (atom.low == 0) subgoal = rise(field) + 1;
            }
            subgoalOf[atom.index] = subgoal;
            largestNeed[subgoal] = Math.max(largestNeed[subgoal], levelOf(atom));
            isTransient[atom.index] =
                    !isNumeric[field.index] && !assigned.stream().allMatch(atom::accepts);
        }
        return 4 + task.writers[field.index].length / 4 + task.tests[field.index].length;
    }

    private Recipe recipeOf(Operator operator) {
        List<Atom> tools = new ArrayList<>();
        List<Atom> situation = new ArrayList<>();
        List<Atom> room = new ArrayList<>();
        List<Input> inputs = new ArrayList<>();
        for (Atom atom : operator.needs.atoms) {
            Change change = operator.changeOf(atom.field);
            long added = change == null || change.kind() == Change.Kind.SET ? 0 : change.amount();
            if (added < 0 && isTotal[atom.field.index]) room.add(atom);
            else if (added < 0 && subgoalOf[atom.index] == rise(atom.field))
                inputs.add(new Input(atom, rise(atom.field), -added));
            else if (added > 0 && !atom.outside && atom.low == 0 && levelOf(atom) == added) room.add(atom);
            else (isTransient[atom.index] ? situation : tools).add(atom);
            boolean undone = change != null && isTransient[atom.index] && change.canBreak(atom);
            worksOnce[operator.index] |= undone && relaxed.achievers[atom.index].length == 0;
        }
        List<Output> outputs = new ArrayList<>();
        for (int atom : relaxed.achieved[operator.index]) {
            if (subgoalOf[atom] == atom) outputs.add(new Output(atom, 1));
        }
        for (Change change : operator.changes) {
            if (!isNumeric[change.field().index]) continue;
            boolean assigns = change.kind() == Change.Kind.SET;
            long fall = assigns ? change.field().size - 1 - change.amount() : -change.amount();
            if (change.amount() > 0) outputs.add(new Output(rise(change.field()), change.amount()));
            if (fall > 0) outputs.add(new Output(rise(change.field()) + 1, fall));
        }
        outputs.removeIf(output -> isResource(output.subgoal) && largestNeed[output.subgoal] == 0);
        edges += operator.needs.atoms.length + outputs.size();
        return new Recipe(tools, situation, room, inputs, outputs);
    }

    private int finish() {
        int[] counts = new int[subgoals];
        forEachWait((subgoal, operator) -> counts[subgoal]++);
        for (int subgoal = 0; subgoal < subgoals; subgoal++) users[subgoal] = new int[counts[subgoal]];
        forEachWait((subgoal, operator) -> users[subgoal][--counts[subgoal]] = operator);
        // What the goal wants, what a step uses up and what it needs for good are ends in themselves.
        boolean[] isEnd = new boolean[subgoals];
        for (Atom atom : task.goal.atoms) isEnd[subgoalOf[atom.index]] = true;
        for (Recipe recipe : recipes) {
            for (Atom atom : recipe.tools) isEnd[subgoalOf[atom.index]] = true;
            for (Input input : recipe.inputs) isEnd[input.resource] = true;
        }
        for (int operator = 0; operator < recipes.length; operator++) {
            Recipe recipe = recipes[operator];
            onlyMoves[operator] = recipe.outputs.length > 0;
            for (Output output : recipe.outputs) onlyMoves[operator] &= !isEnd[output.subgoal];
            for (Output output : recipe.outputs)
                onlyMoves[operator] &= recipe.inputs.length == 0 || !isResource(output.subgoal);
        }
        hasProfitableCycle = ProfitableCycles.existIn(this);
        return 8 * work();
    }

    private void forEachWait(BiConsumer<Integer, Integer> subgoalAndOperator) {
        for (int operator = 0; operator < recipes.length; operator++) {
            Recipe recipe = recipes[operator];
            for (Atom atom : recipe.tools) subgoalAndOperator.accept(atom.index, operator);
            for (Atom atom : recipe.situation) subgoalAndOperator.accept(atom.index, operator);
            for (Input input : recipe.inputs) subgoalAndOperator.accept(input.resource, operator);
        }
    }

    /** Returns the resource that is more of a field. The next subgoal is less of it. */
    int rise(Field field) {
        return task.atoms.length + 2 * field.index;
    }

    boolean isResource(int subgoal) {
        return subgoal >= task.atoms.length;
    }

    Field fieldOf(int resource) {
        return task.fields[(resource - task.atoms.length) / 2];
    }

    /** Returns how much of its resource an atom asks for, counted from the far end of the range. */
    static long levelOf(Atom atom) {
        return atom.low > 0 ? atom.low : atom.field.size - 1 - atom.high;
    }

    public boolean isNumeric(Field field) {
        return isNumeric[field.index];
    }

    /** Returns whether no counter is so high that it stops any step. */
    public boolean hasAllRoom(long[] state) {
        for (Atom atom : task.atoms) {
            if (isNumeric[atom.field.index] && !atom.outside && atom.field.read(state) > atom.high) return false;
        }
        return true;
    }

    /** Returns whether an atom is one of many values that steps choose among, as a place is. */
    boolean isSituation(Atom atom) {
        return isTransient[atom.index] && atom.field.size > 2;
    }

    /** Returns whether steps can undo what a field says, so that it is neither a resource nor a lasting gain. */
    public boolean isTransient(Field field) {
        return Arrays.stream(task.tests[field.index])
                .anyMatch(atom -> isTransient[atom.index] && relaxed.achievers[atom.index].length > 0);
    }

    /** Returns whether steps only make, use up and gain for good: there are no places, no gauges and no path costs. */
    public boolean hasOnlyRecipes() {
        return !task.alongPath
                && Arrays.stream(task.fields).noneMatch(this::isTransient)
                && Arrays.stream(task.operators)
                        .flatMap(operator -> Arrays.stream(operator.changes))
                        .noneMatch(change -> change.kind() == Change.Kind.CLAMPED_ADD);
    }

    /** Returns whether an operator serves only to bring about the situation of others, as walking does. */
    public boolean onlyMoves(int operator) {
        return onlyMoves[operator];
    }

    /** Returns whether an operator undoes a need of its own that nothing brings back. */
    public boolean worksOnce(int operator) {
        return worksOnce[operator];
    }

    /** Returns whether an operator uses up any resource. */
    public boolean hasInputs(int operator) {
        return recipes[operator].inputs.length > 0;
    }

    /** Returns whether the cheapest source of some resource needs that very resource, as trading needs money. */
    public boolean hasProfitableCycle() {
        return hasProfitableCycle;
    }

    /** Returns the work of one pass over the graph. */
    int work() {
        return 2 + (2 * edges + subgoals) / 8;
    }
}
