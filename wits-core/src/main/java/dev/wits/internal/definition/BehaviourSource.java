package dev.wits.internal.definition;

import dev.wits.behaviour.Behaviour;
import java.util.Objects;
import java.util.function.Supplier;

/** Where an agent gets a behaviour: {@code slot} is where each keeps its own, or {@link #SHARED}. */
public record BehaviourSource(Supplier<? extends Behaviour<?>> factory, int slot) {
    public static final int SHARED = -1;

    /** A factory that always gives one object, which so holds no character's state. */
    public record Shared<T>(T behaviour) implements Supplier<T> {
        @Override
        public T get() {
            return behaviour;
        }
    }

    public static Behaviour<?> make(Supplier<? extends Behaviour<?>> factory) {
        return Objects.requireNonNull(factory.get(), "the behaviour's factory returned null");
    }
}
