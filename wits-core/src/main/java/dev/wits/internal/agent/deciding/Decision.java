package dev.wits.internal.agent.deciding;

import dev.wits.agent.Trigger;
import dev.wits.domain.Fact;
import dev.wits.domain.WorldState;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BoundGoal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The goals' ranks at one moment, the searches made for them, and the one that was chosen. Reports are made from it. */
final class Decision implements PendingRequest.State {
    final BoundBrain brain;
    final Trigger trigger;
    final @Nullable Fact fact;
    final WorldState facts;

    /** By the goals' indices. See {@link GoalRanks}. */
    final double[] ranks;

    /** Most decisions make one search. Those for other goals than the first one's go by the goals' indices. */
    private @Nullable GoalSearch firstSearch;

    private @Nullable GoalSearch @Nullable [] laterSearches;

    /** The goals that wait for the running step, unless the goal in hand turns out to have no plan. */
    @Nullable
    BitSet heldBack;

    @Nullable
    GoalSearch chosen;

    long tick;

    Decision(BoundBrain brain, Trigger trigger, @Nullable Fact fact, WorldState facts) {
        this.fact = fact;
        this.brain = brain;
        this.trigger = trigger;
        this.facts = facts.copy();
        ranks = new double[brain.goals.size()];
    }

    /** Returns the highest goal that is still to be tried, if any. */
    @Nullable
    BoundGoal nextGoal(@Nullable BoundGoal inHand) {
        if (inHand == null || searchFor(inHand.index) != null) heldBack = null;
        int best = -1;
        for (int i = 0; i < ranks.length; i++) {
            if (ranks[i] > (best < 0 ? 0 : ranks[best]) && searchFor(i) == null && !isHeldBack(i)) best = i;
        }
        return best < 0 ? null : brain.goals.get(best);
    }

    boolean isHeldBack(int goalIndex) {
        return heldBack != null && heldBack.get(goalIndex);
    }

    void record(GoalSearch search) {
        if (firstSearch == null || firstSearch.goal.index == search.goal.index) {
            firstSearch = search;
            return;
        }
        if (laterSearches == null) laterSearches = new GoalSearch[ranks.length];
        laterSearches[search.goal.index] = search;
    }

    @Nullable
    GoalSearch searchFor(int goalIndex) {
        if (firstSearch != null && firstSearch.goal.index == goalIndex) return firstSearch;
        return laterSearches == null ? null : laterSearches[goalIndex];
    }

    /** Returns whether it has any search but the chosen one. */
    boolean hasOtherSearches() {
        return laterSearches != null || !Objects.equals(firstSearch, chosen);
    }

    /** Returns whether it left nothing to do for the goal of that name or, given null, for any. */
    boolean isSatisfied(@Nullable String goalName) {
        if (goalName == null) return Arrays.stream(ranks).noneMatch(rank -> rank > 0 || rank == GoalRanks.THREW);
        BoundGoal goal = brain.goal(goalName);
        return goal != null && ranks[goal.index] == GoalRanks.MET;
    }
}
