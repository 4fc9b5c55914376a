package dev.wits.planner.search;

import dev.wits.planner.task.Job;
import dev.wits.planner.task.Task;
import java.util.Arrays;

/**
 * Finds the {@link Landmarks} of one start, one a step, by Helmert and Domshlak's LM-cut.
 *
 * <p>Each round finds the {@link Chains} with the costs that are left. The <em>zone</em> is
 * the dearest goal atom and all that leads to it for free. Every plan enters the zone by one of the operators that lead
 * into it, so those are a landmark. Its cost is taken from each of them, so no later landmark counts it again.
 */
public final class LandmarkCut implements Job {
    private final Landmarks found = new Landmarks();
    private final Chains chains = new Chains();

    private RelaxedGraph graph;
    private long[] start = new long[0];

    private boolean[] inZone = new boolean[0];
    private int[] zone = new int[0];
    private boolean[] inCut = new boolean[0];
    private int[] cut = new int[0];

    public LandmarkCut(Prepared first) {
        graph = first.graph();
    }

    public void start(Prepared prepared, Prices prices, long[] state) {
        graph = prepared.graph();
        start = state;
        Task task = graph.task;
        if (cut.length < task.operators.length) {
            cut = new int[task.operators.length];
            inCut = new boolean[cut.length];
        }
        if (zone.length < task.atoms.length) {
            zone = new int[task.atoms.length];
            inZone = new boolean[zone.length];
        }
        chains.price(task, prices);
        // Landmarks have whole costs.
        for (int operator = 0; operator < task.operators.length; operator++) {
            if (chains.costs[operator] != Chains.UNREACHED) chains.costs[operator] = (int) chains.costs[operator];
        }

        found.clear(task.operators.length);
    }

    /** Returns the landmarks found so far. */
    public Landmarks found() {
        return found;
    }

    @Override
    public int step() {
        int dearest = chains.reach(graph, start);
        if (chains.atomCosts[dearest] == 0 || chains.atomCosts[dearest] == Chains.UNREACHED) return DONE;

        cutBefore(markZone(dearest));
        return graph.work();
    }

    /** Returns the zone's size. Its atoms cost at least what the goal does, so a free operator into it has a need. */
    private int markZone(int goalAtom) {
        Arrays.fill(inZone, 0, graph.task.atoms.length, false);
        inZone[goalAtom] = true;
        zone[0] = goalAtom;
        int size = 1;
        for (int i = 0; i < size; i++) {
            for (int operator : graph.achievers[zone[i]]) {
                if (chains.unmet[operator] > 0 || chains.costs[operator] != 0 || inZone[chains.dearestNeeds[operator]])
                    continue;
                inZone[chains.dearestNeeds[operator]] = true;
                zone[size++] = chains.dearestNeeds[operator];
            }
        }
        return size;
    }

    private void cutBefore(int zoneSize) {
        int size = 0;
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < zoneSize; i++) {
            for (int operator : graph.achievers[zone[i]]) {
                if (chains.unmet[operator] > 0 || chains.costs[operator] == Chains.UNREACHED || inCut[operator])
                    continue;
                if (chains.dearestNeeds[operator] != Chains.NONE && inZone[chains.dearestNeeds[operator]]) continue;
                inCut[operator] = true;
                cut[size++] = operator;
                least = Math.min(least, (int) chains.costs[operator]);
            }
        }
        for (int i = 0; i < size; i++) {
            inCut[cut[i]] = false;
            chains.costs[cut[i]] -= least;
        }
        found.add(cut, size, least);
    }
}
