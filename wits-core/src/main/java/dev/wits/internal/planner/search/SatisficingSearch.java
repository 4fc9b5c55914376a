package dev.wits.internal.planner.search;

import dev.wits.internal.planner.heuristic.FfHeuristic;
import dev.wits.internal.planner.heuristic.ResourceGraph;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.OperatorCosts;
import dev.wits.internal.planner.task.Path;
import dev.wits.internal.planner.task.Task;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a good plan soon and then better ones, and proves nothing. It needs no tables, and no limit changes its course.
 *
 * <p>It begins with a rollout. Then an {@link AchieverSearch} and a {@link NeighbourhoodSearch} take turns with a {@link
 * BestFirstSearch}, which starts over with
 * each {@link SearchStrategy} in turn (Richter, Thayer and Ruml, "The joy of forgetting", 2010). A goal that asks for a large amount
 * also gets a {@link SerializedSearch}.
 */
public final class SatisficingSearch {
    /** It has stagnated after so many expansions. Trade gets its plans late, as it goes by cost, and no proof anyway. */
    public static final int MAIN_NODES = 2_500;

    private static final int MAIN_NODES_FOR_TRADE = 7_500;

    /** So much work with no better plan, and it is taken to have stagnated. */
    private static final long PATIENCE = 800_000;

    /** The same where relaxed plans are plans, so that the achiever search has seen most of what there is. */
    private static final long PATIENCE_FOR_RECIPES = 150_000;

    /** The search of the states gets this much work for each unit that goes into its rollouts. */
    private static final int SHARES_A_ROLLOUT = 3;

    /** In trade the search of the states gets this much for each unit of another search, and otherwise the same. */
    private static final int SHARES_IN_TRADE = 8;

    /** While it lasts, the search in stages gets this much for each unit of all the others together. */
    private static final int SHARES_OF_STAGES = 2;

    private enum Turn {
        STATES,
        ACHIEVERS,
        NEIGHBOURHOOD,
        STAGES
    }

    private final Task task;
    private final OperatorCosts prices;
    private final boolean trades;
    private final boolean plainRecipes;
    private final List<SearchStrategy> strategies;
    private final FfHeuristic heuristic;
    private final Incumbent incumbent;
    private final Lookahead lookahead;
    private final AchieverSearch achievers;
    private final BestFirstSearch states;
    private final NeighbourhoodSearch neighbourhood;
    private final SerializedSearch stages;

    private long[] start = new long[0];
    private int width;

    /** The position of the strategy in hand, and whether its search has begun. */
    private int strategy;

    private boolean searching;
    private int earlierNodes;
    private long work;
    private long workAtLastPlan;

    /** Whose turn it is, which includes the rollouts and plans that it has led to. */
    private Turn turn = Turn.STATES;

    /** The work that each search has had, weighted by its share. */
    private long statesWork;

    private long achieversWork;
    private long neighbourhoodWork;
    private long stagesWork;

    /** How far the rollouts from states have gone past their share. */
    private long rolloutsLead;

    /** Takes the memory for its states, which searches for other goals may share. */
    SatisficingSearch(ResourceGraph graph, OperatorCosts prices, MacroPaths paths, StageSearch.Memory stageMemory) {
        this.prices = prices;
        task = graph.task;
        trades = graph.hasProfitableCycle();
        plainRecipes = !trades && graph.hasOnlyRecipes();
        strategies = trades ? SearchStrategy.FOR_TRADE : SearchStrategy.USUAL;
        heuristic = new FfHeuristic(graph);
        incumbent = new Incumbent(graph.task, prices);
        lookahead = new Lookahead(graph.task, prices, heuristic, incumbent);
        achievers = new AchieverSearch(graph, heuristic, lookahead, incumbent);
        neighbourhood = new NeighbourhoodSearch(graph, heuristic, lookahead, incumbent);
        states = new BestFirstSearch(graph, heuristic, lookahead, incumbent, paths);
        stages = new SerializedSearch(graph, heuristic, lookahead, incumbent, stageMemory);
    }

    /** Begins on a state that is no goal. The prices must be ready. */
    public void start(long[] from, int stateWidth) {
        start = from;
        width = stateWidth;
        strategy = 0;
        searching = false;
        earlierNodes = 0;
        work = 0;
        workAtLastPlan = 0;
        turn = Turn.STATES;
        statesWork = 0;
        achieversWork = 0;
        neighbourhoodWork = 0;
        stagesWork = 0;
        rolloutsLead = 0;
        heuristic.start(prices, start);
        heuristic.chooseFreely();
        incumbent.reset(start, width);
        achievers.start(start, width);
        neighbourhood.start(start, width);
        stages.start(start, width);
        lookahead.standAt(start, width, 0);
        lookahead.beginRollout();
    }

    public void listen(@Nullable ExpansionListener listener) {
        states.listen(listener);
    }

    /** Returns whether it is in the middle of a rollout or of tidying a plan. Neither expands a state. */
    public boolean isFinishingPlan() {
        return lookahead.isBusy() || incumbent.isBusy();
    }

    public boolean hasEnded() {
        return stages.hasEnded() && othersHaveEnded() && !isFinishingPlan();
    }

    private boolean othersHaveEnded() {
        return strategy == strategies.size() && achievers.hasEnded() && neighbourhood.hasEnded();
    }

    /** Returns whether it has no plan yet, and is still working towards a large amount in stages. */
    public boolean awaitsStages() {
        return !hasPlan() && !stages.hasEnded();
    }

    /** Returns whether it has looked long for a first plan, or for a better one. */
    public boolean hasStagnated() {
        if (awaitsStages()) return false;
        if (expanded() >= (trades ? MAIN_NODES_FOR_TRADE : MAIN_NODES)) return true;
        boolean exact = plainRecipes && Math.abs(achievers.bestCost() - cost()) <= 1e-9 * cost();
        return hasPlan() && work - workAtLastPlan >= (exact ? PATIENCE_FOR_RECIPES : PATIENCE);
    }

    /** Does a short step, which expands one state at the most. It must not have ended. */
    public void step() {
        boolean finishing = isFinishingPlan();
        if (!finishing && !neighbourhood.isReplaying()) turn = nextTurn();
        double before = cost();
        long done;
        if (incumbent.isBusy()) done = incumbent.step();
        else if (lookahead.isBusy()) done = lookahead.step();
        else
            done = switch (turn) {
                case STATES -> searchStates();
                case ACHIEVERS -> achievers.step();
                case NEIGHBOURHOOD -> neighbourhood.step();
                case STAGES -> stages.step();
            };
        done += heuristic.takeWork();

        work += done;
        if (cost() < before) workAtLastPlan = work;
        long weighted = done * (trades ? SHARES_IN_TRADE : 1);
        switch (turn) {
            case ACHIEVERS -> achieversWork += weighted;
            case NEIGHBOURHOOD -> neighbourhoodWork += weighted;
            case STAGES -> stagesWork += done;
            case STATES -> {
                statesWork += done;
                rolloutsLead += finishing ? done * SHARES_A_ROLLOUT : -done;
            }
        }
    }

    /** Has a rollout go on from the end of a path that another search has found promising, unless it is busy. */
    public void rollOutFrom(Path way) {
        if (isFinishingPlan() || neighbourhood.isReplaying()) return;
        lookahead.standAt(start, width, 0);
        for (int i = 0; i < way.length(); i++) lookahead.take(task.operators[way.get(i)]);
        work += 1 + way.length() / 2;
        heuristic.chooseFreely();
        lookahead.beginRollout();
    }

    private Turn nextTurn() {
        // The first descent is short, and in a book of recipes it brings most of the gain.
        if (hasPlan() && !trades && achievers.isDescending()) return Turn.ACHIEVERS;
        if (!stages.hasEnded() && (stagesWork < SHARES_OF_STAGES * (work - stagesWork) || othersHaveEnded()))
            return Turn.STAGES;
        long ofStates = strategy == strategies.size() ? Long.MAX_VALUE : statesWork;
        long ofAchievers = achievers.hasEnded() ? Long.MAX_VALUE : achieversWork;
        if (!neighbourhood.hasEnded() && neighbourhoodWork < Math.min(ofStates, ofAchievers)) return Turn.NEIGHBOURHOOD;
        return ofAchievers < ofStates ? Turn.ACHIEVERS : Turn.STATES;
    }

    private int searchStates() {
        SearchStrategy inHand = strategies.get(strategy);
        boolean needless = inHand.order() == SearchStrategy.Order.GREEDY && hasPlan();
        if (!searching && !needless) {
            searching = true;
            return states.start(start, width, inHand);
        }
        int done = needless ? Job.DONE : states.step(rolloutsLead < 0);
        if (done != Job.DONE) return done;

        earlierNodes = expanded();
        searching = false;
        strategy++;
        return 1;
    }

    public boolean hasPlan() {
        return cost() != Double.POSITIVE_INFINITY;
    }

    public Path plan() {
        return incumbent.plan;
    }

    /** Returns the plan's cost on the task's scale, or infinity while there is none. */
    public double cost() {
        return incumbent.cost();
    }

    public int expanded() {
        return earlierNodes + (searching ? states.expanded() : 0);
    }

    public long work() {
        return work;
    }
}
