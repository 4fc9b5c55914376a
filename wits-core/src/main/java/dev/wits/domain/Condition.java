package dev.wits.domain;

import dev.wits.internal.access.ConditionBase;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable test of one fact, made by the fact's handle: {@code wood.atLeast(2)}. */
@SuppressWarnings("InvalidBlockTag") // Javadoc allows @hidden on a method; Error Prone does not know that.
public final class Condition extends ConditionBase<Condition> {
    private final Fact fact;
    private final Comparison comparison;
    private final int code;

    Condition(Fact fact, Comparison comparison, int code) {
        this.fact = fact;
        this.comparison = comparison;
        this.code = code;
    }

    /** Returns the fact that is tested. */
    public Fact fact() {
        return fact;
    }

    /** Returns how the fact is compared. A flag's is always {@link Comparison#EQUAL}. */
    public Comparison comparison() {
        return comparison;
    }

    /** Returns the code of the value that the fact is compared with. */
    public int code() {
        return code;
    }

    /** Returns whether this holds when the fact has the value with that code. */
    public boolean accepts(int factCode) {
        return comparison.test(factCode, code);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Condition that
                && fact.equals(that.fact)
                && comparison == that.comparison
                && code == that.code;
    }

    @Override
    public int hashCode() {
        return Objects.hash(fact, comparison.symbol(), code);
    }

    /** Returns the clause as a file writes it. */
    @Override
    public String toString() {
        if (fact instanceof Flag) return code != 0 ? fact.name() : "not " + fact.name();
        return fact.name() + " " + comparison.symbol() + " " + fact.describe(code);
    }

    /** @hidden */
    @Override
    protected List<Condition> compile(List<Condition> conditions) {
        return new Conditions(conditions);
    }
}
