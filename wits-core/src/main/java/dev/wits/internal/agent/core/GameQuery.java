package dev.wits.internal.agent.core;

import dev.wits.agent.Inquiry;
import dev.wits.behaviour.Arguments;
import dev.wits.behaviour.Context;
import dev.wits.blackboard.Blackboard;
import dev.wits.domain.Action;
import dev.wits.domain.Facts;
import dev.wits.domain.Goal;
import dev.wits.internal.agent.binding.BoundAction;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.definition.TargetRule;
import dev.wits.internal.types.Primitives;
import dev.wits.time.Clock;
import dev.wits.time.Timers;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one kind of {@link Inquiry}: who asks the game, and about what. It also picks targets, and is a step's context. */
public final class GameQuery<A> implements Inquiry<A>, AutoCloseable {
    private static final String OVER = "this inquiry is over; don't keep it";
    private static final TargetRule ONE_HOLDER = TargetRule.GIVEN.copy();

    static {
        ONE_HOLDER.holders = 1;
    }

    public @Nullable Object target;
    public @Nullable Object subject;
    public @Nullable TargetRule rule;

    public @Nullable Goal goal;

    /** Whether the game has asked for the goal, so that its answer may hold for no other. */
    public boolean hasGivenGoal;

    /** The same for the subject. */
    public boolean hasGivenSubject;

    boolean isOpen;

    private final AgentServices services;

    private @Nullable Selection selection;
    private boolean hasSelected;
    private boolean isPicking;

    private boolean isAboutGoal;

    private @Nullable A actor;
    private @Nullable AgentCore<A> agent;
    private @Nullable Facts facts;
    private @Nullable Action action;
    private String name = "";
    private Arguments arguments = Arguments.NONE;

    /** Stands in for the agent's, when a tree's task asks. */
    private @Nullable Blackboard taskBoard;

    private @Nullable BackOffs backOffs;

    GameQuery(AgentServices services) {
        this.services = services;
    }

    GameQuery<A> by(AgentCore<A> asker) {
        agent = asker;
        actor = asker.actor();
        backOffs = asker.backOffs;
        return this;
    }

    public GameQuery<A> about(BoundGoal bound, Facts known, @Nullable Object goalSubject) {
        goal = bound.goal;
        isAboutGoal = true;
        return about(goal.name(), bound.subject, known, goalSubject);
    }

    public GameQuery<A> about(BoundAction bound, Facts known, @Nullable Goal forGoal, @Nullable Object goalSubject) {
        goal = forGoal;
        action = bound.action;
        arguments = bound.arguments;
        return about(bound.action.name(), bound.target, known, goalSubject);
    }

    /** Copies what it needs of a task's run, as a stop may come just after the task's own. */
    public GameQuery<A> about(Context<A> task, TargetRule taskRule, @Nullable Goal forGoal, BackOffs taskBackOffs) {
        goal = forGoal;
        actor = task.actor();
        arguments = task.arguments();
        taskBoard = task.hasBoard() ? task.board() : null;
        backOffs = taskBackOffs;
        return about(task.name(), taskRule, null, task.subject(Object.class));
    }

    private GameQuery<A> about(
            String topic, @Nullable TargetRule by, @Nullable Facts known, @Nullable Object goalSubject) {
        name = topic;
        rule = by;
        facts = known;
        subject = goalSubject;
        return this;
    }

    /** Begins a pick by the rule. */
    public Selection selection() {
        BackOffs failures = require(backOffs, OVER);
        if (selection == null)
            selection = new Selection(
                    services.claims,
                    this,
                    failures,
                    thrown -> services.host.report((agent == null ? actor : agent) + ", lostWhen of " + name, thrown));
        hasSelected = true;
        return selection.begin(failures, rule == null ? ONE_HOLDER : rule, goal, isAboutGoal);
    }

    /** Picks, and makes that the target. An agent that finds nothing waits for the claims in its way. */
    public @Nullable Object pick(Selection begun) {
        target = null;
        isPicking = true;
        try {
            target = begun.pick();
        } finally {
            isPicking = false;
        }
        if (target == null && agent != null) begun.awaitClaims(agent);
        return target;
    }

    @Override
    public boolean isFree(Object thing) {
        return (isPicking && selection != null ? selection : selection()).isFree(thing);
    }

    @Override
    public Optional<Goal> goal() {
        hasGivenGoal = true;
        return Optional.ofNullable(goal);
    }

    @Override
    public void close() {
        about("", null, null, null);
        actor = null;
        agent = null;
        taskBoard = null;
        backOffs = null;
        action = null;
        target = null;
        arguments = Arguments.NONE;
        goal = null;
        hasGivenGoal = false;
        hasGivenSubject = false;
        isAboutGoal = false;
        if (hasSelected && selection != null) selection.begin(services.noBackOffs, TargetRule.GIVEN, null, false);
        hasSelected = false;
        isOpen = false;
    }

    public static <T> T require(@Nullable T value, String otherwise) {
        if (value == null) throw new IllegalStateException(otherwise);
        return value;
    }

    public static Blackboard requireBoard(@Nullable Blackboard board) {
        return require(board, "there is no blackboard; give the agent one with board(...)");
    }

    public static <T> @Nullable T as(Class<T> type, @Nullable Object thing) {
        Class<T> wanted = Primitives.wrap(type);
        return wanted.isInstance(thing) ? wanted.cast(thing) : null;
    }

    @Override
    public A actor() {
        return require(actor, OVER);
    }

    @Override
    public Facts facts() {
        if (facts == null) throw new IllegalStateException("'" + name + "' is a tree's task, and has no facts");
        return facts;
    }

    @Override
    public Action action() {
        if (action == null) throw new IllegalStateException("'" + name + "' is not an action of a domain");
        return action;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Arguments arguments() {
        return arguments;
    }

    @Override
    public boolean hasBoard() {
        return agent == null ? taskBoard != null : agent.board().isPresent();
    }

    @Override
    public Blackboard board() {
        return requireBoard(agent == null ? taskBoard : agent.board().orElse(null));
    }

    @Override
    public Clock clock() {
        return services.host.clock();
    }

    @Override
    public Timers timers() {
        return services.host.timers();
    }

    @Override
    public boolean hasTarget() {
        return target != null;
    }

    @Override
    public <T> T target(Class<T> type) {
        return target(this, target, type);
    }

    /** Returns the target of a context, or says why that is not of the class that the game asked for. */
    public static <T> T target(Context<?> context, @Nullable Object target, Class<T> type) {
        T typed = as(type, target);
        if (typed != null) return typed;
        if (target == null)
            throw new IllegalStateException(
                    "'" + context.name() + "' has no target; give it a Target, or ask hasTarget() first");
        throw new IllegalArgumentException("the target of '" + context.name() + "' is a "
                + target.getClass().getSimpleName() + ", not a " + type.getSimpleName());
    }

    @Override
    public double range() {
        return rule == null ? Double.POSITIVE_INFINITY : rule.range;
    }

    @Override
    public <T> @Nullable T subject(Class<T> type) {
        hasGivenSubject = true;
        return as(type, subject);
    }

    @Override
    public <T> T runtime(Class<T> part) {
        return services.host.part(part);
    }
}
