package dev.wits.domain;

/** A fact that is true or false. */
public final class Flag extends Fact {
    Flag(SymbolTable<Fact> owner, int index, String name, boolean start) {
        super(owner, index, name, 0, 1, start ? 1 : 0);
    }

    /** Returns the condition that this flag is true. */
    public Condition isTrue() {
        return new Condition(this, Comparison.EQUAL, 1);
    }

    /** Returns the condition that this flag is false. */
    public Condition isFalse() {
        return new Condition(this, Comparison.EQUAL, 0);
    }

    /** Returns the effect that makes this flag true. */
    public Effect set() {
        return setCode(1);
    }

    /** Returns the effect that makes this flag false. */
    public Effect clear() {
        return setCode(0);
    }

    @Override
    public String describe(int code) {
        return Boolean.toString(code != 0);
    }

    @Override
    public String kind() {
        return "flag";
    }
}
