package dev.wits.agent;

import dev.wits.behaviour.Behaviour;
import dev.wits.internal.definition.BehaviourSource;
import dev.wits.internal.definition.TargetRule;
import dev.wits.internal.runtime.RuntimeBehaviour;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one kind of {@link Target}. See {@link TargetRule} for its parts. */
record TargetDefinition<A, T>(
        Picker<A, ? extends T> picker,
        double range,
        int holders,
        boolean isHeldUntilPlanEnds,
        @Nullable Predicate<? super T> lost)
        implements Target<A, T> {
    @SuppressWarnings("unchecked") // A rule is asked only about its own actors and what it has picked.
    static <A> TargetRule ruleOf(Target<A, ?> target) {
        if (!(target instanceof TargetDefinition<A, ?> own))
            throw new IllegalArgumentException("a target must come from Target.of, nearest or subject");
        return new TargetRule(
                ask -> own.picker.pick((Inquiry<A>) ask), own.range, own.holders, own.isHeldUntilPlanEnds, (Predicate<
                                Object>)
                        own.lost);
    }

    @Override
    public Target<A, T> within(double distance) {
        if (!(distance >= 0)) throw new IllegalArgumentException("a range must be 0 or more, not " + distance);
        return new TargetDefinition<>(picker, distance, holders, isHeldUntilPlanEnds, lost);
    }

    @Override
    public Target<A, T> claimed(int most) {
        if (most < 1) throw new IllegalArgumentException("a claim is for 1 holder or more, not " + most);
        return new TargetDefinition<>(picker, range, most, isHeldUntilPlanEnds, lost);
    }

    @Override
    public Target<A, T> untilPlanEnds() {
        return new TargetDefinition<>(picker, range, Math.max(1, holders), true, lost);
    }

    @Override
    public Target<A, T> lostWhen(Predicate<? super T> test) {
        return new TargetDefinition<>(
                picker, range, holders, isHeldUntilPlanEnds, Objects.requireNonNull(test, "test"));
    }

    @Override
    public Supplier<Behaviour<A>> task(
            Supplier<? extends Behaviour<? super A>> mover, Supplier<? extends Behaviour<? super A>> behaviour) {
        return () -> new RuntimeBehaviour<>(ruleOf(this), BehaviourSource.make(mover), BehaviourSource.make(behaviour));
    }
}
