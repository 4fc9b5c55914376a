package dev.wits.tree;

import dev.wits.blackboard.NumberKey;

/** What decides a child's turn among its siblings: its weight in a random selector, or its score in a utility. */
public sealed interface Rank {
    /** A weight, 0 or more. */
    record Weight(double weight) implements Rank {
        @Override
        public String toString() {
            return "weight " + BuiltIns.plain(weight);
        }
    }

    /** A score that never changes. */
    record Fixed(double score) implements Rank {
        @Override
        public String toString() {
            return "score " + BuiltIns.plain(score);
        }
    }

    /** A score that is a key's value, or 0 if it is unset. */
    record FromKey(NumberKey key) implements Rank {
        @Override
        public String toString() {
            return "score " + key;
        }
    }

    /** A score from the game's code. */
    record FromCode(String name, Score<?> score) implements Rank {
        @Override
        public String toString() {
            return "score from " + name;
        }
    }
}
