package dev.wits.internal.agent.deciding;

import dev.wits.agent.Loop;
import dev.wits.agent.Order;
import dev.wits.agent.StopCause;
import dev.wits.domain.Action;
import dev.wits.domain.Domain;
import dev.wits.domain.Goal;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.SavedValues;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes and reads what an agent's deciding keeps apart from its requests: orders, commitment, loops, and its places in the runtime's lists. */
public final class DeciderSaves {
    private static final Order.Status[] STATUSES = Order.Status.values();
    private static final StopCause[] STOP_CAUSES = StopCause.values();

    private DeciderSaves() {}

    public static void write(Decider<?> decider, Saving saving) {
        SaveWriter out = saving.out;
        Commitment commitment = decider.commitment;
        SavedValues.writeFlags(
                out,
                decider.picksSubjectAgain,
                decider.picksTargetAgain,
                commitment.cheaperPlanWaits,
                commitment.decidesFirst,
                decider.cancelledAt == decider.changes);
        SavedValues.writePositions(saving, decider.scheduler.dirty, decider);
        SavedValues.writePositions(saving, decider.scheduler.queue, decider);
        out.writeDouble(commitment.rank);
        out.writeDouble(commitment.rankAtStepStart);
        for (int i = -1; commitment.outranked != null && (i = commitment.outranked.nextSetBit(i + 1)) >= 0; )
            writeGoal(decider.agent.bound().goals.get(i), out);
        out.writeNull();
        writeLoops(decider.loops, saving);
        saving.about(decider.agent, "its orders");
        writeOrders(decider.orders, out);
    }

    /** Returns false if an order has lost its subject. */
    public static boolean read(Decider<?> decider, SaveReader in, Restoring restoring) {
        Commitment commitment = decider.commitment;
        int flags = in.readInt();
        decider.picksSubjectAgain = SavedValues.flag(flags, 0);
        decider.picksTargetAgain = SavedValues.flag(flags, 1);
        commitment.cheaperPlanWaits = SavedValues.flag(flags, 2);
        commitment.decidesFirst = SavedValues.flag(flags, 3);
        decider.cancelledAt = decider.changes - (SavedValues.flag(flags, 4) ? 0 : 1);
        decider.stale = null;
        decider.dirty = SavedValues.readPositions(in, restoring, () -> decider.scheduler.dirty.add(decider));
        decider.queued = SavedValues.readPositions(in, restoring, () -> decider.scheduler.queue.add(decider));
        commitment.rank = in.readDouble();
        commitment.rankAtStepStart = in.readDouble();
        while (!in.readsNull()) {
            BoundGoal goal = decider.agent.bound().goal(in.readText());
            if (goal != null) commitment.setOutranked(goal, true);
        }
        readLoops(decider, in, restoring);
        return readOrders(decider, in, restoring);
    }

    /** Has its history go on from the restored facts and step. */
    public static void startHistory(Decider<?> decider) {
        if (decider.history == null) return;
        decider.history.known = decider.beliefs.facts().copy();
        decider.history.goalOfStep = decider.agent.goalInHand();
    }

    private static void writeGoal(@Nullable BoundGoal goal, SaveWriter out) {
        out.writeText(goal == null ? null : goal.goal.name());
    }

    private static void writeLoops(LoopDetector loops, Saving saving) {
        SaveWriter out = saving.out;
        long now = saving.host.clock().nanos();
        writeGoal(loops.goal, out);
        if (loops.goal != null) {
            out.writeText(Objects.requireNonNull(loops.action).name());
            SavedValues.writeRemembered(out, loops.target);
            SavedValues.writeRemembered(out, loops.subject);
            SavedValues.writeConstant(out, loops.cause);
            out.writeDouble(loops.secondsWorked);
            out.writeInt(loops.planLength);
            out.writeInt(loops.factsHash);
            out.writeDouble(loops.rank);
        }
        for (LoopDetector.Setbacks each : loops.kept == null ? List.<LoopDetector.Setbacks>of() : loops.kept) {
            writeAttempt(each.goal.goal, each.action, each.target, out);
            writeGoal(each.displacedBy, out);
            for (int number :
                    new int[] {each.score, each.replacedScore, each.times, each.loops, each.waits, each.shortestPlan})
                out.writeInt(number);
            SavedValues.writeInstant(out, each.atNanos, now);
        }
        out.writeNull();
        for (Loop.Attempt each : loops.leadingUp)
            writeAttempt(each.goal(), each.action(), each.target().orElse(null), out);
        out.writeNull();
        Loop loop = loops.loop().orElse(null);
        out.writeBoolean(loop != null);
        if (loop == null) return;
        SavedValues.writeInstant(out, loops.loopAtNanos, now);
        out.writeInt(loop.times());
        writeAttempt(
                loop.attempt().goal(),
                loop.attempt().action(),
                loop.attempt().target().orElse(null),
                out);
        loop.between()
                .ifPresentOrElse(
                        other -> writeAttempt(
                                other.goal(), other.action(), other.target().orElse(null), out),
                        out::writeNull);
    }

    private static void writeAttempt(Goal goal, Action action, @Nullable Object target, SaveWriter out) {
        out.writeText(goal.name());
        out.writeText(action.name());
        SavedValues.writeRemembered(out, target);
    }

    private static Optional<Loop.Attempt> readAttempt(Domain domain, SaveReader in) {
        Optional<Goal> goal = domain.findGoal(in.readText());
        Optional<Action> action = domain.findAction(in.readText());
        Optional<Object> target = Optional.ofNullable(SavedValues.readRemembered(in));
        return goal.flatMap(of -> action.map(step -> new Loop.Attempt(of, step, target)));
    }

    private static void readLoops(Decider<?> decider, SaveReader in, Restoring restoring) {
        LoopDetector loops = decider.loops;
        BoundBrain brain = decider.agent.bound();
        long now = restoring.host.clock().nanos();
        if (!in.readsNull()) {
            BoundGoal goal = brain.goal(in.readText());
            loops.action = brain.domain.findAction(in.readText()).orElse(null);
            loops.goal = loops.action == null ? null : goal;
            loops.target = SavedValues.readRemembered(in);
            loops.subject = SavedValues.readRemembered(in);
            loops.cause = SavedValues.readConstantOrNull(in, STOP_CAUSES);
            loops.secondsWorked = in.readDouble();
            loops.planLength = in.readInt();
            loops.factsHash = in.readInt();
            loops.rank = in.readDouble();
        }
        while (!in.readsNull()) {
            Loop.Attempt attempt = readAttempt(brain.domain, in).orElse(null);
            BoundGoal displacedBy = in.readsNull() ? null : brain.goal(in.readText());
            int[] numbers = {in.readInt(), in.readInt(), in.readInt(), in.readInt(), in.readInt(), in.readInt()};
            long atNanos = SavedValues.readInstant(in, now);
            if (attempt == null) continue;
            LoopDetector.Setbacks each = new LoopDetector.Setbacks(
                    Objects.requireNonNull(brain.goal(attempt.goal().name())),
                    attempt.action(),
                    attempt.target().orElse(null));
            each.displacedBy = displacedBy;
            each.score = numbers[0];
            each.replacedScore = numbers[1];
            each.times = numbers[2];
            each.loops = numbers[3];
            each.waits = numbers[4];
            each.shortestPlan = numbers[5];
            each.atNanos = atNanos;
            loops.keep(each);
        }
        while (!in.readsNull()) readAttempt(brain.domain, in).ifPresent(loops::noteLeadingUp);
        if (!in.readBoolean()) return;
        long atNanos = SavedValues.readInstant(in, now);
        int times = in.readInt();
        Optional<Loop.Attempt> attempt = readAttempt(brain.domain, in);
        Optional<Loop.Attempt> between = in.readsNull() ? Optional.empty() : readAttempt(brain.domain, in);
        attempt.ifPresent(first -> loops.show(new Loop(first, between, times), atNanos));
    }

    private static void writeOrders(@Nullable Orders orders, SaveWriter out) {
        if (orders != null) {
            for (Orders.Given order : orders.open) writeOrder(order, false, out);
            for (Orders.Given order : orders.ended) writeOrder(order, order.equals(orders.withdrawn), out);
            if (orders.withdrawn != null && !orders.ended.contains(orders.withdrawn))
                writeOrder(orders.withdrawn, true, out);
        }
        out.writeNull();
    }

    private static void writeOrder(Orders.Given order, boolean isWithdrawn, SaveWriter out) {
        out.writeText(order.goal);
        SavedValues.writeConstant(out, order.ending);
        if (order.ending.hasEnded()) SavedValues.writeRemembered(out, order.subject);
        else out.writeObject(order.subject);
        out.writeDouble(order.priority);
        out.writeText(order.details);
        SavedValues.writeFlags(out, isWithdrawn, order.isTold);
    }

    private static boolean readOrders(Decider<?> decider, SaveReader in, Restoring restoring) {
        boolean hasAll = true;
        while (!in.readsNull()) {
            Orders orders = decider.orders();
            String goal = in.readText();
            Order.Status status = SavedValues.readConstant(in, STATUSES);
            boolean hadSubject = !status.hasEnded() && !in.copy().readsNull();
            Orders.Given order =
                    orders.new Given(goal, status.hasEnded() ? SavedValues.readRemembered(in) : in.readObject());
            order.priority = in.readDouble();
            if (!(order.priority > 0)) throw new IllegalArgumentException("an order has no priority");
            order.details = in.readText();
            order.ending = hadSubject && order.subject == null ? Order.Status.SUBJECT_LOST : status;
            int flags = in.readInt();
            hasAll &= order.ending == status;
            if (order.ending != status) restoring.drop("its order " + goal, "its subject no longer exists");
            if (SavedValues.flag(flags, 0)) orders.withdrawn = order;
            order.isTold = SavedValues.flag(flags, 1);
            if (!order.isTold) (order.ending.hasEnded() ? orders.ended : orders.open).add(order);
        }
        if (decider.orders != null)
            decider.agent.backOffs.keepOrdered(decider.orders.open.isEmpty() ? null : decider.orders.open.get(0).goal);
        return hasAll;
    }
}
