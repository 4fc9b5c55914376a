package dev.wits.bench.tree;

import dev.wits.bench.harness.Effort;
import dev.wits.bench.harness.Heap;
import dev.wits.bench.harness.Measurement;
import dev.wits.bench.harness.Unit;
import dev.wits.bench.harness.Workload;
import java.lang.ref.Reference;

/** The heap that a running instance holds, with its board and its timer but without the game's own character. */
public final class TreeMemoryWorkload extends Workload {
    private static final int GUARDS = 50_000;
    private static final int TICKS = 5;

    /** Makes the workload {@code tree-memory}. */
    public TreeMemoryWorkload(double floor, double target) {
        super("tree-memory", "gdx-ai", floor, target);
    }

    @Override
    public Measurement measure(Effort effort) {
        TreeWorkload.requireSameWork(new WitsTreeCrowd(100, 1, false), new GdxTreeCrowd(100, 1, false));
        double wits = bytesOf(new WitsTreeCrowd(GUARDS, 1, false));
        return new Measurement(wits, bytesOf(new GdxTreeCrowd(GUARDS, 1, false)), Unit.BYTES).per(GUARDS);
    }

    private static double bytesOf(TreeCrowd crowd) {
        long before = Heap.liveBytes();
        crowd.start();
        for (int tick = 0; tick < TICKS; tick++) crowd.tick();
        try {
            return (double) (Heap.liveBytes() - before);
        } finally {
            Reference.reachabilityFence(crowd);
        }
    }
}
