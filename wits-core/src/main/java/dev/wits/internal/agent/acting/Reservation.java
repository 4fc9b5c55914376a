package dev.wits.internal.agent.acting;

import dev.wits.internal.claims.ClaimRegistry;
import org.jspecify.annotations.Nullable;

/** A target that was picked for a step before its start, with the claim on it if its rule asks for one. */
record Reservation(Object target, ClaimRegistry.@Nullable Hold claim) {
    void release() {
        if (claim != null) claim.release();
    }
}
