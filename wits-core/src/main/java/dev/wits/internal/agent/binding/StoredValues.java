package dev.wits.internal.agent.binding;

import dev.wits.agent.Provider;
import dev.wits.domain.Choice;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The facts of one agent, which a reload must not cut.
 *
 * @param agent the agent, for its name
 */
public record StoredValues(Object agent, BoundBrain brain, Facts facts) {
    /** Returns a sentence for each value that its fact could not hold in another domain. A fact that is removed has no use for one. */
    Stream<String> cutIn(Domain next) {
        return facts.domain().facts().stream()
                .flatMap(fact -> next.findFact(fact.name()).flatMap(successor -> whyCut(fact, successor)).stream());
    }

    private Optional<String> whyCut(Fact fact, Fact successor) {
        int code = facts.code(fact);
        String why;
        if (!fact.kind().equals(successor.kind())) {
            if (code == fact.startCode()) return Optional.empty();
            why = "become a " + successor.kind();
        } else if (successor instanceof Counter && (code < successor.min() || code > successor.max())) {
            why = "run from " + successor.min() + " to " + successor.max();
        } else if (successor instanceof Choice<?> choice && !choice.valueNames().contains(fact.describe(code))) {
            why = "lose that value";
        } else {
            return Optional.empty();
        }
        if (isSensed(fact)) return Optional.empty();
        return Optional.of(agent + " has '" + fact.setCode(code) + "', and " + fact + " would " + why);
    }

    /** What the brain senses is kept by the game, and is read again at the next observation. */
    private boolean isSensed(Fact fact) {
        return brain.bindings.providers.stream()
                .flatMap(provider -> ((Provider<?>) provider).facts().stream())
                .anyMatch(sensed -> sensed.name().equals(fact.name()));
    }
}
