package dev.wits.domain;

import dev.wits.internal.access.DomainBase;
import java.util.List;
import java.util.Optional;

/**
 * Finds what a domain declares, by name. A {@link Domain} offers it, and so does a {@link Domain.Builder} through
 * {@link Domain.Builder#declared()}. An unknown name throws {@link IllegalArgumentException}, with a suggestion.
 */
public sealed class Declarations extends DomainBase permits Domain {
    final SymbolTable<Fact> factTable;
    final SymbolTable<CostModel> modelTable;

    Declarations(SymbolTable<Fact> facts, SymbolTable<CostModel> models) {
        this.factTable = facts;
        this.modelTable = models;
    }

    /** Returns the facts in declared order. */
    public List<Fact> facts() {
        return factTable.list();
    }

    /** Returns the fact of that name, if there is one. */
    public final Optional<Fact> findFact(String name) {
        return factTable.find(name);
    }

    /** Returns the fact of that name, whatever its kind. */
    public final Fact fact(String name) {
        return factTable.get(name);
    }

    /** Returns the flag of that name. */
    public final Flag flag(String name) {
        if (fact(name) instanceof Flag flag) return held(flag);
        throw wrongKind(name, "flag");
    }

    /** Returns the counter of that name. */
    public final Counter counter(String name) {
        if (fact(name) instanceof Counter counter) return held(counter);
        throw wrongKind(name, "counter");
    }

    /** Returns the choice of that name, with its values as text. */
    public final Choice<String> choice(String name) {
        return anyChoice(name).asText();
    }

    /**
     * Returns the choice of that name, with its values as constants of an enum: {@code choice("place", Place.values())}.
     * Each value needs a constant of its name, in any case.
     */
    public final <E extends Enum<E>> Choice<E> choice(String name, E[] constants) {
        return anyChoice(name).as(constants);
    }

    /** Returns the cost models in declared order. */
    public final List<CostModel> costModels() {
        return modelTable.list();
    }

    /** Returns the cost model of that name. */
    public final CostModel costModel(String name) {
        return modelTable.get(name);
    }

    private Choice<?> anyChoice(String name) {
        if (fact(name) instanceof Choice<?> choice) return held(choice);
        throw wrongKind(name, "choice");
    }

    private static <F extends Fact> F held(F fact) {
        fact.held = true;
        return fact;
    }

    private IllegalArgumentException wrongKind(String name, String wanted) {
        return new IllegalArgumentException("'" + name + "' is a " + fact(name).kind() + ", not a " + wanted);
    }
}
