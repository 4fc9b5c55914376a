package dev.wits.planner.search;

import dev.wits.planner.table.Estimator;
import dev.wits.planner.table.Outlook;
import dev.wits.planner.task.Operator;
import dev.wits.planner.task.Task;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The planner's one search loop. It can stop after any expansion and go on later, and it allocates only when an array
 * must grow. One thread at a time.
 *
 * <p>A state has an id from the {@link StateTable}, and the arrays here hold, by that id, the cheapest known way to it.
 * When a cheaper way turns up the state is queued again, and its older place in the queue is skipped.
 *
 * <p>As A* it orders states by cost plus an admissible estimate, so the first goal that it removes is the cheapest.
 * When <em>greedy</em> it weights an estimate that is sharper but may be too high, and finds some plan soon.
 */
public final class BestFirst {
    /** Why {@link #advance} returned. */
    public enum Stop {
        /** A plan is ready. */
        FOUND,
        /** No plan is cheaper than the bound, or none exists if there is no bound. */
        EXHAUSTED,
        OUT_OF_NODES,
        OUT_OF_WORK,
        OUT_OF_MEMORY
    }

    private static final int FIRST_CAPACITY = 64;
    private static final int BYTES_A_NODE = 52;
    private static final int MAX_ARRAY = 1 << 29;

    /** If set, it is called just before the {@linkplain #readPath next state} is expanded. */
    public @Nullable Consumer<BestFirst> witness;

    private final Prices prices;
    private final Outlook outlook;
    private final long maxBytes;
    private final StateTable states = new StateTable();
    private final OpenList open = new OpenList();
    private final StubbornSet stubborn = new StubbornSet();
    private final Guide guide = new Guide();
    private double[] costs = new double[0];
    private int[] parents = new int[0];
    private int[] lastSteps = new int[0];
    private int[] parentTrails = new int[0];
    private boolean[] closed = new boolean[0];
    private long[] state = new long[0];
    private long[] successor = new long[0];
    private int[] choices = new int[0];
    private int capacity;

    private Prepared prepared;

    private @Nullable Landmarks landmarks;

    /** The landmarks' trail to the state that is being expanded. */
    private int trail;

    private boolean greedy;
    private int width;

    private int expanded;
    private long generated;
    private long work;

    /** Takes the most memory that the arrays may use. */
    public BestFirst(Prepared prepared, Prices prices, Outlook outlook, long maxBytes) {
        this.outlook = outlook;
        this.prepared = prepared;
        this.prices = prices;
        this.maxBytes = maxBytes;
    }

    /** Begins A* from a state of that many words. The prices and the outlook must be ready for it. */
    public void start(Prepared goal, long[] start, int stateWidth, @Nullable Landmarks ofStart) {
        greedy = false;
        landmarks = ofStart;
        trail = Landmarks.NO_TRAIL;
        begin(goal, start, stateWidth);
    }

    /** Begins a greedy search, with the states along a path queued so that it need not be found again. */
    public void startGreedy(Prepared goal, long[] start, int stateWidth, Path headStart) {
        greedy = true;
        landmarks = null;
        guide.reset();
        begin(goal, start, stateWidth);
        follow(headStart);
    }

    private void begin(Prepared goal, long[] start, int stateWidth) {
        prepared = goal;
        width = stateWidth;
        expanded = 0;
        generated = 0;
        work = 0;
        if (state.length < width) {
            state = new long[width];
            successor = new long[width];
        }
        if (choices.length < goal.task().operators.length) choices = new int[goal.task().operators.length];
        states.reset(width);
        open.clear();
        capacity = Math.min(costs.length, states.capacity());
        if (capacity == 0 || open.capacity() == 0) growTo(FIRST_CAPACITY, FIRST_CAPACITY);
        reach(start, 0, -1, -1);
    }

    private void follow(Path path) {
        int stateId = states.size() - 1;
        for (int i = 0; i < path.length() && stateId >= 0 && hasRoomFor(1); i++) {
            if (i == path.length() - 1) guide.reset();
            states.read(stateId, successor);
            double price = prices.take(prepared.task().operators[path.get(i)], successor);
            reach(successor, costs[stateId] + price, stateId, path.get(i));
            stateId = states.size() == stateId + 2 ? stateId + 1 : -1;
        }
    }

    /**
     * Searches until {@link #expanded()} reaches {@code maxNodes} or {@link #work()} reaches {@code maxWork}, at the
     * most, for a plan cheaper than {@code bound}.
     */
    public Stop advance(int maxNodes, long maxWork, double bound) {
        Task task = prepared.task();
        while (open.size() > 0 && open.leastKey() < bound) {
            int stateId = open.least();
            if (closed[stateId]) {
                open.removeLeast();
                continue;
            }
            states.read(stateId, state);
            // Tested on removal, not on insertion: a cheaper route to the goal may still be queued.
            if (task.goal.holdsIn(state)) return Stop.FOUND;
            if (expanded >= maxNodes) return Stop.OUT_OF_NODES;
            if (work >= maxWork) return Stop.OUT_OF_WORK;
            int count = choose(task);
            if (!hasRoomFor(count)) return Stop.OUT_OF_MEMORY;
            if (witness != null) witness.accept(this);
            open.removeLeast();
            expand(task, stateId, greedy ? guide.order(prepared, prices, state, choices, count) : count);
            if (greedy) work += guide.takeWork();
        }
        return Stop.EXHAUSTED;
    }

    private int choose(Task task) {
        Interference interference = prepared.interference;
        if (interference == null) {
            work += 2 + (task.operators.length >>> 5);
            return task.applicable(state, choices);
        }
        int count = stubborn.choose(interference, prices, state, choices);
        work += 2 + (stubborn.visited() >>> 1);
        return count;
    }

    private void expand(Task task, int stateId, int count) {
        closed[stateId] = true;
        expanded++;
        int workOfOne = 1 + (outlook.tablesRead() >>> 2) + (width >>> 3);
        work += count >>> 3;
        if (landmarks != null) {
            trail = landmarks.follow(parentTrails[stateId], lastSteps[stateId]);
            work += landmarks.count() >>> 5;
        }
        double cost = costs[stateId];
        for (int i = 0; i < count; i++) {
            Operator operator = task.operators[choices[i]];
            if (!task.alongPath && !operator.alters(state)) continue;
            generated++;
            work += workOfOne;
            successor[0] = state[0];
            for (int word = 1; word < width; word++) successor[word] = state[word];
            double price = prices.take(operator, successor);
            if (price != Double.POSITIVE_INFINITY) reach(successor, cost + price, stateId, operator.index);
        }
    }

    private void reach(long[] reached, double cost, int parentId, int step) {

        int known = states.size();
        int stateId = states.intern(reached);
        if (stateId < known && (greedy || cost >= costs[stateId])) return;
        costs[stateId] = cost;
        parents[stateId] = parentId;
        lastSteps[stateId] = step;
        parentTrails[stateId] = trail;
        closed[stateId] = false;
        int estimate = outlook.estimate(reached, cost);
        if (estimate == Estimator.DEAD_END) return;
        if (landmarks != null && step >= 0) estimate = Math.max(estimate, landmarks.estimateAfter(step));
        double key = greedy ? guide.key(prepared, prices, reached, cost, estimate) : cost + estimate;
        if (key != Double.POSITIVE_INFINITY) open.add(key, estimate, stateId);
    }

    /** Writes the path to the next state: after {@link Stop#FOUND}, the plan. */
    public void readPath(Path plan) {
        int lastId = open.least();
        int length = 0;
        for (int id = lastId; parents[id] >= 0; id = parents[id]) length++;
        plan.resize(length);
        for (int id = lastId; parents[id] >= 0; id = parents[id]) plan.set(--length, lastSteps[id]);
    }

    public int expanded() {
        return expanded;
    }

    public long generated() {
        return generated;
    }

    public long work() {
        return work;
    }

    /** Returns the key of the next state. In A*, no plan is cheaper. */
    public double frontier() {
        return open.size() == 0 ? 0 : open.leastKey();
    }

    public long bytes() {
        return states.bytes() + open.bytes() + costs.length * 21L;
    }

    private boolean hasRoomFor(int more) {
        return (states.size() + more <= capacity && open.size() + more <= open.capacity()) || grow(more);
    }

    private boolean grow(int more) {
        long nodes = Math.max(capacity, powerOfTwoFor(states.size() + more));
        long queued = Math.max(open.capacity(), powerOfTwoFor(open.size() + more));
        long size = Math.max(nodes, queued);
        if (size * width > MAX_ARRAY || size * (BYTES_A_NODE + (long) Long.BYTES * width) > maxBytes) return false;
        try {
            growTo((int) nodes, (int) queued);
            return true;
        } catch (OutOfMemoryError heapIsFull) {
            // Only this one large request failed, and the arrays are still whole: the game can go on.
            return false;
        }
    }

    private void growTo(int nodes, int queued) {
        states.growTo((int) powerOfTwoFor(nodes));
        open.growTo(queued);
        if (closed.length < nodes) {
            parents = Arrays.copyOf(parents, nodes);
            lastSteps = Arrays.copyOf(lastSteps, nodes);
            parentTrails = Arrays.copyOf(parentTrails, nodes);
            closed = Arrays.copyOf(closed, nodes);
        }
        if (costs.length < nodes) costs = Arrays.copyOf(costs, nodes);
        capacity = Math.min(costs.length, states.capacity());
    }

    private static long powerOfTwoFor(long count) {
        return Long.highestOneBit(Math.max(1, count * 2 - 1));
    }
}
