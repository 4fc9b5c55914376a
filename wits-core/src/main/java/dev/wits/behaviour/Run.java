package dev.wits.behaviour;

/**
 * One run of a {@link Behaviour}, from its start to its stop. For the game thread only. The object is reused for later
 * runs, so a callback keeps a {@link #ticket()} instead. The methods that end a run throw outside {@code start} and
 * {@code perform}. The calls of one run may be given different objects, which are {@code equals}.
 *
 * @param <A> the game's class for the character
 */
public interface Run<A> extends Context<A> {
    /**
     * Ends this run with a result after some seconds, unless it ends sooner. A second call replaces the first. Allocates
     * nothing.
     *
     * @param result {@link Status#SUCCESS} or {@link Status#FAILURE}
     * @return {@link Status#WAITING}, for the behaviour to answer; it may answer {@link Status#RUNNING} instead
     */
    Status endAfter(double seconds, Status result);

    /** Ends this run with success after some seconds, as {@link #endAfter} does. */
    default Status succeedAfter(double seconds) {
        return endAfter(seconds, Status.SUCCESS);
    }

    /** Returns the ticket with which any thread can end this run. */
    Ticket ticket();
}
