package dev.wits.internal.planner.task;

/**
 * One fact's place in a packed state. Its values count from 0, and a choice's are in the order of their names, so that
 * nothing in a search depends on the order of declaration.
 */
public final class Field {
    public final int index;
    public final long size;
    /** The value that the domain declares as its start. */
    public final long start;

    /** Whether the goal adds it, so that it has its declared start whenever the goal is taken up. */
    public final boolean auxiliary;

    /** Tables see the field as cells, of this many neighbouring values each. It divides all that is added. */
    public final long grain;

    public final long cells;
    public final int word;
    public final int shift;
    public final long mask;

    Field(int index, long size, long start, boolean auxiliary, long grain, int word, int shift) {
        this.index = index;
        this.size = size;
        this.start = start;
        this.auxiliary = auxiliary;
        this.grain = grain;
        this.cells = (size - 1) / grain + 1;
        this.word = word;
        this.shift = shift;
        this.mask = (1L << bitsFor(size)) - 1;
    }

    static int bitsFor(long size) {
        return Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(size - 1));
    }

    public long read(long[] state) {
        return (state[word] >>> shift) & mask;
    }

    public int cellIn(long[] state) {
        return (int) (read(state) / grain);
    }

    public void write(long[] state, long value) {
        state[word] = (state[word] & ~(mask << shift)) | (value << shift);
    }
}
