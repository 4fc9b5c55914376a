package dev.wits.blackboard;

import org.jspecify.annotations.Nullable;

/** A key that is true, false or unset. Made by {@link Key#flag}. */
public final class FlagKey extends Key<Boolean> {
    private static final @Nullable String[] SEVERAL = {};

    /** The place among a board's packed flags that it takes, unless another flag was there first. */
    final int home;

    private final long falseAtHome;

    /**
     * An inline cache, which spares the flags of one kind of character a look-up: the only layout in which this flag has been changed
     * at home. A second ends it for good, as a test that kinds pass by turns costs more than it saves. Threads may race for it, since
     * any value that it has had is right.
     */
    private @Nullable String @Nullable [] onlyLayout;

    FlagKey(String name) {
        super(name, Kind.FLAG, Boolean.class);
        home = hashCode() & (Keys.PACKED_FLAGS - 1);
        falseAtHome = 1L << (2 * home);
    }

    /** Returns whether it is at home in a layout, which is given as its {@link Keys#flagsAtHome}. */
    @SuppressWarnings("ReferenceEquality") // Names are interned.
    boolean isAtHomeIn(@Nullable String[] layout) {
        return layout == onlyLayout || layout[home] == name();
    }

    /** Takes a layout in which it is at home. */
    void changedIn(@Nullable String[] layout) {
        if (onlyLayout != layout && onlyLayout != SEVERAL) onlyLayout = onlyLayout == null ? layout : SEVERAL;
    }

    /** Returns the bit of the packed flags that says that a flag in its home has this value. */
    long bitAtHome(boolean value) {
        return falseAtHome << (value ? 1 : 0);
    }

    /** Returns the clause {@code k}. */
    public Clause isTrue() {
        return new Clause(this, Clause.Test.IS_TRUE, Operand.UNSET);
    }

    /** Returns the clause {@code not k}: false or unset. */
    public Clause isNotTrue() {
        return new Clause(this, Clause.Test.IS_NOT_TRUE, Operand.UNSET);
    }
}
