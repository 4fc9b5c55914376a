package dev.wits.tree;

/** Where a node stands, which decides the abort modes that its conditions may have. */
public enum Place {
    /** A child of a selector, or of a composite that ranks its children likewise: any mode. */
    RANKED,
    /** The root, or a child of a sequence or parallel: none or self. */
    UNRANKED,
    /** The main task or the background of a simple parallel: none. */
    SIMPLE_PARALLEL,
    /** A child of a random selector, which may have a weight: none or self. */
    WEIGHTED,
    /** A child of a utility, which must have a score: none or self. */
    SCORED;

    /**
     * Refuses a mode that is not allowed here.
     *
     * @throws IllegalArgumentException saying what to do instead
     */
    public void check(Abort abort) {
        if (this == SIMPLE_PARALLEL && abort != Abort.NONE) {
            throw new IllegalArgumentException("abort mode '" + abort
                    + "' is not allowed on the main or background of a simple_parallel; put the condition on the"
                    + " simple_parallel itself");
        }
        if (this != RANKED && abort.watches()) {
            throw new IllegalArgumentException("abort mode '" + abort
                    + "' needs a child of a selector, as only those have lower priorities; here use 'none' or 'self'");
        }
    }

    /**
     * Refuses a weight or a score that has no meaning here, and the lack of a score that is needed.
     *
     * @throws IllegalArgumentException saying what to do instead
     */
    public void checkRank(Node<?> node) {
        Rank rank = node.rank().orElse(null);
        if (rank == null && this == SCORED)
            throw new IllegalArgumentException(node.label() + " is a child of a utility, so it needs a score");
        if (rank == null || this == (rank instanceof Rank.Weight ? WEIGHTED : SCORED)) return;
        throw new IllegalArgumentException("'" + rank + "' on " + node.label() + " is only for a child of a "
                + (rank instanceof Rank.Weight ? "random_selector" : "utility"));
    }

    void check(Node<?> node) {
        checkRank(node);
        for (Decoration<?> decoration : node.decorations()) {
            try {
                check(decoration.abort());
            } catch (IllegalArgumentException misplaced) {
                throw new IllegalArgumentException(
                        "'" + decoration.label() + "' on " + node.label() + ": " + misplaced.getMessage(), misplaced);
            }
        }
    }
}
