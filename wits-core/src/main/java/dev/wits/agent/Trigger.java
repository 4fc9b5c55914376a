package dev.wits.agent;

/** Why an agent asked for a plan. {@code toString} says it in words. */
public enum Trigger {
    /** It started. */
    STARTED("it started"),
    /** It was resumed. */
    RESUMED("it was resumed"),
    /** It was restored from a save. */
    RESTORED("it was restored"),
    /** A fact changed. */
    FACT_CHANGED("a fact changed"),
    /** An action's availability changed. */
    AVAILABILITY_CHANGED("an action's availability changed"),
    /** A step failed. */
    STEP_FAILED("a step failed"),
    /** A step could not go on. */
    STEP_BROKEN("a step could not go on"),
    /** Its plan ended. */
    PLAN_ENDED("its plan ended"),
    /** Its goal ended. */
    GOAL_ENDED("its goal ended"),
    /** Another goal came first. */
    GOALS_REORDERED("another goal came first"),
    /** A goal was worth trying again. */
    RETRY("a goal was worth trying again"),
    /** It was getting nowhere. */
    LOOP("it was getting nowhere"),
    /** Its orders changed. */
    ORDERED("its orders changed"),
    /** The game asked. */
    REQUESTED("the game asked"),
    /** Its domain or brain was replaced. */
    RELOADED("its domain or brain was replaced");

    private final String words;

    Trigger(String words) {
        this.words = words;
    }

    @Override
    public String toString() {
        return words;
    }
}
