package dev.wits.cli;

/** Exit statuses. A command that reads several paths exits with the highest. */
final class Status {
    static final int OK = 0;

    /** The files are sound, but the answer is not the one hoped for: no plan, or a warning. */
    static final int NO_PLAN_OR_WARNING = 1;

    static final int ERROR = 2;

    private Status() {}
}
