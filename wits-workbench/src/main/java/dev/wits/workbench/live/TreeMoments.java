package dev.wits.workbench.live;

import dev.wits.time.Clock;
import dev.wits.tree.TreeInstance;
import java.util.List;
import java.util.function.Supplier;

/** Describes a tree that is not the game's, such as a dry run's, in the form that the page draws live trees from. */
public final class TreeMoments {
    private TreeMoments() {}

    /** Starts recording an instance. The result describes it as it is then, on the instance's thread. */
    public static Supplier<MomentViews.MomentView> of(TreeInstance<?> instance, Clock clock) {
        TreeRecorder tree = new TreeRecorder(instance, new Timeline(clock), clock, node -> {});
        return () -> MomentViews.of(new Moment(
                clock.ticks(),
                clock.seconds(),
                false,
                null,
                tree.capture(),
                instance.hasBoard() ? new BlackboardAccess().capture(instance.board()) : List.of()));
    }
}
