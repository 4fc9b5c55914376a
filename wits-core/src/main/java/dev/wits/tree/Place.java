package dev.wits.tree;

/** Where a node stands, which decides the abort modes that its conditions may have. */
public enum Place {
    /** A child of a selector, or of a composite that ranks its children likewise: any mode. */
    RANKED,
    /** The root, or a child of a sequence, parallel or random selector: none or self. */
    UNRANKED,
    /** The main task or the background of a simple parallel: none. */
    SIMPLE_PARALLEL;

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
        if (this == UNRANKED && abort.watches()) {
            throw new IllegalArgumentException("abort mode '" + abort
                    + "' needs a child of a selector, as only those have lower priorities; here use 'none' or 'self'");
        }
    }

    void check(Node<?> node) {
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
