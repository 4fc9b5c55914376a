package dev.wits.internal.tree;

import dev.wits.tree.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * Which step of a tree each step of a saved {@link Outline} has become. It goes from the root down. Among the children of two nodes
 * that match, unchanged ones are paired first, and then those of one kind that have the same name or the most tasks in common.
 */
final class StepMatch {
    /** Past this many pairs of changed children, they are not compared, and start afresh. */
    private static final int MOST_PAIRS = 10_000;

    private record Candidate(Outline saved, Outline current, int likeness) {}

    /** By saved step: its index now, or {@link Step#NONE}. */
    final int[] stepNow;

    /** By saved step: its name. */
    final String[] labels;

    /** The steps of the nodes whose children are the same ones as before, in the same order. */
    final BitSet keepsChildren = new BitSet();

    /** The steps of the nodes that the saved tree had too. */
    final BitSet isKept = new BitSet();

    StepMatch(Outline saved, Outline current) {
        stepNow = new int[saved.end];
        labels = new String[saved.end];
        Arrays.fill(stepNow, 1, saved.end, Step.NONE);
        name(saved);
        pair(saved, current);
    }

    private void name(Outline saved) {
        String node = saved.body().label();
        for (int i = 0; i < saved.parts.size(); i++)
            labels[saved.firstStep + i] = node + ", '" + saved.parts.get(i).label() + "'";
        labels[saved.bodyStep()] = node;
        saved.children.forEach(this::name);
    }

    private void pair(Outline saved, Outline current) {
        if (!saved.body().word().equals(current.body().word())) return;
        stepNow[saved.bodyStep()] = current.bodyStep();
        isKept.set(current.bodyStep());
        BitSet taken = new BitSet();
        pairParts(saved, current, taken, Outline.Part::equals);
        pairParts(saved, current, taken, (one, other) -> one.word().equals(other.word()));
        pairChildren(saved.children, current.children);
        boolean same = saved.children.size() == current.children.size();
        for (int i = 0; same && i < saved.children.size(); i++)
            same = stepNow[saved.children.get(i).bodyStep()]
                    == current.children.get(i).bodyStep();
        keepsChildren.set(current.bodyStep(), same);
    }

    private void pairParts(
            Outline saved, Outline current, BitSet taken, BiPredicate<Outline.Part, Outline.Part> alike) {
        for (int i = 0; i < saved.parts.size() - 1; i++) {
            for (int j = 0; j < current.parts.size() - 1 && stepNow[saved.firstStep + i] == Step.NONE; j++) {
                if (taken.get(j) || !alike.test(saved.parts.get(i), current.parts.get(j))) continue;
                stepNow[saved.firstStep + i] = current.firstStep + j;
                taken.set(j);
            }
        }
    }

    private void pairChildren(List<Outline> saved, List<Outline> current) {
        Map<Long, Queue<Outline>> byHash = new HashMap<>();
        for (Outline child : current)
            byHash.computeIfAbsent(child.hash, unused -> new ArrayDeque<>()).add(child);
        Set<Outline> savedLeft = new LinkedHashSet<>();
        Set<Outline> currentLeft = new LinkedHashSet<>(current);
        for (Outline child : saved) {
            Outline same =
                    byHash.containsKey(child.hash) ? byHash.get(child.hash).poll() : null;
            if (same == null) savedLeft.add(child);
            else if (currentLeft.remove(same)) pair(child, same);
        }
        if ((long) savedLeft.size() * currentLeft.size() > MOST_PAIRS) return;
        List<Candidate> candidates = new ArrayList<>();
        for (Outline one : savedLeft) {
            for (Outline other : currentLeft) candidates.add(new Candidate(one, other, likeness(one, other)));
        }
        candidates.sort(Comparator.comparingInt(candidate -> -candidate.likeness));
        for (Candidate best : candidates) {
            if (best.likeness == 0 || !savedLeft.contains(best.saved) || !currentLeft.remove(best.current)) continue;
            savedLeft.remove(best.saved);
            pair(best.saved, best.current);
        }
    }

    private static int likeness(Outline saved, Outline current) {
        if (!saved.body().word().equals(current.body().word())) return 0;
        Set<String> common = saved.addTasksTo(new HashSet<>());
        common.retainAll(current.addTasksTo(new HashSet<>()));
        boolean hasSameName = saved.body().equals(current.body())
                && !saved.body().word().endsWith(saved.body().label());
        return common.size() + (hasSameName ? Tree.MAX_SIZE : 0);
    }
}
