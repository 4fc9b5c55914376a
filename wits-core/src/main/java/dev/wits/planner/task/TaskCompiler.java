package dev.wits.planner.task;

import dev.wits.domain.Action;
import dev.wits.domain.Cases;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.Goal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Compiles a domain for one goal, an action a step. */
public final class TaskCompiler implements Job {
    private static final int OPERATOR_WORK = 50;

    private final Goal goal;
    private final boolean alongPath;
    private final Relevance relevance;

    private final Map<Fact, Field> fieldOf = new HashMap<>();
    private final AtomPool atoms = new AtomPool(fieldOf);
    private final List<Operator> operators = new ArrayList<>();
    private @Nullable List<Action> actions;
    private Packer packer = new Packer(List.of(), fact -> 1);
    private double scale = 1;
    private @Nullable Task task;

    public TaskCompiler(Domain domain, Writers writers, Goal goal, boolean alongPath) {
        this.goal = goal;
        this.alongPath = alongPath;
        this.relevance = new Relevance(domain, writers, goal, alongPath);
    }

    @Override
    public int step() {
        if (task != null) return DONE;
        if (actions == null) {
            int work = relevance.step();
            if (work != DONE) return work;
            actions = relevance.actions();
            packer = new Packer(relevance.facts(), new Grains(actions, goal)::of);
            for (Field field : packer.fields) fieldOf.put(field.fact, field);
            scale = CostScale.choose(positiveCosts(actions), actions.stream().anyMatch(Action::isCostFromGame));
            return 8 * (actions.size() + fieldOf.size());
        }
        if (operators.size() < actions.size()) {
            operators.add(compile(actions.get(operators.size())));
            return OPERATOR_WORK;
        }
        Conjunction wants = atoms.conjunction(goal.wants(), List.of());
        task = new Task(packer, atoms.atoms(), operators, wants, scale, alongPath, relevance.usefulFlagValues());
        return 8 * operators.size();
    }

    /** Returns the task, once the job is done. */
    public Task task() {
        return Objects.requireNonNull(task);
    }

    private Operator compile(Action action) {
        List<Change> changes = new ArrayList<>();
        for (Effect effect : action.effects()) {
            Field field = fieldOf.get(effect.fact());
            if (field != null && !(effect.adds() && effect.value() == 0)) changes.add(change(field, effect));
        }
        changes.sort(Comparator.comparingInt(change -> change.field().index));
        List<Operator.CostCase> cases = new ArrayList<>();
        for (Cases.Case each : Relevance.casesOf(action)) {
            double cost = each.value() + 0.0;
            cases.add(new Operator.CostCase(
                    atoms.conjunction(each.when(), List.of()), cost, CostScale.apply(scale, cost)));
        }
        Conjunction needs = atoms.conjunction(action.preconditions(), changes);
        return new Operator(operators.size(), action, needs, changes, cases, CostScale.apply(scale, floorOf(action)));
    }

    private static Change change(Field field, Effect effect) {
        if (!effect.adds()) return new Change(field, Change.Kind.SET, field.valueOf(effect.value()));
        boolean clamps = ((Counter) effect.fact()).clamps();
        return new Change(field, clamps ? Change.Kind.CLAMPED_ADD : Change.Kind.ADD, effect.value());
    }

    private static double floorOf(Action action) {
        return action.isCostFromGame() ? action.minimumCost() : action.cost();
    }

    private static double[] positiveCosts(List<Action> actions) {
        DoubleStream.Builder costs = DoubleStream.builder();
        for (Action action : actions) {
            costs.add(action.cost()).add(floorOf(action));
            for (Cases.Case each : Relevance.casesOf(action)) costs.add(each.value());
        }
        return costs.build().filter(cost -> cost > 0).sorted().toArray();
    }
}
