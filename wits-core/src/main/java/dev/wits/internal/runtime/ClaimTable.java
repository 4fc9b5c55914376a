package dev.wits.internal.runtime;

import dev.wits.blackboard.Subscription;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The runtime's claims, as a tree's {@code claim} uses them. A tree saves its claims itself, and takes them again. */
public interface ClaimTable {
    boolean isFree(Object thing, Object holder, int most);

    /** Returns a claim, which cancelling ends, or null if no place is free. */
    @Nullable
    Subscription takeForNode(Object thing, Object holder, int most);

    /** Sets what hears of each thing on which a place has come free. */
    void onRelease(Consumer<Object> listener);
}
