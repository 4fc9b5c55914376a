package dev.wits.domain;

import dev.wits.names.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that a character can do, as the planner sees it: what it needs, changes and costs. Immutable. */
public final class Action {
    private final int index;
    private final String name;
    private final double cost;
    private final @Nullable CostModel costModel;
    private final List<Condition> preconditions;
    private final List<Effect> effects;
    /** The effects that could overrun a counter. */
    private final Effect[] additions;

    private final String behaviour;
    private final Map<String, Object> arguments;

    private Action(Builder builder, int index) {
        this.index = index;
        this.name = builder.name;
        this.cost = builder.cost;
        this.costModel = builder.costModel;
        this.preconditions = new Conditions(builder.preconditions);
        this.effects = List.copyOf(builder.effects.values());
        this.additions = effects.stream().filter(Effect::adds).toArray(Effect[]::new);
        this.behaviour = builder.behaviour;
        this.arguments = Collections.unmodifiableMap(new LinkedHashMap<>(builder.arguments));
    }

    /** Returns the position in {@link Domain#actions()}. */
    public int index() {
        return index;
    }

    /** Returns the name, which is the action's identity. */
    public String name() {
        return name;
    }

    /** Returns what a step costs unless a cost model says otherwise. */
    public double cost() {
        return cost;
    }

    /** Returns the model that gives this action's cost, if it has one. */
    public Optional<CostModel> costModel() {
        return Optional.ofNullable(costModel);
    }

    /** Returns whether the game supplies this action's cost. */
    public boolean isCostFromGame() {
        return costModel != null && costModel.isFromGame();
    }

    /** Returns the least that a step can cost, whatever the facts and whatever the game supplies. */
    public double minimumCost() {
        return costModel == null ? cost : costModel.minimumFor(cost);
    }

    /** Returns what must hold before a step. */
    public List<Condition> preconditions() {
        return preconditions;
    }

    /** Returns what a step changes: at most one effect for each fact. */
    public List<Effect> effects() {
        return effects;
    }

    /** Returns the name of the behaviour that carries this out, by default the action's own name. */
    public String behaviour() {
        return behaviour;
    }

    /** Returns what the behaviour receives. Each value is a {@code Boolean}, a {@code Double} or a {@code String}. */
    public Map<String, Object> arguments() {
        return arguments;
    }

    /** Returns whether the preconditions hold and no effect would overrun a counter. Allocates nothing. */
    public boolean isPossibleIn(Facts facts) {
        if (!facts.satisfies(preconditions)) return false;
        for (Effect effect : additions) {
            if (!effect.fits(facts.code(effect.fact()))) return false;
        }
        return true;
    }

    /** Returns what a step costs from these facts when no game supplies a cost. Allocates nothing. */
    public double costIn(Facts facts) {
        return costModel == null ? cost : costModel.costIn(facts, cost);
    }

    @Override
    public String toString() {
        return name;
    }

    /** Describes one action of a {@link Domain.Builder}. A call that is wrong throws and changes nothing. */
    public static final class Builder {
        final String name;

        private final Domain.Builder domain;
        private final List<Condition> preconditions = new ArrayList<>();
        private final Map<Fact, Effect> effects = new LinkedHashMap<>();
        private final Map<String, Object> arguments = new LinkedHashMap<>();
        private double cost = 1;
        private @Nullable CostModel costModel;
        private String behaviour;

        Builder(Domain.Builder domain, String name) {
            this.domain = domain;
            this.name = name;
            this.behaviour = name;
        }

        /** Sets the cost, which is finite and not negative. The default is 1. */
        public Builder cost(double cost) {
            domain.requireOpen();
            this.cost = CostModel.requireCost("the cost of " + name, cost);
            return this;
        }

        /** Lets a model give the cost, and declares the model in the domain if it is new there. */
        public Builder costModel(CostModel model) {
            this.costModel = domain.costModel(model);
            return this;
        }

        /** Adds preconditions. */
        public Builder requires(Condition... conditions) {
            preconditions.addAll(domain.requireOwn(List.of(conditions)));
            return this;
        }

        /** Adds effects, at most one for each fact. */
        public Builder effects(Effect... added) {
            Map<Fact, Effect> fresh = new LinkedHashMap<>();
            for (Effect effect : added) {
                domain.requireOwn(effect.fact());
                Effect earlier = fresh.put(effect.fact(), effect);
                if (earlier == null) earlier = effects.get(effect.fact());
                if (earlier != null) {
                    throw new IllegalArgumentException(name + " has two effects on '" + effect.fact() + "': '" + earlier
                            + "' and '" + effect + "'; keep one");
                }
            }
            effects.putAll(fresh);
            return this;
        }

        /** Names the behaviour that carries this action out, so that many actions can share one. */
        public Builder behaviour(String behaviour) {
            domain.requireOpen();
            this.behaviour = Names.title("a behaviour", behaviour);
            return this;
        }

        /** Passes text to the behaviour. */
        public Builder with(String argument, String value) {
            return argument(argument, value);
        }

        /** Passes a number to the behaviour. */
        public Builder with(String argument, double value) {
            return argument(argument, value);
        }

        /** Passes true or false to the behaviour. */
        public Builder with(String argument, boolean value) {
            return argument(argument, value);
        }

        private Builder argument(String argument, Object value) {
            domain.requireOpen();
            arguments.put(Names.title("an argument", argument), value);
            return this;
        }

        Action build(int index) {
            if (costModel != null && cost < costModel.minimumFor(cost)) {
                throw new IllegalArgumentException(name + " costs " + cost + ", below the minimum of its cost model '"
                        + costModel + "'; give it a cost of at least " + costModel.minimumFor(cost));
            }
            return new Action(this, index);
        }
    }
}
