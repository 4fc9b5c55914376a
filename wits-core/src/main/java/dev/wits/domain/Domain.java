package dev.wits.domain;

import dev.wits.internal.access.DomainBuilderBase;
import dev.wits.names.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * What a kind of character knows, can do and wants. Immutable: any number of threads and characters share one.
 *
 * <pre>{@code
 * Domain.Builder village = Domain.builder();
 * Flag hasAxe = village.flag("has_axe");
 * Counter wood = village.counter("wood", 0, 10);
 * village.action("TakeAxe").cost(3).effects(hasAxe.set());
 * village.action("Chop").cost(4).requires(hasAxe.isTrue()).effects(wood.add(1));
 * Goal stock = village.goal("Stock").wants(wood.atLeast(2)).add();
 * Domain domain = village.build();
 * }</pre>
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc allows @hidden on a method; Error Prone does not know that.
public final class Domain extends Declarations {
    /** The most facts that a domain can have. */
    public static final int MAX_FACTS = 10_000;

    /** The most actions that a domain can have. */
    public static final int MAX_ACTIONS = 20_000;

    /** The most goals, and the most cost models, that a domain can have. */
    public static final int MAX_GOALS = 10_000;

    /** The most values that a choice can have. */
    public static final int MAX_CHOICE_VALUES = 10_000;

    /** The highest cost of one step. It keeps the sum over any plan finite. */
    public static final double MAX_COST = 1e100;

    final BitLayout layout;

    private final List<Fact> facts;
    private final SymbolTable<Action> actionTable = new SymbolTable<>("action", MAX_ACTIONS);
    private final SymbolTable<Goal> goalTable = new SymbolTable<>("goal", MAX_GOALS);
    private final List<Action> actions;
    private final List<Goal> goals;
    private final long[] start;

    private Domain(Builder builder) {
        super(builder.facts, builder.models);
        facts = builder.facts.list();
        for (Action.Builder each : builder.actions.list()) {
            Action action = each.build(actionTable.size());
            actionTable.add(action.name(), action);
        }
        for (Goal.Builder each : builder.goals.list()) {
            Goal goal = each.add();
            goal.findActionIn(actionTable);
            goalTable.add(goal.name(), goal);
        }
        actions = actionTable.list();
        goals = goalTable.list();
        layout = new BitLayout(facts);
        start = layout.newState();
        for (Fact fact : facts) fact.write(start, fact.startCode());
    }

    /** Starts an empty domain. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns a new world state with every fact at its declared start. */
    public WorldState start() {
        return new WorldState(this, start.clone());
    }

    @Override
    public List<Fact> facts() {
        return facts;
    }

    /** Returns the actions in declared order. */
    public List<Action> actions() {
        return actions;
    }

    /** Returns the action of that name. */
    public Action action(String name) {
        return actionTable.get(name);
    }

    /** Returns the action of that name, if there is one. */
    public Optional<Action> findAction(String name) {
        return actionTable.find(name);
    }

    /** Returns the goals in declared order. */
    public List<Goal> goals() {
        return goals;
    }

    /** Returns the goal of that name. */
    public Goal goal(String name) {
        return goalTable.get(name);
    }

    /** Returns the goal of that name, if there is one. */
    public Optional<Goal> findGoal(String name) {
        return goalTable.find(name);
    }

    /** Returns the goals that are valid, unmet and of positive priority: highest first, ties by name. */
    public List<Goal> goalsToTry(Facts facts) {
        return goals.stream()
                .filter(goal -> goal.isValidIn(facts) && !goal.isMetIn(facts) && goal.priorityIn(facts) > 0)
                .sorted(Comparator.comparingDouble((Goal goal) -> -goal.priorityIn(facts))
                        .thenComparing(Goal::name))
                .toList();
    }

    /**
     * Returns an action's position in {@link #actions()}.
     *
     * @throws IllegalArgumentException if the action belongs to another domain
     */
    public int indexOf(Action action) {
        int index = action.index();
        if (index >= actions.size() || actions.get(index) != action) throw foreign("action", action.name());
        return index;
    }

    /**
     * Returns a goal's position in {@link #goals()}.
     *
     * @throws IllegalArgumentException if the goal belongs to another domain
     */
    public int indexOf(Goal goal) {
        int index = goal.index();
        if (index >= goals.size() || goals.get(index) != goal) throw foreign("goal", goal.name());
        return index;
    }

    /**
     * Returns a fact's position in {@link #facts()}.
     *
     * @throws IllegalArgumentException if the fact belongs to another domain
     */
    public int indexOf(Fact fact) {
        if (fact.owner != factTable) throw foreign(fact.kind(), fact.name());
        return fact.index();
    }

    static IllegalArgumentException foreign(String kind, String name) {
        return new IllegalArgumentException("the " + kind + " '" + name
                + "' belongs to another domain; get this domain's own with " + kind + "(\"" + name + "\")");
    }

    @Override
    public String toString() {
        return "Domain of " + facts.size() + " facts, " + actions.size() + " actions and " + goals.size() + " goals";
    }

    /**
     * Declares a domain, on one thread, and builds it once. A call that is wrong throws {@link IllegalArgumentException}
     * and changes nothing.
     */
    public static final class Builder extends DomainBuilderBase {
        private final SymbolTable<Fact> facts = new SymbolTable<>("fact", MAX_FACTS);
        private final SymbolTable<CostModel> models = new SymbolTable<>("cost model", MAX_GOALS);
        private final SymbolTable<Action.Builder> actions = new SymbolTable<>("action", MAX_ACTIONS);
        private final SymbolTable<Goal.Builder> goals = new SymbolTable<>("goal", MAX_GOALS);
        private boolean built;

        private Builder() {}

        /** Returns the facts and cost models declared so far, for code that adds to what files define. */
        public Declarations declared() {
            return new Declarations(facts, models);
        }

        /** @hidden */
        @Override
        protected void releaseHandles() {
            for (Fact fact : facts.list()) fact.held = false;
        }

        /** Declares a flag that starts false. */
        public Flag flag(String name) {
            return flag(name, false);
        }

        /** Declares a flag. */
        public Flag flag(String name, boolean start) {
            return declare(new Flag(facts, facts.size(), Names.word("a fact", name), start));
        }

        /** Declares a counter that starts at its minimum. */
        public Counter counter(String name, int min, int max) {
            return counter(name, min, max, min);
        }

        /** Declares a counter. An action that would take it out of its range cannot be taken. */
        public Counter counter(String name, int min, int max, int start) {
            return declareCounter(name, min, max, start, false);
        }

        /** Declares a counter that clamps: effects stop at its ends. */
        public Counter gauge(String name, int min, int max, int start) {
            return declareCounter(name, min, max, start, true);
        }

        /** Declares a choice that starts at its first value. */
        public Choice<String> choice(String name, String... values) {
            if (values.length == 0) throw noValues(name);
            return choice(name, List.of(values), values[0]);
        }

        /** Declares a choice. */
        public Choice<String> choice(String name, List<String> values, String start) {
            List<String> names = valueNames(name, values);
            return declareChoice(name, names, names, List.of(), Names.normalise(start));
        }

        /** Declares a choice among an enum's constants, which files write in lower case. */
        public <E extends Enum<E>> Choice<E> choice(String name, E[] constants, E start) {
            List<String> lowerCase = new ArrayList<>();
            for (E constant : constants) lowerCase.add(constant.name().toLowerCase(Locale.ROOT));
            String startName = Names.normalise(start.name().toLowerCase(Locale.ROOT));
            List<E> all = List.of(constants);
            Choice<E> choice = declareChoice(name, valueNames(name, lowerCase), all, all, startName);
            choice.heldConstants = all;
            return choice;
        }

        /** Declares a cost model, unless this very model is declared already. */
        public CostModel costModel(CostModel model) {
            requireOpen();
            if (models.find(model.name()).orElse(null) == model) return model;
            model.cases().ifPresent(this::requireOwn);
            return models.add(model.name(), model);
        }

        /** Declares an action that costs 1, needs nothing and changes nothing until it is described. */
        public Action.Builder action(String name) {
            requireOpen();
            String title = Names.title("an action", name);
            return actions.add(title, new Action.Builder(this, title));
        }

        /** Declares a goal of priority 1. */
        public Goal.Builder goal(String name) {
            requireOpen();
            String title = Names.title("a goal", name);
            return goals.add(title, new Goal.Builder(this, goals.size(), title));
        }

        /** Returns the domain. The handles that this builder gave out belong to it. */
        public Domain build() {
            requireOpen();
            Domain domain = new Domain(this);
            built = true;
            return domain;
        }

        private Counter declareCounter(String name, int min, int max, int start, boolean clamps) {
            String word = Names.word("a fact", name);
            if (min > max) {
                throw new IllegalArgumentException("the min of '" + word + "', " + min + ", is above its max, " + max);
            }
            Counter counter = new Counter(facts, facts.size(), word, min, max, start, clamps);
            counter.requireInRange(start);
            return declare(counter);
        }

        private <T> Choice<T> declareChoice(
                String name, List<String> names, List<T> values, List<T> constants, String start) {
            String word = Names.word("a fact", name);
            if (!names.contains(start)) {
                throw new IllegalArgumentException("choice '" + word + "' has no value '" + start + "' to start at"
                        + Names.suggestion(start, names));
            }
            return declare(new Choice<>(facts, facts.size(), word, names, values, constants, names.indexOf(start)));
        }

        private static List<String> valueNames(String choice, List<String> values) {
            if (values.isEmpty()) throw noValues(choice);
            if (values.size() > MAX_CHOICE_VALUES) {
                throw new IllegalArgumentException("a choice has at most " + MAX_CHOICE_VALUES + " values");
            }
            List<String> names =
                    values.stream().map(value -> Names.word("a value", value)).toList();
            Set<String> seen = new HashSet<>();
            for (String name : names) {
                if (!seen.add(name)) {
                    throw new IllegalArgumentException("choice '" + choice + "' lists '" + name + "' twice");
                }
            }
            return names;
        }

        private static IllegalArgumentException noValues(String choice) {
            return new IllegalArgumentException("choice '" + choice + "' needs at least one value");
        }

        private <F extends Fact> F declare(F fact) {
            requireOpen();
            return facts.add(fact.name(), fact);
        }

        void requireOpen() {
            if (built) throw new IllegalStateException("this domain is built and cannot change; use a new builder");
        }

        /** Returns a declared action's name in its normal form. */
        String actionName(String name) {
            requireOpen();
            return actions.get(name, "; declare it first").name;
        }

        void requireOwn(Fact fact) {
            requireOpen();
            if (fact.owner != facts) throw foreign(fact.kind(), fact.name());
        }

        void requireOwn(Cases cases) {
            for (Cases.Case each : cases.list()) requireOwn(each.when());
        }

        List<Condition> requireOwn(List<Condition> conditions) {
            for (Condition condition : conditions) requireOwn(condition.fact());
            return conditions;
        }
    }
}
