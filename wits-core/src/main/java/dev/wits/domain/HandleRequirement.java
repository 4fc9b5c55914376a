package dev.wits.domain;

import java.util.List;
import java.util.Optional;

/**
 * What a reloaded domain must keep so that a fact handle which the game holds still works.
 *
 * @param name the fact's name
 * @param kind its kind
 * @param values a choice's values, which must stay
 * @param constants those of the enum that the game reads a choice as, if it does
 */
record HandleRequirement(String name, String kind, List<String> values, List<? extends Enum<?>> constants) {
    static HandleRequirement on(Fact fact) {
        return fact instanceof Choice<?> choice
                ? new HandleRequirement(fact.name(), fact.kind(), choice.valueNames(), choice.heldConstants)
                : new HandleRequirement(fact.name(), fact.kind(), List.of(), List.of());
    }

    /** Returns why the handle would not work in a domain, if it would not. */
    Optional<String> violationIn(Domain next) {
        String uses = "the game uses the " + kind + " '" + name + "', which would ";
        Fact successor = next.factTable.exactly(name);
        if (successor == null) return Optional.of(uses + "be removed");
        if (!successor.kind().equals(kind)) return Optional.of(uses + "become a " + successor.kind());
        if (!(successor instanceof Choice<?> choice)) return Optional.empty();
        for (String value : values) {
            if (!choice.valueNames().contains(value)) return Optional.of(uses + "lose the value '" + value + "'");
        }
        for (String value : choice.valueNames()) {
            if (!constants.isEmpty() && Choice.constantFor(value, constants) == null) {
                return Optional.of(uses + "gain the value '" + value + "', for which its enum has no constant");
            }
        }
        return Optional.empty();
    }
}
