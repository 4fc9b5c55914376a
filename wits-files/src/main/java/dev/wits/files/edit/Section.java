package dev.wits.files.edit;

import dev.wits.domain.Domain;
import java.util.List;
import java.util.Optional;

/** The kinds of thing that a domain declares, and where each is written. */
public enum Section {
    /** Flags, counters and choices. */
    FACTS("facts", "", "a fact"),
    /** Actions. */
    ACTIONS("actions", "actions", "an action"),
    /** Goals. */
    GOALS("goals", "goals", "a goal"),
    /** Cost models. */
    COST_MODELS("cost_models", "costs", "a cost model");

    /** The key in a domain that is one file. */
    final String key;

    /** The subfolder in a domain that is a folder. */
    final String folder;

    final String noun;

    Section(String key, String folder, String noun) {
        this.key = key;
        this.folder = folder;
        this.noun = noun;
    }

    List<?> partsOf(Domain domain) {
        return switch (this) {
            case FACTS -> domain.facts();
            case ACTIONS -> domain.actions();
            case GOALS -> domain.goals();
            case COST_MODELS -> domain.costModels();
        };
    }

    /** Returns the part with a name in NFC form. */
    Optional<?> find(Domain domain, String name) {
        return switch (this) {
            case FACTS -> domain.findFact(name);
            case ACTIONS -> domain.findAction(name);
            case GOALS -> domain.findGoal(name);
            case COST_MODELS ->
                domain.costModels().stream()
                        .filter(model -> model.name().equals(name))
                        .findFirst();
        };
    }
}
