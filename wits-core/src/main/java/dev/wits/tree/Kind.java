package dev.wits.tree;

import dev.wits.behaviour.Behaviour;
import dev.wits.blackboard.Write;
import dev.wits.internal.factory.Source;
import java.util.List;
import java.util.OptionalDouble;

/** What a node itself does, apart from its decorators and services. {@link Nodes} describes each. */
public sealed interface Kind {
    /** Returns the kind as a file writes it: "selector", "action". */
    String word();

    /** Returns where the children of such a node stand. */
    default Place placeOfChildren() {
        return Place.UNRANKED;
    }

    /** A selector, which goes on while children fail, or a sequence, which goes on while they succeed. */
    record Series(boolean whileSucceeding) implements Kind {
        @Override
        public String word() {
            return whileSucceeding ? "sequence" : "selector";
        }

        @Override
        public Place placeOfChildren() {
            return whileSucceeding ? Place.UNRANKED : Place.RANKED;
        }
    }

    /** A parallel, decided by its first success if {@code any}, else by its first failure. */
    record Parallel(boolean any) implements Kind {
        @Override
        public String word() {
            return "parallel";
        }
    }

    /** A simple parallel, whose children are its main task and its background. */
    record SimpleParallel(boolean delayed) implements Kind {
        @Override
        public String word() {
            return "simple_parallel";
        }

        @Override
        public Place placeOfChildren() {
            return Place.SIMPLE_PARALLEL;
        }
    }

    /** A utility, which reads its children's scores again at an interval if it has one. */
    record Utility(OptionalDouble everySeconds, double margin) implements Kind {
        @Override
        public String word() {
            return "utility";
        }

        @Override
        public Place placeOfChildren() {
            return Place.SCORED;
        }
    }

    /** A random selector, or the game's own composite. */
    record Picker(String word, Source<Composite<?>> composite, Place placeOfChildren) implements Kind {}

    /** A node without children. */
    sealed interface Task extends Kind {}

    /** A task in game code. */
    record Action(String name, Source<Behaviour<?>> behaviour) implements Task {
        @Override
        public String word() {
            return "action";
        }
    }

    /** A wait. Infinite seconds are for ever. */
    record Wait(double seconds, double deviationSeconds) implements Task {
        @Override
        public String word() {
            return "wait";
        }
    }

    /** A task that logs a text. */
    record Log(String text) implements Task {
        @Override
        public String word() {
            return "log";
        }
    }

    /** A task that writes or unsets keys, which expire if it has a duration for that. */
    record Writes(String word, List<Write> writes, OptionalDouble forSeconds) implements Task {}
}
