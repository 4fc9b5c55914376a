package dev.wits.files;

import dev.wits.domain.Choice;
import dev.wits.domain.Comparison;
import dev.wits.domain.Condition;
import dev.wits.domain.Counter;
import dev.wits.domain.Declarations;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import dev.wits.files.syntax.Messages;
import dev.wits.files.syntax.Numbers;
import java.util.Arrays;
import java.util.Optional;

/**
 * Reads conditions and effects as domain files write them, for a debug console or a command line.
 *
 * <pre>{@code state.apply(Clauses.effect("wood += 2", domain));}</pre>
 */
public final class Clauses {
    private Clauses() {}

    /**
     * Reads a condition such as {@code not hungry} or {@code wood >= 2}.
     *
     * @throws IllegalArgumentException with the cause and what to write instead
     */
    public static Condition condition(String text, Declarations domain) {
        ClauseTokens clause = ClauseTokens.parse(text);
        Fact fact = clause.factIn(domain);
        if (fact instanceof Flag flag) return flagValue(clause) ? flag.isTrue() : flag.isFalse();
        Optional<Comparison> comparison = comparisonOf(clause);
        if (fact instanceof Counter counter && comparison.isPresent()) {
            return counter.is(comparison.get(), number(clause));
        }
        if (fact instanceof Choice<?> choice) {
            if (clause.operator().equals("==")) return is(choice, true, clause.value());
            if (clause.operator().equals("!=")) return is(choice, false, clause.value());
        }
        throw wrongKind(clause, fact, "a condition", "==", "==, !=, <, <=, > or >=", "== or !=");
    }

    /**
     * Reads an effect such as {@code has_axe} or {@code wood += 1}.
     *
     * @throws IllegalArgumentException with the cause and what to write instead
     */
    public static Effect effect(String text, Declarations domain) {
        ClauseTokens clause = ClauseTokens.parse(text);
        Fact fact = clause.factIn(domain);
        if (fact instanceof Flag flag) return flagValue(clause) ? flag.set() : flag.clear();
        if (fact instanceof Counter counter) {
            if (clause.operator().equals("=")) return counter.set(number(clause));
            if (clause.operator().equals("+=")) return counter.add(number(clause));
            if (clause.operator().equals("-=")) return counter.subtract(number(clause));
        }
        if (fact instanceof Choice<?> choice && clause.operator().equals("=")) {
            return choice.setCode(codeOf(choice, clause.value()));
        }
        throw wrongKind(clause, fact, "an effect", "=", "=, += or -=", "=");
    }

    private static Optional<Comparison> comparisonOf(ClauseTokens clause) {
        return Arrays.stream(Comparison.values())
                .filter(each -> each.symbol().equals(clause.operator()))
                .findFirst();
    }

    private static boolean flagValue(ClauseTokens clause) {
        if (clause.operator().isEmpty()) return !clause.negated();
        throw new IllegalArgumentException("'" + clause.name() + "' is a flag; write '" + clause.name() + "' or 'not "
                + clause.name() + "', not '" + clause.text() + "'");
    }

    private static <T> Condition is(Choice<T> choice, boolean equal, String name) {
        T value = choice.values().get(codeOf(choice, name));
        return equal ? choice.is(value) : choice.isNot(value);
    }

    private static int codeOf(Choice<?> choice, String name) {
        int code = choice.valueNames().indexOf(name);
        if (code >= 0) return code;
        throw new IllegalArgumentException(
                "choice '" + choice + "' has no value '" + name + "'" + Messages.hint(name, choice.valueNames()));
    }

    private static int number(ClauseTokens clause) {
        return Numbers.whole(clause.value(), "the number in '" + clause.text() + "'");
    }

    private static IllegalArgumentException wrongKind(
            ClauseTokens clause, Fact fact, String role, String usual, String forCounter, String forChoice) {
        boolean counts = fact instanceof Counter;
        String value = clause.value().isEmpty() ? fact.describe(counts ? fact.max() : 0) : clause.value();
        return new IllegalArgumentException("'" + clause.text() + "' is not " + role + ": '" + fact + "' is a "
                + fact.kind() + ", which takes " + (counts ? forCounter : forChoice) + ", as in '" + fact + " " + usual
                + " " + value + "'");
    }
}
