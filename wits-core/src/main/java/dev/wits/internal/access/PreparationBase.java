package dev.wits.internal.access;

/** The hidden operations of a preparation, which {@link Internals#progress} and {@link Internals#setProgress} describe. */
public abstract class PreparationBase {
    /**
     * How far one runtime's view of a preparation has come.
     *
     * @param partsDone how many of its parts are done
     * @param granted the work granted to the next part
     * @param tables a hash of the tables that it last granted work to, here or before a reload
     * @param grantedToTables that work
     */
    public record Progress(int partsDone, long granted, int tables, long grantedToTables) {
        public static final Progress NONE = new Progress(0, 0, 0, 0);
        public static final Progress READY = new Progress(3, 0, 0, 0);
    }

    protected abstract Progress progress();

    protected abstract void setProgress(Progress progress);
}
