package dev.wits.internal.agent.acting;

import dev.wits.internal.claims.ClaimRegistry;
import dev.wits.internal.definition.TargetRule;
import org.jspecify.annotations.Nullable;

/** The game's object that a goal has picked, the rule that picked it, and the claim on it if the rule asks for one. */
public record Subject(Object thing, TargetRule rule, ClaimRegistry.@Nullable Hold claim) {
    public static @Nullable Object thingOf(@Nullable Subject subject) {
        return subject == null ? null : subject.thing;
    }

    public void release() {
        if (claim != null) claim.release();
    }
}
