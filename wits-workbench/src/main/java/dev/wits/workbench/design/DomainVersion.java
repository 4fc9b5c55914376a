package dev.wits.workbench.design;

import dev.wits.domain.Domain;
import dev.wits.files.edit.Snapshot;
import dev.wits.planner.Planner;
import dev.wits.planner.explain.Explainer;
import org.jspecify.annotations.Nullable;

/**
 * One version of a domain, with a planner of the workbench's own, so that a preview never makes the game's wait.
 *
 * @param files the files that it came from, unless it was built in code
 */
record DomainVersion(
        int version,
        Planner planner,
        Explainer explainer,
        @Nullable Snapshot files) {
    static DomainVersion of(int version, Domain domain, @Nullable Snapshot files) {
        Planner planner = new Planner(domain);
        return new DomainVersion(version, planner, new Explainer(planner), files);
    }

    Domain domain() {
        return planner.domain();
    }
}
