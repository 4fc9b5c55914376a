package dev.wits.agent;

import dev.wits.behaviour.HistoryEntry;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Subscription;
import dev.wits.domain.Choice;
import dev.wits.domain.Counter;
import dev.wits.domain.Effect;
import dev.wits.domain.Facts;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One character that chooses goals, plans and carries its plans out. It is also a live view of its own facts.
 *
 * <p>For the game thread only. Every method may be called from inside any callback. Once the agent is removed, methods
 * that would make it act do nothing.
 *
 * @param <A> the game's class for the character
 */
public interface Agent<A> extends Facts {
    /** Returns a number that no other agent or tree instance of the runtime ever has. */
    long number();

    /** Returns its name in logs and tools: by default its brain's, and its number. */
    String name();

    /** Names it. */
    Agent<A> named(String name);

    /** Returns the character. */
    A actor();

    /** Returns its brain. */
    Brain<A> brain();

    /** Sets a flag. A fact that a provider declares is replaced at the next observation. */
    Agent<A> set(Flag flag, boolean value);

    /** Sets a counter. A value outside its range is stored as the nearer end. */
    Agent<A> set(Counter counter, int value);

    /** Sets a choice. */
    <T> Agent<A> set(Choice<T> choice, T value);

    /** Applies an effect to a fact of any kind. */
    Agent<A> apply(Effect effect);

    /** Takes every value from other facts, as one change. Those of a domain that it had earlier are matched by name. */
    Agent<A> setAll(Facts facts);

    /** Adds an actor provider, which overrides the world's, the brain's and those added earlier. */
    Subscription addProvider(Provider<? super A> provider);

    /** Gives it a blackboard, which its behaviours, checks and feeds receive. */
    Agent<A> board(Blackboard board);

    /** Returns its blackboard, if it has one. */
    Optional<Blackboard> board();

    /** Asks for a new plan, for every goal, because an input changed that is not a fact. */
    void requestReplan();

    /** Picks the goal's subject and the running step's target again, and turns to any that is now better. */
    void retarget();

    /**
     * Orders it to pursue a goal, above all others and whatever that goal's priority, in place of all earlier orders. Back-offs
     * from before do not count. Repeating the present order returns that one.
     *
     * @param subject the goal's subject, or null to let the goal pick
     * @throws IllegalArgumentException if its domain has no such goal
     * @see BrainBuilder#onOrderEnded
     */
    Order order(String goal, @Nullable Object subject);

    /** Gives an {@linkplain #order order} that begins when the earlier ones have ended. */
    Order queueOrder(String goal, @Nullable Object subject);

    /** Returns the orders that have not ended, the present one first. */
    List<Order> orders();

    /** Returns what has failed it and is still remembered, oldest first. */
    List<BackOff> backOffs();

    /** Forgets all that has failed it, and tries again. */
    void clearBackOffs();

    /** Returns whether a request is pending, or a search goes on for a better plan or for a goal that is hard. */
    boolean isPlanning();

    /** Drops the pending request and any search, and keeps the running plan. An agent with no plan asks again within a second. */
    void cancelPlanning();

    /** Stops the step, drops the plan and any request, and stops observing. Twice is as once. */
    void suspend();

    /** Ends a suspension: it observes and plans anew. Twice is as once. */
    void resume();

    /** Returns whether it is suspended. */
    boolean isSuspended();

    /**
     * Holds it still with its step, claims and timers, and whatever that step runs: at once between ticks, else when the tick ends.
     * It observes and decides again once it thaws. Twice is as once.
     */
    void freeze();

    /** Lets it go on from where it was frozen, likewise. */
    void thaw();

    /** Returns whether it is frozen. */
    boolean isFrozen();

    /**
     * Has it perform and observe only once in this many seconds, with the summed delta, in other ticks than most other agents. A
     * step's timer or ticket still ends it on time. With 0, the default, it does so in every tick.
     */
    void tickEvery(double seconds);

    /** Observes now, also while suspended. */
    void refresh();

    /**
     * Moves it to another brain: at once between ticks, else when the tick ends. It keeps its facts by name, its handles,
     * and a step whose action the new brain has unchanged.
     */
    void switchTo(Brain<A> brain);

    /** Stops the step, ends its claims and takes it out of the runtime for good. Twice is as once. */
    void remove();

    /** Returns whether it is out of the runtime. */
    boolean isRemoved();

    /** Returns the goal in hand. A reload brings new goal objects, so compare by name. */
    Optional<Goal> currentGoal();

    /** Returns a snapshot of the plan that it is carrying out. */
    Optional<Plan> currentPlan();

    /** Returns the subject that a goal has picked, or null if there is none of this class. */
    <T> @Nullable T subject(Class<T> type);

    /** Returns the inputs and the outcome of the last request that was answered: final, once it is no longer planning. */
    Optional<Report> lastReport();

    /** Returns a few lines for a log: what it is doing, why this goal, and why not the higher ones. */
    String explain();

    /** Returns the loop that it was caught in, until that goal is met or two minutes pass without a relapse. */
    Optional<Loop> loop();

    /** Returns its last decisions and steps, oldest first. It is empty unless the runtime was built with {@code history(n)}. */
    List<HistoryEntry> history();

    /** Sets whether later searches have a {@linkplain Report.Search#trace() trace}. */
    Agent<A> debug(boolean on);

    /** Returns whether searches are traced. */
    boolean isDebug();

    /** Sends its detailed events to the runtime's listeners, until every watch is cancelled. */
    Subscription watch();
}
