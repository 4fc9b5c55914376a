package dev.wits.domain;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a character wants, with how much it wants it and when. Immutable. */
public final class Goal {
    private final int index;
    private final String name;
    private final List<Condition> wants;
    private final List<Condition> when;
    private final Cases priority;

    private Goal(Builder builder) {
        this.index = builder.index;
        this.name = builder.name;
        this.wants = new Conditions(builder.wants);
        this.when = new Conditions(builder.when);
        this.priority = builder.priority;
    }

    /** Returns the position in {@link Domain#goals()}. */
    public int index() {
        return index;
    }

    /** Returns the name, which is unique in a domain. */
    public String name() {
        return name;
    }

    /** Returns what holds once the goal is met. */
    public List<Condition> wants() {
        return wants;
    }

    /** Returns what must hold for the goal to be valid. */
    public List<Condition> when() {
        return when;
    }

    /** Returns the cases of the priority. A fixed priority is one case without conditions. */
    public Cases priority() {
        return priority;
    }

    /** Returns whether everything that the goal wants holds. */
    public boolean isMetIn(Facts facts) {
        return facts.satisfies(wants);
    }

    /** Returns whether the goal's {@link #when()} holds. */
    public boolean isValidIn(Facts facts) {
        return facts.satisfies(when);
    }

    /** Returns the priority of the first case that matches, or 0. */
    public double priorityIn(Facts facts) {
        return priority.valueIn(facts, 0);
    }

    @Override
    public String toString() {
        return name;
    }

    /** Describes one goal of a {@link Domain.Builder}. A call that is wrong throws and changes nothing. */
    public static final class Builder {
        private final Domain.Builder domain;
        private final int index;
        private final String name;
        private final List<Condition> wants = new ArrayList<>();
        private final List<Condition> when = new ArrayList<>();
        private Cases priority = Cases.of(1);
        private @Nullable Goal goal;

        Builder(Domain.Builder domain, int index, String name) {
            this.domain = domain;
            this.index = index;
            this.name = name;
        }

        /** Adds conditions that hold once the goal is met. */
        public Builder wants(Condition... conditions) {
            requireOpen();
            wants.addAll(domain.requireOwn(List.of(conditions)));
            return this;
        }

        /** Adds conditions without which the goal is not valid. */
        public Builder when(Condition... conditions) {
            requireOpen();
            when.addAll(domain.requireOwn(List.of(conditions)));
            return this;
        }

        /** Sets a fixed priority. The default is 1, and a goal of priority 0 or less is never chosen. */
        public Builder priority(double priority) {
            return priority(Cases.of(priority));
        }

        /** Sets a priority that depends on the facts. It is 0 where no case matches. */
        public Builder priority(Cases priority) {
            requireOpen();
            domain.requireOwn(priority);
            this.priority = priority;
            return this;
        }

        /** Finishes the goal and returns its handle. The domain has the goal even if this is never called. */
        public Goal add() {
            if (goal == null) goal = new Goal(this);
            return goal;
        }

        private void requireOpen() {
            if (goal != null)
                throw new IllegalStateException("goal " + name + " is finished; describe it before add()");
        }
    }
}
