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
            own = Objects.requireNonNull(factory.get(), "the factory returned null");
            machine.objects[objectSlot] = own;
        }
        return (T) own;
    }

    /** Returns false if the instance has yet to make its object, or its factory threw. */
    boolean existsIn(Machine machine) {
        return shared != null || machine.objects[objectSlot] != null;
    }
}
