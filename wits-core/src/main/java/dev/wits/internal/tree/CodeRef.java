package dev.wits.internal.tree;

import dev.wits.internal.factory.Source;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A step's reference to its game code: the one shared object, or each instance's own, made on first use. */
final class CodeRef<T> {
    private final Supplier<?> factory;
    private final @Nullable Object shared;
    private final int objectSlot;

    /** The tree's builders have checked that the code takes the instance's actor, so {@code T} may say Object. */
    CodeRef(Source<?> source, Compiler compiler) {
        factory = source.factory();
        shared = source.shared() ? factory.get() : null;
        objectSlot = source.shared() ? Step.NONE : compiler.objects++;
    }

    @SuppressWarnings("unchecked")
    T in(Machine machine) {
        if (shared != null) return (T) shared;
        Object own = machine.objects[objectSlot];
        if (own == null) {
            own = make();
            give(machine, own);
        }
        return (T) own;
    }

    Object make() {
        return Objects.requireNonNull(factory.get(), "the factory returned null");
    }

    void give(Machine machine, Object own) {
        machine.objects[objectSlot] = own;
    }

    boolean isShared() {
        return shared != null;
    }

    /** Returns the instance's own object, if it has made one. */
    @Nullable
    Object ownIn(Machine machine) {
        return shared != null ? null : machine.objects[objectSlot];
    }

    /** Returns false if the instance has yet to make its object, or its factory threw. */
    boolean existsIn(Machine machine) {
        return shared != null || machine.objects[objectSlot] != null;
    }
}
