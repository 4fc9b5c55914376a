package dev.wits.internal.planner.search;

/** What a shortcut says about a start. */
public enum Answer {
    /** It has written a cheapest plan. */
    CHEAPEST,
    UNREACHABLE,
    UNKNOWN
}
