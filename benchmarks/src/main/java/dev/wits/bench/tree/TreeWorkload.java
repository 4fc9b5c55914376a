package dev.wits.bench.tree;

import dev.wits.bench.harness.Effort;
import dev.wits.bench.harness.Jmh;
import dev.wits.bench.harness.Measurement;
import dev.wits.bench.harness.Workload;
import java.util.Map;

/** The mean time of a tick for a crowd of guards. */
public final class TreeWorkload extends Workload {
    private static final int GUARDS_CHECKED = 1_000;

    /** Long enough for the longest branch to finish and start over. */
    private static final int TICKS_CHECKED = 1_000;

    private final int size;
    private final int percentFlipped;
    private final boolean moving;

    /** Makes a workload whose actions either work in every tick or only wait. */
    public TreeWorkload(String name, int size, int percentFlipped, boolean moving, double floor, double target) {
        super(name, "gdx-ai", floor, target);
        this.size = size;
        this.percentFlipped = percentFlipped;
        this.moving = moving;
    }

    @Override
    public Measurement measure(Effort effort) {
        requireSameWork(
                new WitsTreeCrowd(GUARDS_CHECKED, percentFlipped, moving),
                new GdxTreeCrowd(GUARDS_CHECKED, percentFlipped, moving));
        Map<String, String> params =
                Map.of("size", "" + size, "percentFlipped", "" + percentFlipped, "moving", "" + moving);
        return Jmh.compare(TreeBenchmark.class, params, effort);
    }

    /** Checks after each tick that every guard has seen the same starts, ends, aborts and work on both sides. */
    static void requireSameWork(TreeCrowd wits, TreeCrowd peer) {
        wits.start();
        peer.start();
        for (int tick = 0; tick < TICKS_CHECKED; tick++) {
            wits.tick();
            peer.tick();
            for (int i = 0; i < wits.guards.length; i++) {
                Guard witsSide = wits.guards[i];
                Guard peerSide = peer.guards[i];
                if (witsSide.digest == peerSide.digest && witsSide.position == peerSide.position) continue;
                throw new IllegalStateException("Wits and gdx-ai differ for guard " + i + " in tick " + tick);
            }
        }
    }
}
