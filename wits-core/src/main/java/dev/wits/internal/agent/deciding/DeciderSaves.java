package dev.wits.internal.agent.deciding;

import static dev.wits.internal.agent.core.SavedValues.bit;
import static dev.wits.internal.agent.core.SavedValues.has;

import dev.wits.agent.Order;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.SavedValues;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import java.util.List;

/** Writes and reads what an agent's deciding keeps apart from its requests: orders, commitment, loops, and its places in the runtime's lists. */
public final class DeciderSaves {
    // The bits of the whole.
    private static final int HAS_OUTRANKED = 1;
    private static final int RANK_HAS_MOVED = 1 << 1;
    private static final int DIRTY = 1 << 2;
    private static final int QUEUED = 1 << 3;
    private static final int HAS_ORDERS = 1 << 4;
    private static final int PICKS_SUBJECT_AGAIN = 1 << 5;
    private static final int PICKS_TARGET_AGAIN = 1 << 6;
    private static final int CHEAPER_PLAN_WAITS = 1 << 7;
    private static final int DECIDES_FIRST = 1 << 8;
    private static final int CANCELLED = 1 << 9;

    // Those of an order.
    private static final int WITHDRAWN = 1;
    private static final int TOLD = 1 << 1;

    private static final Order.Status[] STATUSES = Order.Status.values();

    private DeciderSaves() {}

    /** Reads some of what writing will need, and returns a number that depends on it. */
    public static int prefetchLoops(Decider<?> decider) {
        return (decider.loops.kept == null ? 0 : 1)
                + decider.loops.planLength
                + decider.blocked.misses
                + (decider.commitment.decidesFirst ? 1 : 0);
    }

    public static int prefetchSetbacks(Decider<?> decider) {
        int sum = 0;
        for (LoopDetector.Setbacks each = decider.loops.kept; each != null; each = each.later)
            sum += each.target instanceof String ? 1 : 0;
        return sum;
    }

    public static void write(Decider<?> decider, Saving saving) {
        SaveWriter out = saving.out;
        Commitment commitment = decider.commitment;
        int bits = bit(HAS_OUTRANKED, commitment.hasOutranked())
                | bit(RANK_HAS_MOVED, commitment.rank != commitment.rankAtStepStart)
                | bit(DIRTY, decider.dirty)
                | bit(QUEUED, decider.queued)
                | bit(HAS_ORDERS, decider.orders != null)
                | bit(PICKS_SUBJECT_AGAIN, decider.picksSubjectAgain)
                | bit(PICKS_TARGET_AGAIN, decider.picksTargetAgain)
                | bit(CHEAPER_PLAN_WAITS, commitment.cheaperPlanWaits)
                | bit(DECIDES_FIRST, commitment.decidesFirst)
                | bit(CANCELLED, decider.cancelledAt == decider.changes);
        out.writeInt(bits);
        if (decider.dirty) SavedValues.writePositions(saving, decider.scheduler.dirty, decider);
        if (decider.queued) SavedValues.writePositions(saving, decider.scheduler.queue, decider);
        out.writeDouble(commitment.rank);
        if (has(bits, RANK_HAS_MOVED)) out.writeDouble(commitment.rankAtStepStart);
        if (has(bits, HAS_OUTRANKED)) {
            List<BoundGoal> goals = decider.agent.bound().goals;
            for (int i = 0; i < goals.size(); i++)
                if (commitment.isOutranked(i)) out.writeText(goals.get(i).goal.name());
            out.writeNull();
        }
        LoopSaves.write(decider.loops, saving);
        if (decider.orders == null) return;
        saving.about(decider.agent, "its orders");
        writeOrders(decider.orders, out);
    }

    /** Returns false if an order has lost its subject. */
    public static boolean read(Decider<?> decider, SaveReader in, Restoring restoring) {
        Commitment commitment = decider.commitment;
        int bits = in.readInt();
        decider.picksSubjectAgain = has(bits, PICKS_SUBJECT_AGAIN);
        decider.picksTargetAgain = has(bits, PICKS_TARGET_AGAIN);
        commitment.cheaperPlanWaits = has(bits, CHEAPER_PLAN_WAITS);
        commitment.decidesFirst = has(bits, DECIDES_FIRST);
        decider.cancelledAt = decider.changes - (has(bits, CANCELLED) ? 0 : 1);
        decider.stale = null;
        decider.dirty = has(bits, DIRTY) && SavedValues.readPositions(in, restoring, decider.scheduler.dirty, decider);
        decider.queued =
                has(bits, QUEUED) && SavedValues.readPositions(in, restoring, decider.scheduler.queue, decider);
        commitment.rank = in.readDouble();
        commitment.rankAtStepStart = has(bits, RANK_HAS_MOVED) ? in.readDouble() : commitment.rank;
        while (has(bits, HAS_OUTRANKED) && !in.readsNull()) {
            BoundGoal goal = decider.agent.bound().goal(in.readName());
            if (goal != null) commitment.setOutranked(goal, true);
        }
        LoopSaves.read(
                decider.loops, decider.agent.bound(), in, restoring.host.clock().nanos());
        return !has(bits, HAS_ORDERS) || readOrders(decider, in, restoring);
    }

    /** Has its history go on from the restored facts and step. */
    public static void startHistory(Decider<?> decider) {
        if (decider.history == null) return;
        decider.history.known = decider.beliefs.facts().copy();
        decider.history.goalOfStep = decider.agent.goalInHand();
    }

    private static void writeOrders(Orders orders, SaveWriter out) {
        for (Orders.Given order : orders.open) writeOrder(order, false, out);
        for (Orders.Given order : orders.ended) writeOrder(order, order.equals(orders.withdrawn), out);
        if (orders.withdrawn != null && !orders.ended.contains(orders.withdrawn))
            writeOrder(orders.withdrawn, true, out);
        out.writeNull();
    }

    private static void writeOrder(Orders.Given order, boolean isWithdrawn, SaveWriter out) {
        out.writeText(order.goal);
        SavedValues.writeConstant(out, order.ending);
        if (order.ending.hasEnded()) SavedValues.writeRemembered(out, order.subject);
        else out.writeObject(order.subject);
        out.writeDouble(order.priority);
        out.writeText(order.details);
        out.writeInt(bit(WITHDRAWN, isWithdrawn) | bit(TOLD, order.isTold));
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
            int bits = in.readInt();
            hasAll &= order.ending == status;
            if (order.ending != status) restoring.drop("its order " + goal, "its subject no longer exists");
            if (has(bits, WITHDRAWN)) orders.withdrawn = order;
            order.isTold = has(bits, TOLD);
            if (!order.isTold) (order.ending.hasEnded() ? orders.ended : orders.open).add(order);
        }
        if (decider.orders != null)
            decider.agent.backOffs.keepOrdered(decider.orders.open.isEmpty() ? null : decider.orders.open.get(0).goal);
        return hasAll;
    }
}
