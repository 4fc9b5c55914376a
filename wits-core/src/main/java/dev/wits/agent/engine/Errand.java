package dev.wits.agent.engine;

import dev.wits.agent.Step;
import dev.wits.agent.StopCause;
import dev.wits.agent.Target;
import dev.wits.behaviour.Arguments;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.blackboard.Blackboard;
import org.jspecify.annotations.Nullable;

/** The behaviour of {@link Target#task}: a tree's task that runs an {@link Activity} of its own. */
final class Errand<A> implements Behaviour<A> {
    private final Targeting<A, ?> rule;
    private final Behaviour<A> mover;
    private final Behaviour<A> behaviour;
    private @Nullable Setbacks setbacks;
    private @Nullable Trip trip;

    Errand(Targeting<A, ?> rule, Behaviour<A> mover, Behaviour<A> behaviour) {
        this.rule = rule;
        this.mover = mover;
        this.behaviour = behaviour;
    }

    @Override
    public Status start(Run<A> run) {
        Crowd crowd = run.runtime(Crowd.class);
        if (setbacks == null) setbacks = new Setbacks(crowd.host, null);
        Trip started = new Trip(crowd, run, setbacks);
        trip = started;
        started.begin(rule);
        if (started.isRunning()) started.outerTicket = run.ticket();
        return started.status;
    }

    @Override
    public void stop(Run<A> run, Ending ending) {
        Trip stopping = trip;
        trip = null;
        if (stopping != null) stopping.crowd.guard(() -> stopping.abort(StopCause.GOAL_ENDED));
    }

    /** It copies what it needs of the task's run, as its own stop may come just after the task's. */
    private final class Trip extends Activity<A> {
        private final Run<A> outer;
        private final A actor;
        private final String name;
        private final Arguments arguments;
        private final @Nullable Blackboard board;
        private final Owner owner;
        private final Setbacks shunned;
        private @Nullable Ticket outerTicket;
        private Status status = Status.WAITING;

        Trip(Crowd crowd, Run<A> outer, Setbacks shunned) {
            super(crowd);
            this.outer = outer;
            this.shunned = shunned;
            actor = outer.actor();
            name = outer.name();
            arguments = outer.arguments();
            board = outer.hasBoard() ? outer.board() : null;
            owner = outer.runtime(Owner.class);
        }

        @Override
        @Nullable
        Object pick(Targeting<A, ?> by) {
            try (Question<A> ask = crowd.asking.question()) {
                return ask.about(this, by, shunned).pick();
            }
        }

        @Override
        Behaviour<A> mover() {
            return mover;
        }

        @Override
        Behaviour<A> behaviour() {
            return behaviour;
        }

        @Override
        @Nullable
        StopCause obstacle() {
            return null;
        }

        @Override
        void ending(StopCause cause) {
            if (target != null && Executive.blamesTarget(cause)) {
                shunned.add(Setbacks.Kind.TARGET, target, BackOff.FOR_TARGETS);
            }
        }

        @Override
        void ended(StopCause cause) {
            dismissTimer();
            status = Status.of(cause == StopCause.SUCCEEDED);
            if (outerTicket != null) outerTicket.complete(status == Status.SUCCESS);
        }

        @Override
        void report(Throwable thrown) {
            crowd.host.report("task " + name + " of " + actor, thrown);
        }

        @Override
        @Nullable
        LiveAgent<?> owner() {
            return owner.agent();
        }

        @Override
        @Nullable
        Blackboard boardOrNull() {
            return board;
        }

        @Override
        public A actor() {
            return actor;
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
        public <T> @Nullable T subject(Class<T> type) {
            return outer.subject(type);
        }

        @Override
        public <T> T runtime(Class<T> part) {
            return part == Step.class ? part.cast(this) : outer.runtime(part);
        }
    }
}
