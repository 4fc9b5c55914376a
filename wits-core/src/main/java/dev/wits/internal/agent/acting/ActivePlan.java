package dev.wits.internal.agent.acting;

import dev.wits.agent.Plan;
import dev.wits.domain.Action;
import dev.wits.domain.Domain;
import dev.wits.domain.Goal;
import dev.wits.internal.claims.ClaimRegistry;
import dev.wits.planner.PlanResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A plan that is being carried out, and how far it has come. */
public final class ActivePlan {
    final Goal goal;
    final Action[] steps;
    final double[] costs;
    int position;

    /** By step, once any has one. A step takes its own as it starts. */
    @Nullable
    Reservation @Nullable [] reservations;

    /** Whether it was made for another brain or domain. */
    boolean isMoved;

    public ActivePlan(Goal goal, Action[] steps, double[] costs) {
        this.goal = goal;
        this.steps = steps;
        this.costs = costs;
    }

    public static ActivePlan of(PlanResult found) {
        ActivePlan plan = new ActivePlan(found.goal(), new Action[found.stepCount()], new double[found.stepCount()]);
        for (int i = 0; i < plan.steps.length; i++) {
            plan.steps[i] = found.step(i);
            plan.costs[i] = found.stepCost(i);
        }
        return plan;
    }

    public Action current() {
        return steps[position];
    }

    /** Returns the current step and those after it. */
    public List<Action> remaining() {
        return Arrays.asList(steps).subList(position, steps.length);
    }

    public int remainingCount() {
        return steps.length - position;
    }

    void reserve(int stepsAhead, Reservation reservation) {
        if (reservations == null) reservations = new Reservation[steps.length];
        reservations[position + stepsAhead] = reservation;
    }

    @Nullable
    Reservation takeReservation() {
        if (reservations == null) return null;
        Reservation taken = reservations[position];
        reservations[position] = null;
        return taken;
    }

    List<ClaimRegistry.Hold> reservedClaims() {
        List<ClaimRegistry.Hold> claims = new ArrayList<>();
        for (int i = 0; reservations != null && i < reservations.length; i++) {
            Reservation reservation = reservations[i];
            if (reservation != null && reservation.claim() != null) claims.add(reservation.claim());
        }
        return claims;
    }

    public void releaseReservations() {
        if (reservations != null) ClaimRegistry.releaseAll(reservedClaims());
        reservations = null;
    }

    /** Returns whether a successor is just what remains of this. */
    public boolean continuesAs(PlanResult successor) {
        if (isMoved || successor.stepCount() != remainingCount()) return false;
        for (int i = 0; i < successor.stepCount(); i++) {
            if (!successor.step(i).equals(steps[position + i])) return false;
        }
        return true;
    }

    /** Goes on to the next step, and returns whether there is one. */
    boolean advance() {
        return ++position < steps.length;
    }

    /** Returns it in another domain, with at most so many of its remaining steps, or null if none is left. */
    @Nullable
    ActivePlan movedTo(Domain domain, int most) {
        Action[] kept = steps.clone();
        int end = position;
        for (; end < steps.length && end - position < most; end++) {
            Optional<Action> namesake = domain.findAction(steps[end].name());
            if (namesake.isEmpty()) break;
            kept[end] = namesake.get();
        }
        ActivePlan moved = new ActivePlan(goal, Arrays.copyOf(kept, end), Arrays.copyOf(costs, end));
        moved.position = position;
        moved.isMoved = true;
        if (reservations != null) {
            moved.reservations = Arrays.copyOf(reservations, end);
            Arrays.fill(reservations, 0, end, null);
        }
        return end > position ? moved : null;
    }

    Plan snapshot(boolean moving, @Nullable Object target) {
        return new Plan(
                goal,
                List.of(steps),
                Arrays.stream(costs).boxed().toList(),
                position,
                moving,
                Optional.ofNullable(target));
    }
}
