package dev.wits.tree.engine;

import dev.wits.behaviour.Arguments;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.behaviour.host.PostedTicket;
import dev.wits.time.nanos.Durations;
import dev.wits.time.queue.Sleeper;
import org.jspecify.annotations.Nullable;

/** A lane of an instance: the {@link Run} of whichever of its tasks is active, and that task's timer. */
final class TaskRun extends Sleeper implements MachineContext, Run<Object> {
    final Machine machine;
    int step = Step.NONE;

    /** Whether it wants a turn in each tick after {@link #startedInTick}. */
    boolean awake;

    boolean timerSucceeds;
    boolean ticketSucceeded;

    /** The low half of the tick's number. It recurs after years, and then costs the task one turn. */
    int startedInTick;

    private boolean completed;

    private @Nullable PostedTicket ticket;

    TaskRun(Machine machine) {
        super(1);
        this.machine = machine;
    }

    @Override
    public Machine machine() {
        return machine;
    }

    void begin(int task) {
        step = task;
        startedInTick = (int) machine.tick();
    }

    void wake() {
        awake = true;
        machine.forest.wake(machine);
    }

    boolean isCompleted() {
        return completed;
    }

    double secondsLeft() {
        return Durations.toSeconds(machine.forest.dormitory.nanosLeft(this));
    }

    void end() {
        step = Step.NONE;
        awake = false;
        machine.forest.dormitory.cancel(this);
        if (ticket != null) {
            ticket.expire();
            ticket = null;
            completed = false;
        }
    }

    @Override
    protected void wakeUp() {
        machine.ring(Step.token(step == Step.NONE ? machine.program.root.index : step, Step.OWN_TIMER));
    }

    @Override
    public int prefetch(int depth) {
        return machine.prefetch();
    }

    @Override
    public Status endAfter(double seconds, Status result) {
        if (!result.isDone()) throw new IllegalArgumentException("a run ends with SUCCESS or FAILURE, not " + result);
        checkInCall();
        machine.forest.dormitory.sleep(this, Durations.toNanos(seconds));

        timerSucceeds = result == Status.SUCCESS;
        return Status.WAITING;
    }

    @Override
    public Ticket ticket() {
        checkInCall();
        if (ticket == null) ticket = new PostedTicket(machine.forest.host, this::complete);
        return ticket;
    }

    private void complete(Status result) {
        completed = true;
        ticketSucceeded = result == Status.SUCCESS;
        wake();
    }

    @Override
    public String name() {
        return task().name;
    }

    @Override
    public Arguments arguments() {
        return task().node.definition().arguments();
    }

    TaskStep task() {
        checkActive();
        return (TaskStep) machine.step(step);
    }

    /** A callback that kept this object could otherwise end whichever task has the lane by then. */
    private void checkInCall() {
        if (!machine.isMoving()) throw PostedTicket.askedTooLate();
        checkActive();
    }

    private void checkActive() {
        if (step == Step.NONE) throw new IllegalStateException("this run is over; a callback should keep its ticket");
    }
}
